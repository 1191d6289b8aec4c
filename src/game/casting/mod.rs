//! Casting a spell: whether it may be tried, what the chances are, and the rolls that decide it.

mod aim;
mod mishap;
mod record;
mod tactic;
mod work;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use aim::Landing;
pub use record::Trace;
pub(super) use record::validate;
pub use tactic::SPELL_TACTIC;

use super::title::Deed;
use super::{Game, Play};
use crate::Id;
use crate::map::Square;
use crate::rules::check::{Factor, Terms};
use crate::rules::creature::Creature;
use crate::rules::fact::{Event, Happening, Traced};
use crate::rules::house::HouseRules;
use crate::rules::mishap::Mishap;
use crate::rules::purpose::Purpose;
use crate::rules::refusal::Refusal;
use crate::rules::skill::Skill;
use crate::rules::spell::{Form, Range, Reach, Spell};
use crate::rules::status::Effect;
use crate::rules::{Text, limits, mishap::risk, mishap::tempt_fate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub who: Id,
    pub spell: Spell,
    /// The target, or everyone caught. None means an object, or someone whom the game does not track.
    pub targets: SmallVec<Id, 4>,
    /// The caster accepts the risk of a mishap. Without it, an unmemorized spell is refused.
    pub push_luck: bool,
    pub out_of_range: bool,
    /// Lightning Bolt goes into water or metal.
    pub conducted: bool,
    /// A blast is aimed at the caster's own feet, which matters if it strays.
    pub centered_on_caster: bool,
    /// What the target of Your Face! said, if it made a threat.
    pub threat: Option<Text>,
    /// On a map, the square that it is aimed at, which settles who is caught. See [`Cast::takes_a_square`].
    #[serde(default)]
    pub at: Option<Square>,
    /// The AAID says that it reaches, whatever the map says.
    #[serde(default)]
    pub overruled: bool,
}

/// How a cast would go. The chances on the page and the command's rolls both come from here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// For an unmemorized spell, the highest face of the d6 that brings a mishap.
    pub risk: Option<u32>,
    /// The Int check, unless the d6 alone decides.
    pub check: Option<Terms>,
    pub out_of_range: bool,
}

/// How a cast went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Worked,
    Fizzled,
    /// A row of the AAID's own may name no effect.
    Mishap {
        name: &'a str,
        text: &'a str,
        effect: Option<Mishap>,
    },
}

impl<'a> Verdict<'a> {
    /// The last word counts, since an old-school mishap may turn out not to apply.
    pub fn of(events: &'a [Event]) -> Self {
        events.iter().rev().find_map(Self::told_by).unwrap_or(Self::Worked)
    }

    /// The verdict, if this is the event that settles it.
    pub fn told_by(event: &'a Event) -> Option<Self> {
        Some(match *event.happening()? {
            Happening::Fizzled => Self::Fizzled,
            Happening::Mishap(mishap) => {
                Self::Mishap { name: mishap.name(), text: mishap.flavor(), effect: Some(mishap) }
            }
            Happening::OwnMishap { ref table, ref text, effect } => {
                Self::Mishap { name: effect.map_or(table, |mishap| mishap.name()), text, effect }
            }
            _ => return None,
        })
    }
}

impl Prospect {
    /// Where only the d6 counts, after so many `earlier` attempts today.
    pub fn of_luck(earlier: u32) -> Self {
        Self { risk: Some(risk(earlier)), check: None, out_of_range: false }
    }

    pub fn mishap(&self) -> f64 {
        f64::from(self.risk.unwrap_or(0)) / 6.0
    }

    /// The chances of success, a fizzle and a mishap.
    pub fn chances(&self) -> [f64; 3] {
        let passing = if self.out_of_range { 0.0 } else { self.check.as_ref().map_or(1.0, Terms::chance) };
        let safe = 1.0 - self.mishap();
        [safe * passing, safe * (1.0 - passing), self.mishap()]
    }
}

impl Creature {
    /// Whether the spell is known and within today's limit.
    pub fn has_memorized(&self, spell: Spell) -> bool {
        self.casts_left() > 0 && self.spells.contains(&spell)
    }

    /// # Errors
    /// Why the spell cannot even be tried.
    pub fn prospect(&self, spell: Spell, house: &HouseRules) -> Result<Prospect, Refusal> {
        self.prospect_listing(spell, house, Some(Vec::new()))
    }

    fn prospect_listing(
        &self,
        spell: Spell,
        house: &HouseRules,
        parts: Option<Vec<Factor>>,
    ) -> Result<Prospect, Refusal> {
        let refuse = |reason: &str| Err(Refusal::because(format!("{} {reason}", self.called())));
        self.must_have(Skill::MagicCasting)?;
        self.must_be_able_to_act()?;
        let memorized = self.has_memorized(spell);
        if !memorized && house.no_unmemorized_casting {
            return refuse(self.why_unmemorized(spell));
        }
        if self.cannot_aim(spell) {
            return refuse("cannot see to aim it.");
        }
        Ok(Prospect {
            risk: (!memorized).then(|| risk(self.unmemorized_today)),
            check: (memorized || !house.d6_alone_decides).then(|| spell.check().terms_facing(self, None, parts)),
            out_of_range: false,
        })
    }

