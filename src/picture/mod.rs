//! A face for every creature, drawn in ink as a small SVG.
//!
//! ```
//! let goose = d4::rules::bestiary::named("Goose").expect("it is in the bestiary");
//! assert!(goose.likeness().svg().starts_with("<svg "));
//! ```

mod pen;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::race::Race;

const PORTRAITS: &str = include_str!("portraits.ink");
const MONSTERS: &str = include_str!("monsters.ink");
/// The drawing for a monster that has none of its own. Its parts vary with the seed.
const STRANGER: &str = "stranger";

/// All that it takes to draw a creature, which is no more than anyone in the room could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Likeness {
    /// `None` for a monster.
    pub race: Option<Race>,
    /// It picks the features. The id of one of the bestiary's monsters picks that monster's picture.
    pub seed: Id,
    pub wounds: Wounds,
    pub is_drunk: bool,
}

/// The steps are among those that players are told of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wounds {
    Slight,
    /// Down to half its HP.
    Hurt,
    /// Down to a quarter.
    Dying,
    Dead,
}

impl Creature {
    /// Characters and people have portraits. Monsters of one kind share a picture.
    pub fn likeness(&self) -> Likeness {
        let picture = self.monster.as_ref().and_then(|monster| {
            monster.picture.or_else(|| monster.person.is_none().then(|| Id::named(self.kind().trim())))
        });
        Likeness {
            race: picture.is_none().then_some(self.race.unwrap_or(Race::Human)),
            seed: picture.unwrap_or(self.portrait.map_or(self.id, |roll| Id(roll.into()))),
            wounds: match self.hp {
                ..0 => Wounds::Dead,
                hp if hp == self.max_hp || hp * 2 > self.max_hp => Wounds::Slight,
                hp if hp * 4 > self.max_hp => Wounds::Hurt,
                _ => Wounds::Dying,
            },
            is_drunk: self.statuses.iter().any(|status| status.condition.is_some_and(|it| it.is_from_drink())),
        }
    }
}

impl Likeness {
    /// A monster in good health.
    pub const fn monster(seed: Id) -> Self {
        Self { race: None, seed, wounds: Wounds::Slight, is_drunk: false }
    }

    /// On a good day.
    #[must_use]
    pub const fn rested(self) -> Self {
        Self { wounds: Wounds::Slight, is_drunk: false, ..self }
    }

    /// A whole SVG document, 64 units square, with no background. It holds no text of the user's.
    pub fn svg(self) -> String {
        if self.race.is_some() {
            return self.portrait_svg();
        }
        let mut drawings = pen::drawings(MONSTERS);
        let name = drawings.iter().map(|it| it.0).find(|name| Id::named(name) == self.seed).unwrap_or(STRANGER);
        drawings.extend(pen::drawings(PORTRAITS));
        pen::draw(&drawings, name, self)
    }

    /// As [`Likeness::svg`], for paper: the ink is black, and each colour a grey pale enough to spare the toner.
    pub fn grey_svg(self) -> String {
        let svg = self.svg();
        let mut parts = svg.split('#');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |svg, part| {
            let (colour, rest) = part.split_at(6);
            let [_, red, green, blue] = u32::from_str_radix(colour, 16).unwrap_or(0).to_be_bytes().map(u32::from);
            let grey = match (3 * red + 6 * green + blue) / 10 {
                ..40 => 0,
                light => (light + 60).min(255),
            };
            format!("{svg}#{grey:02x}{grey:02x}{grey:02x}{rest}")
        })
    }

    /// As [`Likeness::svg`] for anyone with a race. It leaves the monsters' pictures out of its caller's download.
    pub fn portrait_svg(self) -> String {
        pen::draw(&pen::drawings(PORTRAITS), self.race.unwrap_or(Race::Human).name(), self)
    }
}

/// One of our pictures as the address of an image.
pub fn data_url(svg: &str) -> String {
    ["data:image/svg+xml,", &svg.replace('#', "%23")].concat()
}
