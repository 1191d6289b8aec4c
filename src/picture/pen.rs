//! Turns the drawings in an `.ink` file into SVG. `docs/pictures.md` describes the notation.

use std::fmt::Write;

use super::{Likeness, Wounds};

/// Each colour's name, then the shades that a seed picks from.
const PALETTE: &str = "line none,black #241c15,white #fffbf1,red #e04a26,wine #93260f,gold #f2c14e,green #9bc053,\
    moss #5d8c45,mint #a8e0c0,teal #4aa89a,blue #5b8fc7,sky #c4e2ee,steel #8fa3b5,purple #a274c0,pink #f4aaa8,\
    grey #b5b0a8,slate #6b6875,brown #a06b40,tan #e6c08e,skin #fad9bb #f0bd92 #d49a68 #b07850,\
    hair #5e4030 #d9692c #f2c14e #e4ded2 #a06b40,cloth #e04a26 #5b8fc7 #5d8c45 #a274c0 #4aa89a,\
    hide #9bc053 #a274c0 #4aa89a #e04a26 #5b8fc7 #e6c08e";

/// A name and its strokes, one a line. Those that share a name are alternatives.
type Drawing = (&'static str, &'static str);

pub(super) fn drawings(file: &'static str) -> Vec<Drawing> {
    file.split('#').filter_map(|drawing| drawing.trim_start().split_once('\n')).collect()
}

pub(super) fn draw(drawings: &[Drawing], name: &str, likeness: Likeness) -> String {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64' stroke='#241c15' stroke-width='2.3' \
        stroke-linecap='round' stroke-linejoin='round'>";
    let mut pen = InkPen { drawings, likeness, svg: svg.into() };
    pen.drawing(name);
    pen.svg + "</svg>"
}

struct InkPen<'a> {
    drawings: &'a [Drawing],
    likeness: Likeness,
    svg: String,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl InkPen<'_> {
    /// The seed makes each named choice apart from the others.
    fn pick(&self, name: &str, all: &mut dyn Iterator<Item = &'static str>) -> &'static str {
        let all: Vec<_> = all.collect();
        all.get(self.likeness.seed.pick(name, all.len())).copied().unwrap_or_default()
    }

    fn shade(&self, colour: &str) -> &'static str {
        let shades = PALETTE.split(',').map(first_word).find(|it| it.0 == colour);
        debug_assert!(shades.is_some(), "no colour is called {colour}");
        self.pick(colour, &mut shades.unwrap_or_default().1.split(' '))
    }

    fn drawing(&mut self, name: &str) {
        debug_assert!(self.drawings.iter().any(|it| it.0 == name), "no drawing is called {name}");
        let strokes = self.pick(name, &mut self.drawings.iter().filter(|it| it.0 == name).map(|it| it.1));
        strokes.split('\n').for_each(|stroke| self.stroke(stroke));
    }

    fn styled(&mut self, attributes: &str, stroke: &str) {
        _ = write!(self.svg, "<g {attributes}>");
        self.stroke(stroke);
        self.svg += "</g>";
    }

    fn stroke(&mut self, stroke: &str) {
        let (word, rest) = first_word(stroke);
        let (x, after_x) = first_word(rest);
        let (y, after_y) = first_word(after_x);
        let (radius, after_radius) = first_word(after_y);
        let Likeness { wounds, is_drunk, .. } = self.likeness;
        let mut only_if = |is_so: bool| self.stroke(if is_so { rest } else { "" });
        match word {
            "" => {}
            "well" => only_if(wounds == Wounds::Slight),
            "hurt" => only_if(matches!(wounds, Wounds::Hurt | Wounds::Dying)),
            "dying" => only_if(wounds == Wounds::Dying),
            "dead" => only_if(wounds == Wounds::Dead),
            "alive" => only_if(wounds != Wounds::Dead),
            "drunk" => only_if(is_drunk),
            "with" => self.drawing(rest),
            "svg" => self.svg += rest,
            "flat" => self.styled("stroke='none'", rest),
            "thin" => self.styled("stroke-width='1.4'", rest),
            "at" => self.styled(&format!("transform='translate({x} {y})'"), after_y),
            "both" => {
                self.stroke(rest);
                self.styled("transform='matrix(-1 0 0 1 64 0)'", rest);
            }
            "tube" => {
                let line = format!("line {after_x}");
                self.styled("stroke-width='7.5'", &line);
                self.styled(&format!("stroke-width='3.3' stroke='{}'", self.shade(x)), &line);
            }
            "eye" => {
                self.styled("stroke-width='1.8'", &format!("white {x} {y} {radius} {radius}"));
                if wounds == Wounds::Dead {
                    return self.styled("stroke-width='1.6'", &format!("line M{x} {y}m-2-2l4 4m0-4l-4 4"));
                }
                // A drunk's eyes go up and down where they went left and right.
                let gaze = if is_drunk { &format!("0 {}.9", first_word(after_radius).0) } else { after_radius };
                self.styled("stroke-width='3.6'", &format!("line M{x} {y}m{gaze}v.4"));
            }
            colour => {
                let fill = self.shade(colour);
                _ = match rest.starts_with('M') {
                    true => write!(self.svg, "<path fill='{fill}' d='{rest}'/>"),
                    false => {
                        write!(self.svg, "<ellipse fill='{fill}' cx='{x}' cy='{y}' rx='{radius}' ry='{after_radius}'/>")
                    }
                };
            }
        }
    }
}
