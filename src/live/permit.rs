//! Which commands a seat may send. A player holds their own sheet and pencil, as on paper, and nothing else.

use super::SeatView;
use crate::Id;
use crate::game::board::OnMap;
use crate::game::campaign::Stash;
use crate::game::fight::{Act, LineUp, Stage, Turn};
use crate::game::{
    Advance, Attendance, Bill, ByHand, Command, EditSheet, FreeRoll, Game, Gear, Handling, OrderDrinks, RollCheck,
    Roster, Trade, UseItem,
};
use crate::map::{Square, Terrain};
use crate::rules::attack::Situation;
use crate::rules::refusal::Refusal;
use crate::rules::spell::Reach;

/// A door is opened and shut from the next square.
const ARMS_LENGTH: u32 = 5;
const NOT_BROUGHT_IN: &str = "Wait for the AAID to bring you into the fight.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Timing {
    Whenever,
    /// In a fight, only in the turn that the player saw, and only if that is theirs.
    OnTheirTurn,
    /// The same, or just after, with what is left of their movement.
    WithLegsLeft,
}

/// Whether it is about the phone's own things, such as its favourite rolls, and not about the game.
pub fn is_for_this_device(command: &Command) -> bool {
    matches!(command, Command::Collect(_))
}

/// Whether it can touch no character. On a seated phone's own screens nothing else may be done, or that game's clock
/// and purse would reach the table through the character's copy.
pub fn leaves_characters_alone(command: &Command) -> bool {
    use Command::{Collect, EditOldSchool, FreeRoll, OldCast, Setup, WriteJournal};
    matches!(command, Collect(_) | FreeRoll(_) | Setup(_) | WriteJournal(_) | OldCast(_) | EditOldSchool(_))
}

/// Why a seat may not cast now. `game` may be its stand-in.
pub fn why_not_cast_yet(game: &Game, me: Id) -> Option<Refusal> {
    match game.has_open_fight() && !game.is_fighting(me) {
        true => Some(Refusal::because(NOT_BROUGHT_IN)),
        false => game.must_wait(me).then(|| Refusal::because("Get it ready, and cast when your turn comes.")),
    }
}

/// An open door with nobody in it, which a seat could shut now.
pub fn door_to_shut(game: &Game, me: Id) -> Option<Square> {
    let at = game.square_of(me).filter(|_| !game.must_wait(me) || game.straggler() == Some(me))?;
    let map = &game.board()?.map;
    map.within(at, ARMS_LENGTH).find(|&door| map.at(door) == Terrain::OpenDoor && game.occupant(door).is_none())
}

/// Whether it only writes on a sheet, with no dice. A phone shows that at once, and its keystrokes are one step.
pub(super) fn is_writing(command: &Command) -> bool {
    matches!(command, Command::EditSheet(_) | Command::Gear(Gear(_, Handling::Change(_))))
}

/// `is_same_turn` says whether the turn that the player saw is still the present one.
pub(super) fn permit(command: &Command, view: &SeatView, game: &Game, is_same_turn: bool) -> Result<(), Refusal> {
    let me = view.player().ok_or(Refusal::because("Pick a character first."))?.who.id;
    let timing = timing(command, me, game).ok_or(Refusal::because("Only the AAID can do that."))?;
    let others = others_named(command);
    if others.iter().any(|&id| id != me && view.everyone().all(|seat| seat.id != id)) {
        return Err(Refusal::Gone("creature"));
    }
    let refuse = |reason: &'static str| Err(Refusal::because(reason));
    let is_aggressive = matches!(command, Command::Strike(_) | Command::Cast(_));
    let is_far_door = || match command {
        Command::OnMap(OnMap::ToggleDoor(door)) => game.square_of(me).is_none_or(|at| at.feet_to(*door) > ARMS_LENGTH),
        _ => false,
    };
    match timing {
        Timing::Whenever => Ok(()),
        _ if game.has_open_fight() && !game.is_fighting(me) && (is_aggressive || game.round() > 0) => {
            refuse(NOT_BROUGHT_IN)
        }
        _ if game.must_wait(me) && !(timing == Timing::WithLegsLeft && game.straggler() == Some(me)) => {
            refuse("It is not your turn, so that did not happen.")
        }
        _ if !is_same_turn => refuse("The turn had moved on by the time that arrived, so it did not happen."),
        _ if is_far_door() => refuse("Walk up to the door first."),
        _ => Ok(()),
    }
}

