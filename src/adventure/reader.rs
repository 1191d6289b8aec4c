//! From text to an [`Adventure`].

use std::collections::HashMap;
use std::sync::Arc;

use super::brackets::{BracketReader, Doubt};
use super::names::{KnownNames, Thing, nearest};
use super::outline::Outline;
use super::paste::{Tidied, runs_on};
use super::renaming::{is_a_scene, scene_ids};
use super::scene::add_words;
use super::stakes::{add_with_stakes, has_brackets, starts_with_a_stake, with_stakes_joined};
use super::{Adventure, Cue, Meaning, Passage, Phrase, Point, Run, Scene, spoken};
use crate::Id;
use crate::game::collection::Kept;
use crate::game::narration::Manuscript;
use crate::map::Map;
use crate::markdown::{self, Block, Bracket, Span, Spans, Style, words_of};
use crate::rules::limits;
use crate::rules::refusal::Refusal;
use crate::words::{folded, stem};

pub const MOST_BRACKETS: usize = 5_000;
/// Later brackets that mean nothing are pointed out with no search for the nearest name.
const MOST_SEARCHES: usize = 50;
/// Obsidian's kinds of callout that are for reading aloud. Any other is for the AAID.
const SPOKEN_CALLOUTS: [&str; 7] = ["quote", "cite", "read", "read aloud", "readaloud", "aloud", "boxed"];
const OPENING: &str = "Before you begin";

/// It remembers what each pair of brackets meant, so reading again after a keystroke is quick.
pub struct AdventureReader {
    names: KnownNames,
    known: HashMap<String, KnownBracket>,
    /// What the names of homemade things meant, in the last text that was read.
    cast: Vec<(String, Arc<Kept>)>,
    /// The part of the manuscript's cast that is of scenes.
    renamed: Vec<(String, Id)>,
    titles: Vec<SceneTitle>,
    /// How often each thing has come up in the scene that is being read.
    seen: HashMap<Id, u64>,
    scene: Id,
    brackets: usize,
    searches: usize,
}

struct KnownBracket {
    meaning: Result<Meaning, Doubt>,
    homemade: Vec<(String, Arc<Kept>)>,
    folded: String,
    /// The nearest name and how far off it is, once that has been looked for.
    nearest: Option<Option<(usize, String)>>,
}

struct SceneTitle {
    id: Id,
    written: String,
    folded: String,
    /// Of the whole, and of what follows a number such as "Scene 2:".
    stems: [String; 2],
}

impl Default for AdventureReader {
    /// It knows only our own monsters, items and tables.
    fn default() -> Self {
        Self::new(&[], &[])
    }
}

fn without_number(folded: &str) -> &str {
    let rest =
        ["scene ", "part ", "room ", "chapter "].iter().find_map(|word| folded.strip_prefix(word)).unwrap_or(folded);
    rest.split_once(' ')
        .filter(|(number, _)| number.bytes().all(|byte| byte.is_ascii_digit()))
        .map_or(folded, |(_, title)| title)
}

impl AdventureReader {
    /// `cast` is a [`Manuscript`]'s.
    pub fn new(homemade: &[Arc<Kept>], cast: &[(String, Id)]) -> Self {
        let (known, seen) = Default::default();
        Self {
            names: KnownNames::new(homemade, cast),
            known,
            cast: Vec::new(),
            renamed: cast.iter().filter(|entry| is_a_scene(entry)).cloned().collect(),
            titles: Vec::new(),
            seen,
            scene: Id(0),
            brackets: 0,
            searches: 0,
        }
    }

