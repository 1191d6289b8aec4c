//! The notation, by examples that go into the box.

use super::expression;
use crate::browser::page;
use crate::ui::kit::*;

const EXAMPLES: [(&str, &str); 12] = [
    ("3d4+2 vs 6", "A d4 check: 6 or less passes"),
    ("6x 2d4 # stats", "Six separate rolls, with a label"),
    ("4d6kh3", "Keep the highest 3; kl keeps the lowest"),
    ("4d6dl1", "Drop the lowest; dh drops the highest"),
    ("3d6!", "Explode: each 6 adds a die"),
    ("1d6r<3", "Re-roll 1s and 2s until they are gone"),
    ("2d6ro1", "Re-roll 1s once"),
    ("6d10>=8", "Count the dice that show 8 or more"),
    ("(1d4+1)*10", "Arithmetic, with brackets"),
    ("3d4/2", "Division rounds down"),
    ("d%", "From 1 to 100"),
    ("4dF", "Fudge dice: minus, blank or plus"),
];

pub fn view() -> El {
    let example = |&(text, meaning): &(&'static str, &'static str)| {
        let words = el("button.past-roll").with([el("code").child(text), " ".into(), el("span.hint").child(meaning)]);
        el("li.item").child(words.on_tap(move || {
            expression::replace(text.into());
            page::find(".tray .primary").as_ref().map(page::focus);
        }))
    };
    let limits = "Up to 10,000 dice of 1,000,000 sides, 100 repeats and 1,000 characters.";
    let body = || stack([el("ul.items").with(EXAMPLES.iter().map(example)), hint(limits)]);
    el(".panel").child(fold("notation", "What can I type?".into(), &body))
}
