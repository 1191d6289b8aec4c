//! What goes on a gravestone.

use crate::Id;
use crate::rules::creature::Creature;
use crate::rules::fact::Cause;
use crate::rules::spell::{Form, Spell};

/// A blow by hand of this much would fell any new character.
const OVERKILL: i32 = 20;

impl Creature {
    /// How they died, in plain words.
    pub fn fate(&self) -> String {
        match &self.cause_of_death {
            Some(cause) => format!("Dead, thanks to {cause}."),
            None => "Dead, thanks to a slip of the pencil.".into(),
        }
    }

    pub fn epitaph(&self) -> String {
        self.cause_of_death.as_ref().unwrap_or(&Cause::Pencil).epitaph(self.id)
    }
}

impl Cause {
    /// A line that fits this death. It is always the same one for the same creature.
    pub fn epitaph(&self, of: Id) -> String {
        let (lines, filling) = self.epitaphs();
        lines[of.pick("epitaph", lines.len())].replace('@', &filling)
    }

    /// The choice of lines, and what stands for `@` in them.
    fn epitaphs(&self) -> (&'static [&'static str], String) {
        let lines: &[&str] = match self {
            Self::Blow(by, Some(_)) => return (STRUCK, by.clone()),
            Self::Blow(by, None) => return (PUNCHED, by.clone()),
            Self::Drink(drink) => return (DRANK, drink.name().into()),
            Self::Damage(amount @ OVERKILL..) => return (FLATTENED, amount.to_string()),
            Self::Damage(amount) => return (WORN_DOWN, amount.to_string()),
            Self::Mishap(Some(by)) => return (STOOD_BY, by.clone()),
            Self::Mishap(None) => &[
                "Last words: “Watch this.”",
                "Pronounced it nearly right. Pronounced dead.",
                "Self-taught.",
                "Had a magic touch, briefly, all over.",
            ],
            Self::Spell(_, Form::Reversed(Spell::HealWounds)) => {
                &["The treatment was a complete success, backwards.", "Should have sought a second opinion."]
            }
            Self::Spell(_, Form::Printed(Spell::YourFace) | Form::Reversed(Spell::YourFace)) => &[
                "Thought of the perfect comeback just afterwards.",
                "Sticks and stones would have been kinder.",
                "Could dish it out.",
            ],
            Self::Spell(None, Form::Printed(Spell::Fireball)) => {
                &["Now knows the difference between radius and diameter.", "Lit up every room. Once."]
            }
            Self::Spell(_, Form::Printed(Spell::Fireball)) => {
                &["Well done, good and faithful servant.", "Warmly remembered.", "Rests here, and on the ceiling."]
            }
            Self::Spell(_, Form::Conducted) => &["Was only paddling.", "Well connected to the last."],
            Self::Spell(_, Form::Printed(Spell::LightningBolt)) => {
                &["Conducted themselves well.", "Took the path of least resistance. Was it.", "Grounded for good."]
            }
            Self::Spell(_, Form::Printed(Spell::KineticBurst)) => &["Was deeply moved.", "Gone, and at some speed."],
            Self::Spell(..) => &["Did not believe in magic.", "Resting for a spell."],
            Self::Poison => &[
                "Said it was probably nothing.",
                "Tried to walk it off.",
                "Always did take things to heart.",
                "Went green before it was fashionable.",
            ],
            Self::Pencil => &["Written out.", "The pencil was mightier.", "Argued with the AAID.", "Lost in an audit."],
            Self::Written(_) => &["Gone, but still on file.", "Died as they lived: in the old days."],
        };
        (lines, String::new())
    }
}

const STRUCK: &[&str] = &[
    "Last words: “It's only @.”",
    "Had @ right where they wanted them.",
    "Asked @ if that was all they had. It was not.",
    "Zigged.",
    "Blocked it, in a sense.",
    "Survived by @.",
    "Came a close second to @.",
    "Was just about to duck.",
];
const PUNCHED: &[&str] =
    &["Pointed out that @ was unarmed.", "Finished by hand.", "Told @ to take a free shot.", "Beaten to the punch."];
const DRANK: &[&str] =
    &["Said one more @ couldn't hurt.", "Left without paying.", "Preserved for ever, in @.", "It was their round."];
const FLATTENED: &[&str] = &[
    "Took @ damage. Would have settled for less.",
    "Buried in an envelope.",
    "Here lies most of them.",
    "Asked how bad it could be. It could be @.",
];
const WORN_DOWN: &[&str] = &[
    "Had plenty of Hit Points, earlier.",
    "Was saving the potion for an emergency.",
    "The AAID did ask, “Are you sure?”",
    "It was only @ damage, everyone agreed.",
];
const STOOD_BY: &[&str] = &["Believed in @.", "Was told by @ that it was perfectly safe.", "Stood next to the wizard."];
