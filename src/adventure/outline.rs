//! Which heading is the title, and which begin scenes.

use crate::markdown::{Block, Span, words_of};
use crate::rules::limits::{self, LONGEST_NAME};
use crate::rules::refusal::Refusal;

pub const MOST_SCENES: usize = 300;
pub(super) const UNTITLED: &str = "Untitled adventure";

/// Each block comes after the byte that it starts at.
type Blocks = Vec<(usize, Block)>;

pub(super) struct Outline {
    pub title: String,
    pub opening: Blocks,
    pub sections: Vec<SceneSection>,
}

pub(super) struct SceneSection {
    pub start: usize,
    pub title: String,
    pub minutes: Option<u32>,
    /// The words of brackets in its heading, or in those over it.
    pub idle_brackets: Vec<String>,
    pub blocks: Blocks,
}

/// A wiki's link loses nothing by being only words.
fn brackets_in(heading: &[Span]) -> impl Iterator<Item = String> {
    heading.iter().filter_map(|span| match span {
        Span::Bracket(bracket) if bracket.wiki_page().is_none_or(|page| page.contains(char::is_numeric)) => {
            Some(bracket.words.clone())
        }
        _ => None,
    })
}

fn level((_, block): &(usize, Block)) -> Option<usize> {
    if let Block::Heading(level, _) = block { Some(*level) } else { None }
}

/// As much of it as a name may be.
fn name(words: &str, otherwise: &str) -> String {
    if words.trim().is_empty() { otherwise.into() } else { words.trim().chars().take(LONGEST_NAME).collect() }
}

/// "The Ford (25 minutes)" is "The Ford" and 25.
fn timed(heading: &str) -> Option<(&str, u32)> {
    let (title, time) = heading.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let time = time.trim_start_matches("about").trim_start_matches([' ', '~']);
    let unit = time.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let each = match &*unit.trim().to_ascii_lowercase() {
        "min" | "mins" | "minute" | "minutes" => 1,
        "h" | "hour" | "hours" => 60,
        _ => return None,
    };
    Some((title, u32::from(time[..time.len() - unit.len()].parse::<u16>().ok()?) * each))
}

impl Outline {
    /// `title` is what to call it if no heading does.
    pub fn of(mut blocks: Blocks, title: Option<&str>) -> Result<Self, Refusal> {
        let headings: Vec<(usize, usize)> =
            blocks.iter().enumerate().filter_map(|(place, block)| Some((place, level(block)?))).collect();
        let has_title = match headings[..] {
            [] => false,
            [(_, level)] => level == 1,
            // Where `#` is all that there is, one with nothing under it is still the title.
            [(place, 1), (next, _), ..] if next == place + 1 || headings.iter().any(|heading| heading.1 == 2) => true,
            [(_, first), ref rest @ ..] => {
                rest.iter().all(|heading| heading.1 > first) && (first == 1 || rest.len() > 1 && title.is_none())
            }
        };
        let (written, mut idle_brackets) = match has_title.then(|| blocks.remove(headings[0].0)) {
            Some((_, Block::Heading(_, spans))) => (words_of(&spans), brackets_in(&spans).collect()),
            _ => (title.unwrap_or_default().into(), Vec::new()),
        };
        let levels = || blocks.iter().filter_map(level);
        let of_scenes = if levels().any(|level| level == 2) { 2 } else { levels().min().unwrap_or(0) };
        let mut outline = Self { title: name(&written, UNTITLED), opening: Vec::new(), sections: Vec::new() };
        let mut was_an_act = false;
        for (start, block) in blocks {
            match block {
                Block::Heading(level, spans) if level <= of_scenes => {
                    // "# Act One" over its first scene is no scene itself.
                    let act = outline.sections.pop_if(|act| was_an_act && act.blocks.is_empty());
                    idle_brackets.extend(act.into_iter().flat_map(|act| act.idle_brackets).chain(brackets_in(&spans)));
                    was_an_act = level < of_scenes;
                    let heading = words_of(&spans);
                    let (title, minutes) =
                        timed(&heading).map_or((&*heading, None), |(title, minutes)| (title, Some(minutes)));
                    outline.sections.push(SceneSection {
                        start,
                        title: name(title, "Untitled scene"),
                        minutes,
                        idle_brackets: std::mem::take(&mut idle_brackets),
                        blocks: Vec::new(),
                    });
                    limits::at_most("scenes", outline.sections.len(), MOST_SCENES)?;
                }
                block => outline
                    .sections
                    .last_mut()
                    .map_or(&mut outline.opening, |last| &mut last.blocks)
                    .push((start, block)),
            }
        }
        if outline.sections.is_empty() && !outline.opening.is_empty() {
            let blocks = std::mem::take(&mut outline.opening);
            outline.sections.push(SceneSection {
                start: 0,
                title: name(&written, "The only scene"),
                minutes: None,
                idle_brackets,
                blocks,
            });
        }
        Ok(outline)
    }
}
