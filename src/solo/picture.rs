//! A memorial as a picture to keep.

use std::fmt::Write;

use super::{Fate, Memorial};
use crate::picture::data_url;

const WIDTH: usize = 1080;
const INK: &str = "#241c15";
/// A generous guess at the width of a letter, as a share of its size. SVG does not wrap text by itself.
const LETTER: f64 = 0.52;

/// An SVG that is being written from the top down.
struct Poster {
    body: String,
    y: usize,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ")
}

fn wrapped(text: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(most).map(String::from_iter) {
            match lines.last_mut().filter(|line| line.chars().count() + piece.chars().count() < most) {
                Some(line) => *line = format!("{line} {piece}"),
                None => lines.push(piece),
            }
        }
    }
    lines
}

impl Poster {
    /// Centered, in a column so wide, with a gap after it.
    fn write(&mut self, text: &str, size: usize, style: &str, width: f64, gap: usize) {
        for line in wrapped(text, (width / (LETTER * size as f64)) as usize) {
            self.y += size * 5 / 4;
            _ = write!(
                self.body,
                r#"<text x="540" y="{}" font-size="{size}" {style}>{}</text>"#,
                self.y,
                escaped(&line)
            );
        }
        self.y += gap;
    }
}

impl Memorial {
    /// As SVG, which needs nothing from outside itself.
    pub fn picture(&self) -> String {
        const BOLD: &str = r#"font-weight="bold""#;
        const ITALIC: &str = r#"font-style="italic""#;
        let mut poster = Poster { body: String::new(), y: 370 };
        poster.write(&self.fate.heading().to_uppercase(), 34, r#"letter-spacing="8""#, 680.0, 0);
        poster.write(self.hero.called(), 68, BOLD, 600.0, 20);
        poster.write(&self.motto, 44, ITALIC, 680.0, 20);
        poster.write(&self.last_word, 28, "", 680.0, 60);
        let foot = poster.y;
        poster.y += 70;
        poster.write(&self.quest, 46, r##"font-weight="bold" fill="#b93214""##, 900.0, 20);
        for (scene, deeds) in &self.tale {
            poster.write(scene, 28, BOLD, 940.0, 0);
            poster.write(deeds, 28, "", 940.0, 16);
        }
        poster.write(&self.estate(), 28, ITALIC, 940.0, 30);
        poster.write("d4 Table · Roll low. Die laughing.", 26, r##"fill="#665847""##, 940.0, 50);

        let (fill, shape) = match self.fate {
            Fate::Death => ("#d8d3c8", format!("M160 {foot}V400a380 340 0 01760 0V{foot}zM80 {foot}h920")),
            Fate::Victory => ("#f7d774", format!("M160 70h760V{}l-380-50-380 50zM110 70h860", foot + 40)),
            Fate::Retreat => ("#fffbf1", format!("M160 70h760V{foot}H160z")),
        };
        let Poster { body, y: height } = poster;
        let portrait = escaped(&data_url(&self.hero.likeness().svg())).replace('"', "&quot;");
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"><rect width="100%" height="100%" fill="#f6efe0"/><path d="{shape}" fill="{fill}" stroke="{INK}" stroke-width="10" stroke-linejoin="round" stroke-linecap="round"/><image x="420" y="115" width="240" height="240" href="{portrait}"/><g fill="{INK}" text-anchor="middle" font-family="Iowan Old Style,Palatino Linotype,Palatino,TeX Gyre Pagella,Georgia,serif">{body}</g></svg>"##
        )
    }
}
