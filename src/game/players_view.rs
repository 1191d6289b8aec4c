//! The game as the players may see it. These types have no field for a secret creature, a monster's numbers or the
//! AAID's notes, so whatever is built from them gives nothing away.

use serde::{Deserialize, Serialize};

use super::Game;
use super::board::BoardView;
use super::fight::{Combatant, Stage};
use super::log::{Entry, Log};
use crate::Id;
use crate::picture::Likeness;
use crate::rules::creature::Creature;
use crate::rules::fact::{Event, Fact, Happening, Rolled, StatusLabel, Who};
use crate::rules::purpose::Purpose;
use crate::rules::side::{Exit, Side};
use crate::rules::status::{Effect, ROUND_SECONDS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayersView {
    pub clock: u32,
    /// 0 unless a fight has started.
    pub round: u32,
    /// In turn order.
    pub seats: Vec<Seat>,
    /// All that they saw of the latest step to show them anything, in this round or the last.
    pub news: Vec<News>,
    /// The paragraphs that the AAID has put up.
    pub read_aloud: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: Id,
    pub name: String,
    pub likeness: Likeness,
    pub side: Side,
    pub is_acting: bool,
    pub is_next: bool,
    pub health: Health,
    pub statuses: Vec<StatusLabel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Dead,
    Left(Exit),
    /// A character's.
    Counted {
        hp: i32,
        max_hp: i32,
        armor: u32,
    },
    /// A monster's.
    Looks(Appearance),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    Unhurt,
    Dented,
    Hurt,
    Bloodied,
    #[strum(to_string = "Nearly done")]
    NearlyDone,
}

/// An event as the players saw it, each with whoever it was done to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// A character's numbers are no secret.
    OfCharacter(Who, Option<Who>, Fact),
    Public(Option<Who>, Option<Who>, Happening),
}

impl Seat {
    /// As they look while it is not their turn.
    pub fn of(who: &Creature, side: Side, exit: Option<Exit>) -> Self {
        Self {
            id: who.id,
            name: who.called().into(),
            likeness: who.likeness(),
            side,
            is_acting: false,
            is_next: false,
            health: Health::of(who, exit),
            statuses: who.statuses.iter().filter(|_| !who.is_dead()).map(StatusLabel::from).collect(),
        }
    }
}

impl Health {
    pub fn of(who: &Creature, exit: Option<Exit>) -> Self {
        let (armor, Creature { hp, max_hp, .. }) = (who.armor_hits(), who);
        Self::Looks(match exit {
            _ if who.is_dead() => return Self::Dead,
            Some(exit) => return Self::Left(exit),
            None if who.is_character() => return Self::Counted { hp: *hp, max_hp: *max_hp, armor: armor.left },
            None if hp == max_hp && armor.left == armor.full => Appearance::Unhurt,
            None if hp == max_hp => Appearance::Dented,
            None if hp * 2 > *max_hp => Appearance::Hurt,
            None if hp * 4 > *max_hp => Appearance::Bloodied,
            None => Appearance::NearlyDone,
        })
    }

    /// So much out of so much. A monster's bar says no more than the word for how it looks.
    pub fn bar(self) -> Option<(i32, i32)> {
        match self {
            Self::Counted { hp, max_hp, .. } => Some((hp, max_hp)),
            Self::Looks(Appearance::Unhurt | Appearance::Dented) => Some((4, 4)),
            Self::Looks(Appearance::Hurt) => Some((3, 4)),
            Self::Looks(Appearance::Bloodied) => Some((2, 4)),
            Self::Looks(Appearance::NearlyDone) => Some((1, 4)),
            Self::Dead | Self::Left(_) => None,
        }
    }

    pub fn is_standing(self) -> bool {
        matches!(self, Self::Counted { .. } | Self::Looks(_))
    }
}

impl News {
    /// What the players see of an event, if anything.
    pub fn of(event: &Event) -> Option<Self> {
        let Event { who, whom, fact, secret: false } = event.clone() else { return None };
        let seen = match (fact, who.clone().filter(|who| !who.is_monster)) {
            // The order itself is on show.
            (Fact::Public(Happening::Rolled(Rolled { purpose: Purpose::TieBreak, .. })), _) => return None,
            (Fact::Public(Happening::Rolled(Rolled { purpose: Purpose::MoreHitPoints, .. })), None) => return None,
            (Fact::Public(happening), _) => happening,
            (
                Fact::RolledAside(_)
                | Fact::TableGave(..)
                | Fact::Threw { .. }
                | Fact::HouseRule(..)
                | Fact::FightEnded(_)
                | Fact::Omitted(_)
                | Fact::Written(_),
                _,
            ) => return None,
            (fact, Some(character)) => return Some(Self::OfCharacter(character, whom, fact)),
            (Fact::Checked(purpose, terms, roll), None) => {
                let passed = terms.passes(roll.total);
                Happening::Tried(purpose, roll, passed)
            }
            (Fact::Damaged(damage), None) => Happening::Wounded(damage.amount),
            (Fact::Healed { amount, .. }, None) => Happening::Mended(amount),
            (_, None) => return None,
        };
        Some(Self::Public(who, whom, seen))
    }

