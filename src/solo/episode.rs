//! Our scenes, as the adventure reader reads them and the app then runs them.

use std::sync::{Arc, LazyLock};

use crate::Id;
use crate::adventure::{AdventureReader, Foes, Meaning, Passage, Requirement, Run, Scene, Venue, spoken};
use crate::game::narration::{Amount, Gift};
use crate::map::Map;
use crate::rules::check::Check;
use crate::rules::creature::Creature;

pub struct Repertoire {
    /// Each call, its lair, its boss and its reward.
    pub quests: Vec<[Episode; 4]>,
    pub road: Vec<Episode>,
    pub ambushes: Vec<Episode>,
    pub stops: Vec<Episode>,
    pub hirelings: Vec<Episode>,
    pub tricks: Vec<Episode>,
    pub breathers: Vec<Episode>,
}

/// A scene that needs no AAID, or the second beat of one.
#[derive(Clone, Default)]
pub struct Episode {
    pub scene: Arc<Scene>,
    title: String,
    /// A paragraph in bold, which is the way to it from a fork.
    pub signpost: Option<String>,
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
    /// What stands under a deeper heading. A boss's is the twist in its fight.
    pub sequel: Option<Box<Episode>>,
    leads_to: Option<Id>,
    /// Of each other paragraph.
    pub(super) on_arrival: Vec<Consequence>,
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
    /// Those who begin a fight, or join one.
    pub foes: Option<Arc<Foes>>,
    /// What is named after monsters falls on the first kind of `foes`, or with none on the boss.
    pub for_foes: Vec<Gift>,
    /// The words of the brackets, for each of `gifts` and then of `for_foes`.
    pub gist: Vec<String>,
}

pub fn repertoire() -> &'static Repertoire {
    static ALL: LazyLock<Repertoire> = LazyLock::new(|| {
        let mut reader = AdventureReader::default();
        let mut read = |text| -> Vec<Episode> {
            reader.read(text).expect("the tests read every scene").scenes.into_iter().map(Episode::of).collect()
        };
        let quests = read(include_str!("scenes/quests.md"));
        let after = |scene: &Episode| quests.iter().find(|next| Some(next.scene.id) == scene.leads_to);
        let whole = |call: &Episode| {
            let lair = after(call)?;
            let boss = after(lair)?;
            Some([call, lair, boss, after(boss)?].map(Episode::clone))
        };
        Repertoire {
            quests: quests.iter().filter_map(whole).collect(),
            road: read(include_str!("scenes/road.md")),
            ambushes: read(include_str!("scenes/ambushes.md")),
            stops: read(include_str!("scenes/stops.md")),
            hirelings: read(include_str!("scenes/hirelings.md")),
            tricks: read(include_str!("scenes/tricks.md")),
            breathers: read(include_str!("scenes/breathers.md")),
        }
    });
    &ALL
}

impl Repertoire {
    /// Every scene that can be played.
    pub fn scenes(&self) -> impl Iterator<Item = &Episode> {
        self.quests.iter().flatten().chain(&self.road).chain(&self.ambushes).chain(&self.stops)
    }
}

impl Episode {
    fn of(scene: Arc<Scene>) -> Self {
        Self::of_passages(&scene, scene.title.clone(), &scene.passages)
    }

    fn of_passages(scene: &Arc<Scene>, title: String, passages: &[Passage]) -> Self {
        let mut episode = Self { scene: scene.clone(), title, ..Self::default() };
        for (place, passage) in passages.iter().enumerate() {
            match passage {
                Passage::Heading(phrase) => {
                    episode.sequel = Some(Box::new(Self::of_passages(scene, spoken(phrase), &passages[place + 1..])));
                    break;
                }
                Passage::Notes(phrase) => match &phrase[..] {
                    [Run::Words(words, style)] if style.bold => episode.signpost = Some(words.clone()),
                    runs => episode.on_arrival.push(Ploy::unlabelled(runs).pass),
                },
                Passage::ReadAloud(_) if episode.opening.is_empty() => episode.opening = passage.for_players(),
                Passage::ReadAloud(_) => episode.closing = passage.for_players(),
                Passage::Aside(phrases) => episode.epitaph = phrases.first().map(|phrase| spoken(phrase)),
                Passage::List(points) => episode.ploys.extend(points.iter().map(|point| Ploy::of(&point.phrase))),
                Passage::Map(map) => episode.map = Some(map.clone()),
                _ => {}
            }
            for cue in passage.cues() {
                match &cue.meaning {
                    Meaning::Foes(foes) if episode.star.is_none() && !foes.are_reinforcements => {
                        episode.star = Some(foes.groups[0].monster.clone())
                    }
                    &Meaning::Venue(venue) => episode.venue = Some(venue),
                    &Meaning::Scene(id) => episode.leads_to = Some(id),
                    _ => {}
                }
            }
        }
        // With no map to fight on, a monster is only being talked about.
        if episode.map.is_none() {
            let consequences = episode.ploys.iter_mut().flat_map(|ploy| [&mut ploy.pass, &mut ploy.fail]);
            for consequence in consequences.chain(&mut episode.on_arrival) {
                consequence.foes.take_if(|foes| !foes.are_reinforcements);
            }
        }
        episode
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether merely getting past it is worth something.
    pub(super) fn blocks_the_road(&self) -> bool {
        self.signpost.is_some() && self.venue.is_none()
    }
}

impl Ploy {
    fn of(phrase: &[Run]) -> Self {
        let (label, rest) = phrase.split_at(1);
        Self { label: spoken(label), ..Self::unlabelled(rest) }
    }

    fn unlabelled(runs: &[Run]) -> Self {
        let (mut ploy, mut passes) = (Self::default(), true);
        for run in runs {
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

    /// What stands for it among the things that are spent.
    pub fn mark(&self) -> Id {
        Id::named(&self.label)
    }

    pub fn consequence(&self, passed: bool) -> &Consequence {
        if passed { &self.pass } else { &self.fail }
    }
}

impl Consequence {
    fn add(&mut self, words: &str, more: &[Gift]) {
        if self.foes.is_some() { &mut self.for_foes } else { &mut self.gifts }.extend_from_slice(more);
        self.gist.extend(more.iter().map(|_| words.into()));
        self.words += words;
    }
}