    /// # Errors
    /// Only past a limit. Whatever else is wrong stays text, and is among a scene's flaws.
    pub fn read(&mut self, text: &str) -> Result<Adventure, Refusal> {
        Manuscript::must_fit(text)?;
        let tidied = Tidied::of(text);
        let Outline { title, opening, sections } = Outline::of(markdown::read(&tidied.text), tidied.title.as_deref())?;
        if self.known.len() > 2 * MOST_BRACKETS {
            self.known.clear();
        }
        (self.cast, self.titles, self.scene, self.brackets, self.searches) = (Vec::new(), Vec::new(), Id(0), 0, 0);
        self.seen.clear();
        let titles: Vec<String> = sections.iter().map(|section| folded(&section.title)).collect();
        for ((section, id), folded) in sections.iter().zip(scene_ids(&titles, &self.renamed)).zip(titles) {
            let stems = [stem(&folded), stem(without_number(&folded))];
            self.titles.push(SceneTitle { id, written: section.title.clone(), folded, stems });
        }
        let mut adventure = Adventure { title, ..Adventure::default() };
        if !opening.is_empty() {
            let blank = Scene { id: Id(1), title: OPENING.into(), ..Scene::default() };
            adventure.opening = Some(self.fill(blank, opening, &tidied)?);
        }
        for (place, section) in sections.into_iter().enumerate() {
            let blank = Scene {
                id: self.titles[place].id,
                title: section.title,
                minutes: section.minutes,
                idle_brackets: section.idle_brackets,
                passages: Vec::new(),
            };
            adventure.lines.push(tidied.line_at(section.start));
            adventure.scenes.push(self.fill(blank, section.blocks, &tidied)?);
        }
        adventure.uses = super::once_each(self.cast.iter().map(|(_, kept)| kept.clone()));
        Ok(adventure)
    }

    /// Of the last text that was read.
    pub(super) fn cast(&self) -> Vec<(String, Id)> {
        self.cast.iter().map(|(name, kept)| (name.clone(), kept.id)).chain(self.renamed.clone()).collect()
    }

    /// The same words get the same mark, unless they have come up in this scene already.
    fn mark(&mut self, folded: &str) -> Id {
        let first = Id(Id::named(folded).0 ^ self.scene.0.rotate_left(17));
        let earlier = self.seen.entry(first).or_default();
        Id(first.0.wrapping_add(std::mem::replace(earlier, *earlier + 1)))
    }

    fn fill(&mut self, mut scene: Scene, blocks: Vec<(usize, Block)>, tidied: &Tidied) -> Result<Arc<Scene>, Refusal> {
        self.scene = scene.id;
        for (start, block) in with_stakes_joined(blocks) {
            let passage = match block {
                Block::Heading(_, spans) => Passage::Heading(self.phrase(spans)),
                Block::Paragraph(spans) => {
                    scene.passages.extend(self.paragraphs(vec![spans]).into_iter().map(Passage::Notes));
                    continue;
                }
                Block::Quote(paragraphs) => self.quote(paragraphs),
                Block::List(items) => Passage::List(self.points(items)),
                Block::Table(rows) => Passage::Table(
                    rows.into_iter().map(|row| row.into_iter().map(|cell| self.phrase(cell)).collect()).collect(),
                ),
                Block::Fenced { label, text } => fenced(&label, text, tidied.line_at(start)),
                Block::Divider => Passage::Divider,
            };
            scene.passages.push(passage);
        }
        scene.passages.pop_if(|last| *last == Passage::Divider);
        limits::at_most("pairs of brackets", self.brackets, MOST_BRACKETS)?;
        Ok(Arc::new(scene))
    }

    fn quote(&mut self, mut paragraphs: Vec<Spans>) -> Passage {
        let callout = match paragraphs[0].first() {
            Some(Span::Bracket(first)) => first.callout().map(folded),
            _ => None,
        };
        let Some(callout) = callout else { return Passage::ReadAloud(self.spoken_phrases(paragraphs)) };
        let end = paragraphs[0].iter().position(|span| *span == Span::Break).map_or(paragraphs[0].len(), |at| at + 1);
        let mut title: Spans = paragraphs[0].drain(..end).skip(1).collect();
        let is_spoken = SPOKEN_CALLOUTS.contains(&&*callout) || folded(&words_of(&title)) == "read aloud";
        title.retain(|span| !(is_spoken && span.is_picture()));
        let heading = words_of(&title);
        let heading = heading.trim_start_matches(['-', '+']).trim();
        let mut phrases = if is_spoken { self.spoken_phrases(paragraphs) } else { self.paragraphs(paragraphs) };
        // Over read-aloud text, a heading is only a label.
        if !heading.is_empty() && (!is_spoken || phrases.is_empty()) {
            phrases.insert(0, vec![Run::Words(heading.into(), Style { bold: !is_spoken, italic: false })]);
        }
        if is_spoken { Passage::ReadAloud(phrases) } else { Passage::Aside(phrases) }
    }

