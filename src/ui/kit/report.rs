//! Log entries, with their dice drawn.

use d4::game::log::Entry;
use d4::game::wording::Line;
use d4::rules::fact::Tone;

use super::{El, el};
use crate::ui::dice;

/// More dice than this are left to the words.
const MOST_DRAWN: usize = 8;

pub fn drawn_dice(line: &Line) -> Option<El> {
    let (sides, faces) = line.dice.as_ref().filter(|(_, faces)| faces.len() <= MOST_DRAWN)?;
    Some(el("span.dice").attr("aria-hidden", "true").with(faces.iter().map(|&face| dice::die(*sides, face))))
}

pub fn line(line: &Line) -> El {
    let tone = match line.tone {
        Tone::Plain => "li.line",
        Tone::Good => "li.line good",
        Tone::Bad => "li.line bad",
        Tone::Mishap => "li.line mishap",
        Tone::Death => "li.line death",
    };
    el(tone).child(drawn_dice(line)).child(el("span").text(&line.text))
}

/// Every line of what a command did.
pub fn report(entry: &Entry) -> El {
    el("ol.report").key(entry.id.0).with(entry.story().lines.iter().map(line))
}
