//! Dice drawn as their shapes. They are sized in em, so they suit the text around them.

use d4::dice::{Die, Fate, Shape};

use crate::ui::kit::{El, el};

/// The outline on a 40-unit grid, and the line on which the number sits.
fn outline(sides: u32) -> (&'static str, &'static str) {
    match sides {
        4 => ("M20 2l19 34H1z", "32"),
        3 | 6 => ("M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z", "27"),
        8 => ("M20 1l18 19-18 19L2 20z", "27"),
        10 => ("M20 1l18 16v8L20 38 2 25v-8z", "27"),
        12 => ("M20 2l18 13.5L31 37H9L2 15.5z", "28"),
        20 => ("M20 1l17 9.5v19L20 39 3 29.5v-19z", "27"),
        _ => ("M20 2a18 18 0 100 36 18 18 0 000-36z", "26"),
    }
}

/// A die with anything written on it.
pub fn drawn(sides: u32, face: String) -> El {
    let (path, baseline) = outline(sides);
    let size = match face.chars().count() {
        0 | 1 => "20",
        2 => "18",
        3 => "15",
        4 => "12",
        _ => "8",
    };
    let face = el("text").attr("x", "20").attr("y", baseline).attr("font-size", size).child(face);
    el("svg.die").attr("viewBox", "0 0 40 40").with([el("path").attr("d", path), face])
}

/// One die, showing a face.
pub fn die(sides: u32, face: u32) -> El {
    drawn(sides, face.to_string()).attr("role", "img").label(face.to_string())
}

/// One die of an expression, marked with what became of it.
pub fn thrown(shape: Shape, die: &Die) -> El {
    let face = match (shape, die.face) {
        (Shape::Fudge, -1) => "−".into(),
        (Shape::Fudge, 0) => String::new(),
        (Shape::Fudge, _) => "+".into(),
        (_, face) => face.to_string(),
    } + if die.exploded { "!" } else { "" };
    let (class, mark) = match die.fate {
        Fate::Added => ("", ""),
        Fate::Success => ("counted", ""),
        Fate::Miss => ("spent", ""),
        Fate::Dropped => ("spent", "M4 38L36 4"),
        Fate::Rerolled => ("spent", "M37 9a5 5 0 11-1-7l2 2M39 0v5h-5M4 38l9-9"),
    };
    let name = format!("{}{}{}", die.face, if die.exploded { " exploded" } else { "" }, die.fate.remark());
    let marks = (!mark.is_empty()).then(|| el("path.mark").attr("d", mark));
    drawn(shape.sides(), face).class(class).child(marks).attr("role", "img").label(name)
}
