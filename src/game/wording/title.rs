//! The name of a step.

use std::fmt::{self, Display, Formatter};

use super::phrases::{counted, handing, leaving};
use crate::game::edit::SheetPart;
use crate::game::title::{Deed, Names, Title};
use crate::words;

impl Display for Names {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(name) => f.write_str(name),
            Self::Creatures(count) => write!(f, "{count} creatures"),
            Self::Characters(count) => write!(f, "{count} characters"),
        }
    }
}

impl Display for SheetPart {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Name => "name",
            Self::Notes => "notes",
            Self::Player => "player",
            Self::Race => "race",
            Self::Face => "face",
            Self::Figure(figure) => figure.name(),
            Self::Skills => "skills",
            Self::Spells => "spells",
        })
    }
}

impl Display for Title {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let who = self.who.as_ref().map(Names::to_string).unwrap_or_default();
        match &self.deed {
            Deed::Roll => write!(f, "Roll {who}"),
            Deed::RollParty(size) => write!(f, "Roll a party of {size}"),
            Deed::KeepShield => write!(f, "Keep the shield"),
            Deed::Add => write!(f, "Add {who}"),
            Deed::Receive => write!(f, "Receive {who}"),
            Deed::Merge => write!(f, "Update {who} from another copy"),
            Deed::Duplicate => write!(f, "Duplicate {who}"),
            Deed::Delete => write!(f, "Delete {who}"),
            Deed::Save => write!(f, "Save {who}"),
            Deed::Restore => write!(f, "Restore {who}"),
            Deed::EmptyBin => write!(f, "Empty the bin"),
            Deed::Edit(part) => write!(f, "Change {who}'s {part}"),
            Deed::EditItem(item) => write!(f, "Change {who}'s {item}"),
            Deed::AwardExp => write!(f, "EXP for {who}"),
            Deed::AwardGold => write!(f, "Gold for {who}"),
            Deed::SitOut => write!(f, "Let {who} sit out"),
            Deed::ComeBack => write!(f, "Bring {who} back"),
            Deed::GiveTreasure if self.who.is_none() => write!(f, "Treasure for the party"),
            Deed::GiveTreasure => write!(f, "Treasure for {who}"),
            Deed::AddToSpoils => write!(f, "Add to the spoils"),
            Deed::SharePurse => write!(f, "Share out the purse"),
            Deed::EditPurse => write!(f, "Change the party's purse"),
            Deed::GiveStats => write!(f, "Give {who} stats"),
            Deed::WriteJournal => write!(f, "Write in the journal"),
            Deed::NameFight => write!(f, "Name the fight"),
            Deed::ReachLevel(level) => write!(f, "{who} reaches level {level}"),

            Deed::RollStatsToPlace => write!(f, "Roll six stats to place"),
            Deed::GoTo(step) => write!(f, "Go to {step}"),
            Deed::Name => write!(f, "Name {who}"),
            Deed::Swap(one, other) => write!(f, "Swap {} and {}", one.short(), other.short()),
            Deed::Pick(name) => write!(f, "Pick {name}"),
            Deed::Unpick(name) => write!(f, "Unpick {name}"),
            Deed::PutBack(item) => write!(f, "Put back {item}"),
            Deed::Create => write!(f, "Create {who}"),
            Deed::GiveUp => write!(f, "Give up on {who}"),

            Deed::Check(check) => write!(f, "{} check for {who}", check.name()),
            Deed::Handle(handover) => {
                let ([verb, _], thing) = handing(handover);
                write!(f, "{verb} {thing}")
            }
            Deed::Drink(name) => write!(f, "Drink {name}"),
            Deed::Order(drink) => write!(f, "{} for {who}", drink.name()),
            Deed::Round(drink) => write!(f, "A round of {}", drink.name()),
            Deed::PassTime(seconds) => write!(f, "Let {} pass", words::span(*seconds)),
            Deed::Damage(amount) => write!(f, "{amount} damage to {who}"),
            Deed::Heal => write!(f, "Heal {who}"),
            Deed::GiveStatus(status) => write!(f, "{status} for {who}"),
            Deed::ChangeStatus(status) => write!(f, "Change {status} for {who}"),
            Deed::EndStatus(status) => write!(f, "End {status} for {who}"),

            Deed::Join => write!(f, "Add {who} to the fight"),
            Deed::AddMonsters(count) => write!(f, "Add {count} × {who}"),
            Deed::AddInSecret => write!(f, "Something is added in secret"),
            Deed::BringOn(kinds) => write!(f, "Bring on {}", counted(kinds)),
            Deed::SampleFight => write!(f, "Sample fight"),
            Deed::Surprise => write!(f, "Say who is surprised"),
            Deed::StartFight => write!(f, "Start the fight"),
            Deed::TakeOut => write!(f, "Take {who} out of the fight"),
            Deed::Reorder => write!(f, "Move {who} in the order"),
            Deed::Sort => write!(f, "Sort by Vitality"),
            Deed::ChangeSides => write!(f, "{who} changes sides"),
            Deed::KeepSecret => write!(f, "Keep a secret"),
            Deed::Reveal => write!(f, "Reveal {who}"),
            Deed::Leave(exit) => write!(f, "{who} {}", leaving(*exit)),
            Deed::NextTurn => write!(f, "Next turn"),
            Deed::Wait => write!(f, "Wait"),
            Deed::StepIn => write!(f, "Step in"),
            Deed::EndTurn => write!(f, "End {who}'s turn"),
            Deed::PlayTurn => write!(f, "Play one turn"),
            Deed::PlayMonsters => write!(f, "Play the monsters"),
            Deed::Attack(target) => write!(f, "{who} attacks {}", target.as_deref().unwrap_or("the web")),
            Deed::Cast(spell) => write!(f, "{who} casts {}", spell.name()),
            Deed::FirstAid => write!(f, "{who} gives First Aid"),
            Deed::Hide => write!(f, "{who} hides"),
            Deed::Seek(hider) => write!(f, "{who} looks for {hider}"),
            Deed::Dodge => write!(f, "{who} tries to Dodge"),
            Deed::PickUp => write!(f, "{who} picks up what they threw"),
            Deed::DivideSpoils => write!(f, "Divide the spoils"),
            Deed::EndFight => write!(f, "End the fight"),

            Deed::LayOut => write!(f, "Lay out a map"),
            Deed::SetApart(feet) => write!(f, "Start {feet} ft apart"),
            Deed::PutMapAway => write!(f, "Put the map away"),
            Deed::Walk(square) => write!(f, "{who} moves to {square}"),
            Deed::Put(square) => write!(f, "Put {who} on {square}"),
            Deed::Door(square, opens) => write!(f, "{} the door at {square}", if *opens { "Open" } else { "Shut" }),
            Deed::Cover(covers) => write!(f, "{} part of the map", if *covers { "Cover" } else { "Uncover" }),
            Deed::Paint => write!(f, "Paint the map"),

            Deed::RenameGame => write!(f, "Rename the game"),
            Deed::HouseRules => write!(f, "Change the house rules"),
            Deed::RollTable(table) => write!(f, "Roll on {table}"),
            Deed::RollDice(notation) if self.who.is_some() => write!(f, "{who} rolls {notation}"),
            Deed::RollDice(notation) => write!(f, "Roll {notation}"),
            Deed::TurnTo(scene) => write!(f, "Turn to {scene}"),
            Deed::Tick(what, true) => write!(f, "Tick off {what}"),
            Deed::Tick(what, false) => write!(f, "Untick {what}"),
            Deed::Give(what) => write!(f, "For {who}: {what}"),
            Deed::ReadAloud(true) => write!(f, "Show the players some text"),
            Deed::ReadAloud(false) => write!(f, "Take the text off the display"),
            Deed::StartOver => write!(f, "Start the adventure over"),
            Deed::TrySpell(spell) => write!(f, "{who} tries {spell}"),
            Deed::AddOldCaster => write!(f, "Add an old-school caster"),
            Deed::RemoveOldCaster => write!(f, "Remove an old-school caster"),
            Deed::EditOldCaster => write!(f, "Change an old-school caster"),
            Deed::NewDay => write!(f, "A new day for the old-school casters"),
            Deed::EditBystanders => write!(f, "Change who is in the area"),
            Deed::EditSpellList => write!(f, "Edit a spell list"),
            Deed::RestoreSpellLists => write!(f, "Restore the spell lists"),
            Deed::AtTheTable => f.write_str("At the table"),
            Deed::FightBegins => f.write_str("A fight begins"),
            Deed::ChangeHands => f.write_str("Treasure changes hands"),
            Deed::Written(text) => f.write_str(text),
        }
    }
}