    /// Worded to follow the caster's name.
    pub fn why_unmemorized(&self, spell: Spell) -> &'static str {
        if self.spells.contains(&spell) { "has no casts left until midnight." } else { "does not know this spell." }
    }

    fn cannot_aim(&self, spell: Spell) -> bool {
        matches!(spell.card().range, Range::InSight(_)) && self.is_under(Effect::Blind)
    }
}

impl Cast {
    /// A memorized spell, within range.
    pub fn new(who: Id, spell: Spell, targets: &[Id]) -> Self {
        Self {
            who,
            spell,
            targets: targets.into(),
            push_luck: false,
            out_of_range: false,
            conducted: false,
            centered_on_caster: false,
            threat: None,
            at: None,
            overruled: false,
        }
    }

    pub fn reach(&self) -> Reach {
        if self.is_conducted() { Reach::Crowd } else { self.spell.reach() }
    }

    /// # Errors
    /// Why the spell cannot be tried, at any target.
    pub fn prospect(&self, game: &Game) -> Result<Prospect, Refusal> {
        game.must_be_able_to_act(self.who)?;
        let prospect = game.creature(self.who)?.prospect(self.spell, &game.house)?;
        Ok(Prospect { out_of_range: self.out_of_range, ..prospect })
    }

    /// # Errors
    /// What is wrong with the choice of targets.
    pub fn must_be_aimed(&self, game: &Game) -> Result<(), Refusal> {
        self.must_suit_the_ground(game)?;
        for (place, &target) in self.targets.iter().enumerate() {
            game.creature(target)?.must_be_alive()?;
            if self.targets[..place].contains(&target) {
                return Err(Refusal::because("The same target is listed twice."));
            }
        }
        match (self.reach(), self.targets.len(), &self.threat) {
            (Reach::OneCreature | Reach::CreatureOrObject, 2.., _) => {
                Err(Refusal::because("This spell takes one target."))
            }
            (.., None) if self.spell == Spell::YourFace => {
                Err(Refusal::because("Your Face! needs a target that has made a threat."))
            }
            (.., threat) => limits::prose(threat.as_deref().unwrap_or_default()),
        }
    }

    fn is_conducted(&self) -> bool {
        self.conducted && self.spell == Spell::LightningBolt
    }

    fn form(&self) -> Form {
        if self.is_conducted() { Form::Conducted } else { Form::Printed(self.spell) }
    }

    fn intended(&self) -> &[Id] {
        if self.reach() == Reach::Caster { std::slice::from_ref(&self.who) } else { &self.targets }
    }

    /// Rolls for it and does what comes of that. Gives the kind of trace that it leaves.
    fn resolve(&self, play: &mut Play<'_>, prospect: &Prospect) -> Result<fn(String, Spell) -> Traced, Refusal> {
        play.stop_hiding(self.who)?;
        let (caster, referee) = play.with_referee(self.who)?;
        referee.tell(caster, || Happening::Casts(self.spell));
        if let Some(threat) = self.threat.as_ref().filter(|_| self.spell == Spell::YourFace) {
            referee.tell(caster, || Happening::Retorted(threat.clone()));
        }
        if prospect.risk.is_none() {
            caster.casts_today += 1;
        } else {
            caster.unmemorized_today += 1;
            if tempt_fate(referee, caster, caster.unmemorized_today - 1) {
                self.go_wrong(play)?;
                return Ok(Traced::WentWrong);
            }
        }
        if self.out_of_range {
            referee.tell(caster, || Happening::OutOfRange);
        } else if prospect.check.as_ref().is_none_or(|check| check.roll(referee, caster, &Purpose::Casting(self.spell)))
        {
            play.work_at(self.who, self.form(), self.intended(), self.at)?;
            return Ok(Traced::Worked);
        }
        referee.announce(|| Happening::Fizzled);
        Ok(Traced::Fizzled)
    }
    pub(crate) fn run(&self, play: &mut Play<'_>) -> Result<(), Refusal> {
        let caster = play.game.creature(self.who)?;
        let prospect = caster.prospect_listing(self.spell, &play.game.house, play.referee.parts())?;
        if prospect.risk.is_some() && !self.push_luck {
            return Err(Refusal::because(format!("{} {}", caster.called(), caster.why_unmemorized(self.spell))));
        }
        self.must_be_aimed(play.game)?;
        play.reveal(self.who)?;
        play.begin_action(self.who)?;
        let trace = match play.game.board() {
            Some(_) => self.take_aim(play)?.resolve(play, &prospect)?,
            None => self.resolve(play, &prospect)?,
        };
        if play.referee.is_heard() {
            play.title_for(Deed::Cast(self.spell), &[self.who])?;
            let caster = play.game.creature(self.who)?.called().into();
            play.game.leave_trace(trace(caster, self.spell), play.game.square_of(self.who));
        }
        play.finish_action(self.who);
        Ok(())
    }
}