    /// With only their author's words. The name of a picture, or of a note that a link points to, may give the game away.
    fn spoken_phrases(&mut self, mut paragraphs: Vec<Spans>) -> Vec<Phrase> {
        paragraphs.iter_mut().for_each(|spans| spans.retain(|span| !span.is_picture()));
        let mut phrases = self.paragraphs(paragraphs);
        for run in phrases.iter_mut().flatten() {
            if let Run::Stray { words, shown, .. } = run {
                shown.clone_from(words);
            }
        }
        phrases
    }

    fn points(&mut self, items: Vec<markdown::ListItem>) -> Vec<Point> {
        let mut items = items.into_iter().peekable();
        let mut points = Vec::new();
        while let Some(markdown::ListItem { depth, marker, mut spans }) = items.next() {
            while let Some(stake) = items.next_if(|next| starts_with_a_stake(&next.spans) && has_brackets(&spans)) {
                spans.push(Span::Break);
                spans.extend(stake.spans);
            }
            let phrase = self.phrase(spans);
            let mark = if marker == markdown::Marker::Task {
                self.mark(&format!("- {}", folded(&spoken(&phrase))))
            } else {
                Id(0)
            };
            points.push(Point { mark, depth, marker, phrase });
        }
        points
    }

    /// A word processor ends a paragraph with one line break, so each line is one, unless the text is wrapped.
    fn paragraphs(&mut self, paragraphs: Vec<Spans>) -> Vec<Phrase> {
        let mut split: Vec<Spans> = Vec::new();
        for spans in paragraphs.into_iter().filter(|spans| !spans.is_empty()) {
            let lines: Vec<&[Span]> = spans.split(|span| *span == Span::Break).collect();
            if lines.len() == 1 || lines.windows(2).any(|pair| runs_on(&words_of(pair[0]), &words_of(pair[1]))) {
                split.push(spans);
                continue;
            }
            for line in lines.into_iter().filter(|line| !line.is_empty()) {
                match split.last_mut().filter(|last| starts_with_a_stake(line) && has_brackets(last)) {
                    Some(last) => last.extend([Span::Break].iter().chain(line).cloned()),
                    None => split.push(line.to_vec()),
                }
            }
        }
        split.into_iter().map(|spans| self.phrase(spans)).collect()
    }

    fn phrase(&mut self, spans: Spans) -> Phrase {
        let (mut phrase, mut has_a_check) = (Phrase::new(), false);
        for span in spans {
            match span {
                Span::Words(words, style) if has_a_check => add_with_stakes(&mut phrase, &words, style),
                Span::Words(words, style) => add_words(&mut phrase, &words, style),
                Span::Break => add_words(&mut phrase, " ", Style::default()),
                Span::Picture(words) => add_words(&mut phrase, &words, Style::default()),
                Span::Code(code) => phrase.push(Run::Code(code)),
                Span::Bracket(link) if self.is_a_mention(&link) => {
                    add_words(&mut phrase, &link.words, Style::default())
                }
                Span::Bracket(bracket) => {
                    let run = self.bracket(bracket);
                    has_a_check |= matches!(&run, Run::Cue(cue) if cue.meaning.can_fail());
                    phrase.push(run);
                }
            }
        }
        phrase
    }

    /// A wiki links a monster wherever it is spoken of. Only a count makes that a fight.
    fn is_a_mention(&self, link: &Bracket) -> bool {
        let is_a_foe = |thing: &Thing| matches!(thing, Thing::Monster(_) | Thing::Encounter(_));
        link.wiki_page().is_some_and(|page| !page.contains('#') && self.names.find(page, is_a_foe).is_some())
    }

