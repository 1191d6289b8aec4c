//! Creatures in rows: the party summary and the encounter sheet.

use std::sync::Arc;

use d4::game::{Game, particulars};
use d4::rules::creature::Creature;
use d4::rules::item::Stock;
use d4::rules::stat::Stat;
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::cards::BriefMonster;
use super::parts::*;
use crate::widgets::{MapPicture, Mark, Token};

/// A larger party gets one line each, to stay on one page.
const DETAILED_PARTY: usize = 10;
const ROUND_BOXES: u32 = 30;

#[component]
pub fn PartySummary(party: Vec<Arc<Creature>>, #[prop(into)] game: String) -> impl IntoView {
    let row = |who: &Arc<Creature>| {
        let earnings = [("Gold", words::grouped(who.gold)), ("EXP", words::grouped(who.exp))];
        let lists = particulars::lists(who).into_iter().chain(earnings);
        let lists = lists.filter(|(_, text)| party.len() <= DETAILED_PARTY && !text.is_empty());
        let details = lists.map(|(lead, text)| view! { <Lead lead text /> }.into_any()).collect();
        view! { <LineUpRow who=who.clone() name=who.called() aside=who.billing_with_player() details /> }.into_any()
    };
    let rows = party.iter().map(row).collect();
    let subtitle = format!("{game} · {}", words::count(party.len() as u32, "character"));
    view! {
        <TitledPage class="print-party" title="The Party" subtitle>
            <LineUpTable rows />
            <Ruled />
        </TitledPage>
    }
}

#[component]
pub fn EncounterSheet(game: Game, #[prop(into)] title: String, #[prop(into)] notes: String) -> impl IntoView {
    let (mut rows, mut kinds) = (Vec::new(), Vec::<Creature>::new());
    for (combatant, seat) in game.order().iter().zip(1..) {
        let Ok(who) = game.creature(combatant.id) else { continue };
        let mut aside = vec![combatant.side.to_string()];
        aside.extend(combatant.exit.map(|exit| exit.to_string()));
        let marks = [(who.is_dead(), "Dead"), (combatant.secret, "Secret"), (game.is_turn_of(who.id), "Acting")];
        aside.extend(marks.into_iter().filter(|&(is_so, _)| is_so).map(|(_, word)| word.into()));
        let (name, aside) = (format!("{seat}. {}", who.called()), aside.join(", "));
        rows.push(view! { <LineUpRow who=who.clone().into() name aside details=to_tick(who) /> }.into_any());
        kinds.extend(stat_block(who).filter(|block| !kinds.iter().any(|other| reads_alike(block, other))));
    }
    let rounds = Stock { left: ROUND_BOXES.saturating_sub(game.round().saturating_sub(1)), full: ROUND_BOXES };
    let map = game.board().map(|board| {
        let tokens = Token::all_in(&game, None).into_iter().map(|token| Token { is_on_paper: true, ..token }).collect();
        view! { <MapPicture map=board.map.clone() tokens marks=Mark::all_in(&game) /> }
    });
    let blocks = kinds.into_iter().map(|who| view! { <BriefMonster who=who.into() /> }).collect_view();
    view! {
        <TitledPage
            class="print-encounter print-long"
            title
            subtitle="In turn order: highest Vitality first, with ties already rolled."
        >
            <Paragraphs text=notes />
            <Lead lead="Rounds" stock=Some(rounds) />
            <LineUpTable rows />
            <div class="print-columns">{map} {blocks}</div>
        </TitledPage>
    }
}

fn to_tick(who: &Creature) -> Vec<AnyView> {
    let [.., (_, statuses)] = particulars::lists(who);
    let stocks = [("Armor", who.armor_hits()), ("HP", hit_points(who))].into_iter().filter(|(_, stock)| stock.full > 0);
    let boxes = stocks.map(|(lead, stock)| view! { <Lead lead stock=Some(stock) /> }.into_any());
    boxes.chain([view! { <p>{statuses}</p> }.into_any()]).collect()
}

/// What Goblin 1 and Goblin 2 share. Their statuses are in their rows.
fn stat_block(who: &Creature) -> Option<Creature> {
    let kind = &who.monster.as_ref()?.kind;
    let name = if kind.is_empty() { who.called() } else { kind };
    Some(Creature { name: name.into(), statuses: Vec::new(), ..who.clone() })
}

fn reads_alike(one: &Creature, other: &Creature) -> bool {
    one.name == other.name && one.stats == other.stats && one.stat_lines() == other.stat_lines()
}

#[component]
fn LineUpTable(rows: Vec<AnyView>) -> impl IntoView {
    let heads =
        ["Name", "HP", "Armor", "Combat Dice", "Move"].into_iter().chain(Stat::iter().map(Stat::short)).collect();
    view! {
        <table class="print-line-up">
            <thead>
                <HeadRow heads />
            </thead>
            {rows}
        </table>
    }
}

/// The numbers in a row, and any `details` below them.
#[component]
fn LineUpRow(who: Arc<Creature>, #[prop(into)] name: String, aside: String, details: Vec<AnyView>) -> impl IntoView {
    let armor = who.armor_hits();
    let shares = [format!("{}/{}", words::number(who.hp), who.max_hp), format!("{}/{}", armor.left, armor.full)];
    let numbers = [who.combat_dice, who.movement()].into_iter().chain(Stat::iter().map(|stat| who.stat(stat)));
    let cells = shares.into_iter().chain(numbers.map(|number| number.to_string()));
    let details = (!details.is_empty()).then(|| {
        view! {
            <tr>
                <td class="print-details" colspan="11">
                    {details}
                </td>
            </tr>
        }
    });
    view! {
        <tbody>
            <tr>
                <td>
                    <Lead lead=name text=aside />
                </td>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
            {details}
        </tbody>
    }
}
