//! Adventures: Markdown in which square brackets are live. `docs/adventures.md` has the format.
//!
//! ```
//! use d4::adventure::{Meaning, AdventureReader};
//!
//! let text = "# Lunch\n## The Kitchen\n> Something hisses.\n\nIt is [2 geese], and [1 Gobiln].";
//! let adventure = AdventureReader::default().read(text)?;
//! assert!(matches!(adventure.scenes[0].cues()[0].meaning, Meaning::Foes(_)));
//! assert_eq!(adventure.scenes[0].flaws()[0], "[1 Gobiln] stays text. Did you mean Goblin?");
//! # Ok::<(), d4::rules::refusal::Refusal>(())
//! ```

mod brackets;
mod foes;
mod grammar;
mod names;
mod needs;
mod outline;
mod paste;
mod quotes;
mod reader;
mod renaming;
mod rows;
mod scene;
mod shelf;
mod stakes;
mod timing;

use std::sync::Arc;

pub use foes::{Battle, FoeGroup, Foes, Headcount, PARTY_SIZES};
pub use needs::Requirement;
pub use outline::MOST_SCENES;
pub use paste::without_properties;
pub use reader::{AdventureReader, MOST_BRACKETS};
pub use renaming::rewritten;
pub use scene::{Cue, Meaning, Passage, Phrase, Point, Run, Scene, Venue, spoken};
pub use shelf::{ONE_SHOT, at_hand, blurb, from_file, manuscript, ours, own_version, parcel};
pub use timing::{SceneForecast, Survey};

use crate::Id;
use crate::game::collection::Kept;
use crate::game::narration::Progress;
use crate::rules::creature::Creature;
use crate::rules::item::Item;
use crate::rules::own_table::OwnTable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Adventure {
    pub title: String,
    /// What stands between the title and the first scene. It is run as a scene is.
    pub opening: Option<Arc<Scene>>,
    pub scenes: Vec<Arc<Scene>>,
    /// The line of the text that each scene starts on, from 0.
    pub lines: Vec<usize>,
    /// The homemade things that it names.
    pub uses: Vec<Arc<Kept>>,
}

impl Adventure {
    /// The opening, and then the scenes.
    pub fn parts(&self) -> impl Iterator<Item = &Arc<Scene>> {
        self.opening.iter().chain(&self.scenes)
    }

    pub fn scene(&self, id: Id) -> Option<&Arc<Scene>> {
        self.parts().find(|scene| scene.id == id)
    }

    /// Where play has got to. If that scene has been rewritten away, it is the first that is not ticked off.
    pub fn current(&self, progress: Option<&Progress>) -> Option<&Arc<Scene>> {
        let marked = progress.and_then(|progress| {
            self.scene(progress.place.scene).or_else(|| self.scenes.iter().find(|scene| progress.count(scene.id) == 0))
        });
        marked.or(self.parts().next())
    }

    /// The part that a line of the text belongs to.
    pub fn scene_at(&self, line: usize) -> Option<&Arc<Scene>> {
        match self.lines.partition_point(|&start| start <= line) {
            0 => self.parts().next(),
            after => self.scenes.get(after - 1),
        }
    }

    fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.parts().flat_map(|scene| scene.cues()).map(|cue| &cue.meaning)
    }

    /// Every monster, in order of appearance.
    pub fn monsters(&self) -> Vec<Arc<Creature>> {
        let foes =
            self.meanings().filter_map(|meaning| if let Meaning::Foes(foes) = meaning { Some(foes) } else { None });
        once_each(foes.flat_map(|foes| &foes.groups).map(|group| group.monster.clone()))
    }

    pub fn tables(&self) -> Vec<Arc<OwnTable>> {
        once_each(
            self.meanings()
                .filter_map(|meaning| if let Meaning::Table(table) = meaning { Some(table.clone()) } else { None }),
        )
    }

    pub fn items(&self) -> Vec<Item> {
        let gifts = self.meanings().flat_map(Meaning::gifts);
        once_each(gifts.filter_map(|gift| {
            if let crate::game::narration::Gift::Items { item, .. } = gift { Some(item.clone()) } else { None }
        }))
    }
}

fn once_each<T: PartialEq>(things: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for thing in things {
        if !all.contains(&thing) {
            all.push(thing);
        }
    }
    all
}