    pub fn in_entry(entry: &Entry) -> Vec<Self> {
        entry.events.iter().filter_map(Self::of).collect()
    }

    fn is_about_someone(&self) -> bool {
        !matches!(self, Self::Public(None, ..))
    }
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        match news {
            News::OfCharacter(who, whom, fact) => Self { who: Some(who), whom, fact, secret: false },
            News::Public(who, whom, happening) => Self { who, whom, fact: happening.into(), secret: false },
        }
    }
}

impl PlayersView {
    pub fn of(game: &Game, log: &Log) -> Self {
        // A secret creature that acts last would otherwise show, as a round that is slow to end.
        let is_offstage = game.round() > 0 && game.turn().is_none_or(|who| game.is_secret(who));
        let ends_unseen = is_offstage && still_to_act(game).next().is_none() && in_view(game).next().is_some();
        let (round, clock) =
            (game.round() + u32::from(ends_unseen), game.clock + u32::from(ends_unseen) * ROUND_SECONDS);
        // Each step lasted until the next began.
        let mut ended = clock;
        let steps = log.entries.iter().rev().filter(|entry| !entry.undone);
        let recent =
            steps.take_while(|entry| clock.abs_diff(std::mem::replace(&mut ended, entry.clock)) <= ROUND_SECONDS);
        let is_of_last_fight = |entry: &Entry| entry.facts().any(|fact| matches!(fact, Fact::FightEnded(_)));
        let recent = recent.take_while(|entry| game.round() == 0 || !is_of_last_fight(entry));
        let news = recent.map(|entry| News::in_entry(entry)).find(|news| news.iter().any(News::is_about_someone));
        Self {
            clock,
            round,
            seats: seats(game),
            news: news.unwrap_or_default(),
            read_aloud: game.adventuring.read_aloud.clone(),
            board: BoardView::of(game),
        }
    }

    /// Whether all of one side that they can see are down or gone.
    pub fn seems_decided(&self) -> bool {
        let is_beaten = |side| {
            let seats = || self.seats.iter().filter(move |seat| seat.side == side);
            seats().next().is_some() && seats().all(|seat| !seat.health.is_standing())
        };
        self.round > 0 && (is_beaten(Side::Party) || is_beaten(Side::Foes))
    }
}

fn seats(game: &Game) -> Vec<Seat> {
    let mut queue = queue(game);
    let (acting, next) = (queue.next(), queue.next());
    let seat = |combatant: &Combatant| {
        let who = game.creature(combatant.id).ok()?;
        let (is_acting, is_next) = (acting == Some(who.id), next == Some(who.id));
        Some(Seat { is_acting, is_next, ..Seat::of(who, combatant.side, combatant.exit) })
    };
    game.order().iter().filter(|combatant| !combatant.secret).filter_map(seat).collect()
}

/// Those in view who are standing, in turn order.
fn in_view(game: &Game) -> impl Iterator<Item = &Combatant> {
    game.order().iter().filter(|combatant| !combatant.secret && game.standing(combatant).is_some())
}

fn loses_turns(game: &Game, combatant: &Combatant) -> bool {
    game.standing(combatant).is_some_and(|who| who.is_under(Effect::LoseTurn))
}

/// Those in view who will act later in this round, in the order that they will.
fn still_to_act(game: &Game) -> impl Iterator<Item = &Combatant> {
    let able = || in_view(game).filter(|it| !game.is_turn_of(it.id) && !it.surprised && !loses_turns(game, it));
    able().filter(|it| it.stage.is_in_line()).chain(able().filter(|it| it.stage == Stage::Waiting))
}

/// Who seems to act now, and then those who will act after. A secret creature's turn looks like the next one's.
fn queue(game: &Game) -> impl Iterator<Item = Id> {
    let now = in_view(game).filter(|it| game.is_turn_of(it.id));
    let next_round = in_view(game).filter(|it| !loses_turns(game, it));
    now.chain(still_to_act(game)).chain(next_round).map(|it| it.id).filter(|_| game.round() > 0)
}