/// `None` for what this seat may not send at all.
fn timing(command: &Command, me: Id, game: &Game) -> Option<Timing> {
    use Timing::{OnTheirTurn, Whenever, WithLegsLeft};
    let alone = |who: &[Id]| who == [me];
    let (is_theirs, timing) = match command {
        Command::EditSheet(EditSheet(who, _))
        | Command::Trade(Trade(who, _))
        | Command::Advance(Advance::LevelUp(who, _))
        | Command::Roster(Roster::PreferShield(who) | Roster::Replace(who))
        | Command::Stash(Stash::Deposit(who, _) | Stash::Put(who, _))
        | Command::ByHand(ByHand::ChangeStatus(who, ..))
        | Command::Act(Act::Dodge(who)) => (*who == me, Whenever),
        Command::RollCheck(RollCheck(who, _))
        | Command::Attendance(Attendance::SitOut(who) | Attendance::ComeBack(who))
        | Command::ByHand(ByHand::Damage(who, ..) | ByHand::Heal(who, _) | ByHand::Status(who, _)) => {
            (alone(who), Whenever)
        }
        Command::MergeCharacter(merge) => (merge.theirs.id == me && merge.theirs.is_character(), Whenever),
        Command::FreeRoll(FreeRoll::Dice(_)) => (true, Whenever),
        Command::Gear(gear) => {
            (gear.0 == me, if gear.takes_the_action(game) == Ok(true) { OnTheirTurn } else { Whenever })
        }
        Command::Turn(Turn::GiveTo(who)) => {
            (*who == me && game.combatant(me).is_some_and(|own| own.stage == Stage::Waiting), Whenever)
        }

        Command::Turn(Turn::Next | Turn::Wait | Turn::Play) => (game.is_fighting(me) && !game.is_over(), OnTheirTurn),
        Command::Turn(Turn::EndFor(who))
        | Command::UseItem(UseItem(who, _))
        | Command::LineUp(LineUp::SetExit(who, Some(_))) => (*who == me, OnTheirTurn),
        Command::Act(act) => (act.actor() == me, OnTheirTurn),
        Command::Strike(strike) => (strike.by == me && strike.situation == Situation::default(), OnTheirTurn),
        Command::Cast(cast) => {
            let overrules_the_map = cast.overruled
                || game.square_of(me).is_some() && cast.reach() == Reach::Crowd && cast.at.is_none() && !cast.conducted;
            (cast.who == me && !overrules_the_map, OnTheirTurn)
        }
        Command::OrderDrinks(OrderDrinks(who, _, bill)) => {
            (alone(who) && !matches!(bill, Bill::On(payer) if *payer != me), OnTheirTurn)
        }
        Command::OnMap(OnMap::Walk(who, _)) => (*who == me, WithLegsLeft),
        Command::OnMap(OnMap::ToggleDoor(_)) => (game.is_fighting(me), WithLegsLeft),
        _ => return None,
    };
    is_theirs.then_some(timing)
}

fn others_named(command: &Command) -> Vec<Id> {
    match command {
        Command::Strike(strike) => strike.target_id().into_iter().collect(),
        Command::Cast(cast) => cast.targets.to_vec(),
        Command::Act(Act::FirstAid { patient: Some(other), .. } | Act::Seek { hidden: other, .. })
        | Command::Gear(Gear(_, Handling::Give(_, other) | Handling::GiveGold(_, other))) => vec![*other],
        _ => Vec::new(),
    }
}
