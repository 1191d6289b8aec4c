//! Our scenes, as the adventure reader reads them and the app then runs them.

use std::sync::{Arc, LazyLock};

use crate::Id;
use crate::adventure::{AdventureReader, Foes, Meaning, Passage, Requirement, Run, Scene, Venue, spoken};
use crate::game::narration::{Amount, Gift};
use crate::map::Map;
use crate::rules::check::Check;
use crate::rules::creature::Creature;

pub struct Repertoire {
    /// Each call, and its boss.
    pub quests: Vec<(Episode, Episode)>,
    pub road: Vec<Episode>,
    pub ambushes: Vec<Episode>,
    pub stops: Vec<Episode>,
    pub hirelings: Vec<Episode>,
    pub tricks: Vec<Episode>,
}

/// A scene that needs no AAID.
#[derive(Clone, Default)]
pub struct Episode {
    pub scene: Arc<Scene>,
    /// The paragraphs of its first quotation.
    pub opening: Vec<String>,
    /// Those of its second, which a boss has for the victory.
    pub closing: Vec<String>,
    /// Its boxed note.
    pub epitaph: Option<String>,
    /// The first monster that it names.
    pub star: Option<Arc<Creature>>,
    pub venue: Option<Venue>,
    pub map: Option<Map>,
    pub(super) leads_to: Option<Id>,
    pub(super) on_arrival: Vec<Gift>,
    pub(super) ploys: Vec<Ploy>,
}

/// An item of a scene's list: its bold words, the brackets straight after them, and what comes of it.
#[derive(Clone, Default)]
pub(super) struct Ploy {
    pub label: String,
    /// Any one will do.
    pub needs: Vec<Requirement>,
    pub fee: u32,
    pub check: Option<Check>,
    pub pass: Consequence,
    pub fail: Consequence,
}

#[derive(Clone, Default)]
pub(super) struct Consequence {
    pub words: String,
    pub gifts: Vec<Gift>,
    /// The words of those gifts' brackets.
    pub gist: Vec<String>,
    pub foes: Option<Arc<Foes>>,
    /// What is named after the foes falls on the first kind of them.
    pub for_foes: Vec<Gift>,
}

pub fn repertoire() -> &'static Repertoire {
    static ALL: LazyLock<Repertoire> = LazyLock::new(|| {
        let mut reader = AdventureReader::default();
        let mut read = |text| -> Vec<Episode> {
            reader.read(text).expect("the tests read every scene").scenes.into_iter().map(Episode::of).collect()
        };
        let quests = read(include_str!("scenes/quests.md"));
        let with_boss = |call: &Episode| {
            Some((call.clone(), quests.iter().find(|boss| Some(boss.scene.id) == call.leads_to)?.clone()))
        };
        Repertoire {
            quests: quests.iter().filter_map(with_boss).collect(),
            road: read(include_str!("scenes/road.md")),
            ambushes: read(include_str!("scenes/ambushes.md")),
            stops: read(include_str!("scenes/stops.md")),
            hirelings: read(include_str!("scenes/hirelings.md")),
            tricks: read(include_str!("scenes/tricks.md")),
        }
    });
    &ALL
}

impl Repertoire {
    /// Every scene that can be played.
    pub fn scenes(&self) -> impl Iterator<Item = &Episode> {
        let quests = self.quests.iter().flat_map(|(call, boss)| [call, boss]);
        quests.chain(&self.road).chain(&self.ambushes).chain(&self.stops)
    }
}

impl Episode {
    fn of(scene: Arc<Scene>) -> Self {
        let mut episode = Self { scene: scene.clone(), ..Self::default() };
        for passage in &scene.passages {
            match passage {
                Passage::ReadAloud(_) if episode.opening.is_empty() => episode.opening = passage.for_players(),
                Passage::ReadAloud(_) => episode.closing = passage.for_players(),
                Passage::Aside(phrases) => episode.epitaph = phrases.first().map(|phrase| spoken(phrase)),
                Passage::List(points) => episode.ploys.extend(points.iter().map(|point| Ploy::of(&point.phrase))),
                Passage::Map(map) => episode.map = Some(map.clone()),
                _ => {}
            }
            for cue in passage.cues() {
                match &cue.meaning {
                    Meaning::Foes(foes) if episode.star.is_none() => {
                        episode.star = Some(foes.groups[0].monster.clone())
                    }
                    Meaning::Gifts(gifts) if matches!(passage, Passage::Notes(_)) => {
                        episode.on_arrival.extend_from_slice(gifts);
                    }
                    &Meaning::Venue(venue) => episode.venue = Some(venue),
                    &Meaning::Scene(id) => episode.leads_to = Some(id),
                    _ => {}
                }
            }
        }
        episode
    }

    pub fn title(&self) -> &str {
        &self.scene.title
    }
}

impl Ploy {
    fn of(phrase: &[Run]) -> Self {
        let (label, rest) = phrase.split_at(1);
        let mut ploy = Self { label: spoken(label), ..Self::default() };
        let mut passes = true;
        for run in rest {
            let consequence = if passes { &mut ploy.pass } else { &mut ploy.fail };
            let is_a_term = passes && consequence.words.trim().is_empty();
            match run {
                &Run::Stake(stake) => passes = stake,
                Run::Cue(cue) => match (&cue.meaning, cue.meaning.gifts()) {
                    (&Meaning::Check(check, _), _) => ploy.check = Some(check),
                    (Meaning::Needs(needs), _) => ploy.needs.clone_from(needs),
                    (Meaning::Foes(foes), _) => consequence.foes = Some(foes.clone()),
                    (_, &[Gift::Fee(Amount::Flat(fee))]) if is_a_term => ploy.fee = fee,
                    (_, gifts) => consequence.add(&cue.words, gifts),
                },
                words => consequence.words += &spoken(std::slice::from_ref(words)),
            }
        }
        for consequence in [&mut ploy.pass, &mut ploy.fail] {
            consequence.words = consequence.words.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        ploy
    }

    pub fn consequence(&self, passed: bool) -> &Consequence {
        if passed { &self.pass } else { &self.fail }
    }
}

impl Consequence {
    fn add(&mut self, words: &str, more: &[Gift]) {
        if self.foes.is_some() {
            self.for_foes.extend_from_slice(more);
        } else {
            self.gifts.extend_from_slice(more);
            self.gist.push(words.into());
        }
        self.words += words;
    }
}