    fn bracket(&mut self, bracket: Bracket) -> Run {
        let target = bracket.wiki_page().unwrap_or(&bracket.target).to_owned();
        let words = bracket.words;
        self.brackets += 1;
        if self.brackets > MOST_BRACKETS {
            return Run::Code(words);
        }
        if !self.known.contains_key(&target) {
            let mut reader = BracketReader::new(&self.names);
            let meaning = reader.read(&target);
            let found = reader.found.iter().filter(|_| meaning.is_ok());
            let homemade = found.filter_map(|named| Some((named.name.clone(), named.kept.clone()?))).collect();
            self.known
                .insert(target.clone(), KnownBracket { meaning, homemade, folded: folded(&target), nearest: None });
        }
        let reading = &self.known[&target];
        // A scene is often named for its monster, so a thing comes first unless the scene is plainly meant.
        let way = target
            .rsplit_once('#')
            .map(|(_, title)| folded(title))
            .or(reading.folded.strip_prefix("go to ").map(String::from));
        let meaning = match &reading.meaning {
            Ok(Meaning::Rule(_)) | Err(_) => self.scene_called(way.as_ref().unwrap_or(&reading.folded)),
            Ok(_) => way.as_ref().and_then(|title| self.scene_called(title)),
        };
        let meaning = meaning.map(Meaning::Scene).or_else(|| reading.meaning.clone().ok());
        let Some(meaning) = meaning else {
            let written = if words == target.trim_start_matches('#') {
                format!("[{target}]")
            } else {
                format!("[{words}|{target}]")
            };
            let flaw = format!("{written} stays text. {}", self.hint(&target, way));
            return Run::Stray { words, shown: written, flaw };
        };
        for named in &reading.homemade {
            if !self.cast.iter().any(|(name, kept)| kept.id == named.1.id && *name == named.0) {
                self.cast.push(named.clone());
            }
        }
        let words = match &meaning {
            Meaning::Gifts(_) => words.replacen("item: ", "", 1).replacen("Item: ", "", 1),
            _ => words,
        };
        Run::Cue(Arc::new(Cue { mark: self.mark(&reading.folded.clone()), words, meaning }))
    }

    fn scene_called(&self, folded: &str) -> Option<Id> {
        let (stem, mut titles) = (stem(folded), self.titles.iter());
        // A link made by another program has the time in it too.
        let is_timed = |title: &&SceneTitle| {
            folded
                .strip_prefix(&title.folded)
                .is_some_and(|rest| rest.ends_with(" minutes") && rest.split(' ').count() == 3)
        };
        let exact = titles.clone().find(|title| title.folded == folded);
        exact.or_else(|| titles.find(|title| title.stems.contains(&stem) || is_timed(title))).map(|title| title.id)
    }

    /// `way` is the title that it names, if it can only mean a scene.
    fn hint(&mut self, target: &str, way: Option<String>) -> String {
        const NO_SUCH_NAME: &str = "It names no check, monster, item, table or scene.";
        let Some(reading) = self.known.get_mut(target) else { return NO_SUCH_NAME.into() };
        let name = match &reading.meaning {
            Err(Doubt::Refused(refusal)) => return refusal.to_string(),
            Err(Doubt::Unknown(name)) if self.searches < MOST_SEARCHES => name,
            _ => return NO_SUCH_NAME.into(),
        };
        self.searches += 1;
        let thing =
            reading.nearest.get_or_insert_with(|| self.names.nearest(name).map(|(off, name)| (off, name.into())));
        let thing = thing.as_ref().map(|(off, name)| (*off, name.as_str())).filter(|_| way.is_none());
        let scene = nearest(
            way.as_ref().unwrap_or(&reading.folded),
            &mut self.titles.iter().map(|title| (without_number(&title.folded), &*title.written)),
        );
        match thing.into_iter().chain(scene).min_by_key(|(off, _)| *off) {
            Some((_, name)) => format!("Did you mean {name}?"),
            None => NO_SUCH_NAME.into(),
        }
    }
}

/// `line` is the fence's own, from 0. A fence with no label is a map if it reads as one.
fn fenced(label: &str, text: String, line: usize) -> Passage {
    let is_labelled = folded(label).split(' ').next() == Some("map");
    if !is_labelled && !label.is_empty() {
        return Passage::Verbatim(text);
    }
    match text.replace('\\', "").parse::<Map>() {
        Ok(map) if is_labelled || text.lines().count() > 2 => Passage::Map(map),
        Err(bad) if is_labelled => {
            let why = format!("The map on line {} stays text. {bad}", line + 1);
            Passage::BadMap(text, why)
        }
        _ => Passage::Verbatim(text),
    }
}
