//! The pages of the printouts. They are plain data, drawn once, with no signals and no context.

mod aaid;
mod adventure;
mod cards;
mod line_up;
mod maps;
mod parts;
mod sheet;
mod sheet_sections;
mod sign;
mod table;

use std::sync::Arc;

use d4::Id;
use d4::adventure::Adventure;
use d4::game::World;
use d4::game::collection::Collection;
use d4::game::encounter::Encounter;
use d4::map::{Map, Square};
use d4::rules::creature::Creature;
use d4::rules::own_table::OwnTable;
use d4::rules::spell::Spell;
use leptos::prelude::*;

use self::aaid::{ChecksAndFights, MagicAndMoney};
use self::adventure::Booklet;
use self::cards::{PaperMonster, PaperSpell, fits_a_card};
use self::line_up::{EncounterSheet, PartySummary};
use self::maps::{MapSheet, TOKENS_A_PAGE, TokenSheet, sheets_of};
use self::parts::{CutOut, address};
use self::sheet::{BlankSheet, PaperSheet, fits_a_quarter};
use self::sign::TableSign;
pub use self::sign::is_private_address;
use self::table::OwnTablePage;

use crate::widgets::Token;

type Creatures = Vec<Arc<Creature>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Whole,
    Quarters,
}

/// It begins on a fresh sheet of paper, and runs on to more if it must.
#[derive(Clone, PartialEq)]
pub enum Page {
    Sheet(Arc<Creature>),
    QuarterSheets(Creatures),
    BlankSheet,
    Party(Creatures),
    SpellCards(Vec<Spell>),
    Monster(Arc<Creature>),
    MonsterCards(Creatures),
    /// The one in the tracker, as it stands.
    Fight,
    /// Against the party.
    Encounter(Encounter),
    /// Under this name, the squares between these corners.
    MapSheet(String, Map, (Square, Square)),
    Tokens(Vec<Token>),
    ChecksAndFights,
    MagicAndMoney,
    Booklet(Arc<Adventure>),
    Sign,
    Table(OwnTable),
}

impl Page {
    pub const AAID_SCREEN: [Self; 2] = [Self::ChecksAndFights, Self::MagicAndMoney];

    pub fn booklet(collection: &Collection, id: Id) -> Vec<Self> {
        Vec::from_iter(Adventure::open(collection, id).map(|adventure| Self::Booklet(adventure.into())))
    }

    pub fn sheets(characters: Creatures, layout: Layout) -> Vec<Self> {
        let fits = if layout == Layout::Quarters { fits_a_quarter } else { |_: &Creature| false };
        Self::deal(characters, fits, 4, Self::QuarterSheets, Self::Sheet)
    }

    pub fn monsters(monsters: Creatures) -> Vec<Self> {
        Self::deal(monsters, fits_a_card, 6, Self::MonsterCards, Self::Monster)
    }

    /// Cards first. Whoever is too much for a card gets a page, so that no word is lost.
    fn deal(
        creatures: Creatures,
        fits: fn(&Creature) -> bool,
        to_a_page: usize,
        cards: fn(Creatures) -> Self,
        whole: fn(Arc<Creature>) -> Self,
    ) -> Vec<Self> {
        let (small, large): (Creatures, Creatures) = creatures.into_iter().partition(|who| fits(who));
        small.chunks(to_a_page).map(|hand| cards(hand.into())).chain(large.into_iter().map(whole)).collect()
    }

    pub fn spells(spells: &[Spell]) -> Vec<Self> {
        spells.chunks(9).map(|hand| Self::SpellCards(hand.into())).collect()
    }

    pub fn map(name: &str, map: &Map, tokens: &[Token]) -> Vec<Self> {
        let sheets = sheets_of(map).into_iter().map(|part| Self::MapSheet(name.into(), map.clone(), part));
        sheets.chain(tokens.chunks(TOKENS_A_PAGE).map(|hand| Self::Tokens(hand.into()))).collect()
    }

    pub fn party(party: Creatures) -> Vec<Self> {
        if party.is_empty() { Vec::new() } else { vec![Self::Party(party)] }
    }

    /// There is no sign for an app with no address.
    pub fn sign() -> Vec<Self> {
        if address().is_empty() { Vec::new() } else { vec![Self::Sign] }
    }

    pub fn draw(&self, world: &Arc<World>) -> AnyView {
        let (game, house) = (&world.game, world.game.house);
        let sheet = |who: &Arc<Creature>, class| view! { <PaperSheet who=who.clone() house class /> }.into_any();
        let monster = |who: &Arc<Creature>, class| view! { <PaperMonster who=who.clone() class /> }.into_any();
        let cut_out = |class, across, cards: Vec<AnyView>| view! { <CutOut class across cards /> }.into_any();
        match self {
            Self::Sheet(who) => sheet(who, "print-page"),
            Self::QuarterSheets(hand) => cut_out("print-quarters", 2, hand.iter().map(|who| sheet(who, "")).collect()),
            Self::BlankSheet => view! { <BlankSheet /> }.into_any(),
            Self::Party(party) => view! { <PartySummary party=party.clone() game=&game.name /> }.into_any(),
            Self::SpellCards(hand) => cut_out(
                "print-spells",
                3,
                hand.iter().map(|&spell| view! { <PaperSpell spell /> }.into_any()).collect(),
            ),
            Self::Monster(who) => monster(who, "print-page"),
            Self::MonsterCards(hand) => cut_out("print-monsters", 2, hand.iter().map(|who| monster(who, "")).collect()),
            Self::Fight => view! { <EncounterSheet game=game.clone() title="The Fight" notes="" /> }.into_any(),
            Self::Encounter(plan) => {
                view! { <EncounterSheet game=plan.rehearsal(game) title=plan.called() notes=&plan.notes /> }.into_any()
            }
            Self::MapSheet(title, map, part) => {
                view! { <MapSheet map=map.clone() title=title.clone() part=*part /> }.into_any()
            }
            Self::Tokens(tokens) => view! { <TokenSheet tokens=tokens.clone() /> }.into_any(),
            Self::ChecksAndFights => view! { <ChecksAndFights /> }.into_any(),
            Self::MagicAndMoney => view! { <MagicAndMoney world=world.clone() /> }.into_any(),
            Self::Booklet(adventure) => view! { <Booklet adventure=adventure.clone() /> }.into_any(),
            Self::Table(table) => view! { <OwnTablePage table=table.clone() /> }.into_any(),
            Self::Sign => view! { <TableSign /> }.into_any(),
        }
    }
}
