//! The character sheet, made for a pencil. A quarter-page one is the same sheet in smaller type.

use std::sync::Arc;

use d4::dice::percent;
use d4::game::parcel::Parcel;
use d4::rules::check::{Check, DIFFICULTIES};
use d4::rules::creature::{Creature, STARTING_COMBAT_DICE};
use d4::rules::house::HouseRules;
use d4::rules::item::{ArmorSlot, Stock};
use d4::rules::listing::chance_to_pass;
use d4::rules::spell::SPELL_LIMIT;
use d4::rules::stat::Stat;
use d4::save::qr::Qr;
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::parts::*;
use super::sheet_sections::{CastBoxes, armor, equipment, health, skills, spells, weapons};
use crate::widgets::{PaperFace, QrCode};

/// A longer name is set smaller.
const SHORT_NAME: usize = 26;
/// Any new character is within this.
const QUARTER_LINES: usize = 20;
/// A longer sheet may run on to another page.
const PAGE_LINES: usize = 36;

pub fn fits_a_quarter(who: &Creature) -> bool {
    length(who) <= QUARTER_LINES
}

/// How much there is to say, roughly in lines of one column.
fn length(who: &Creature) -> usize {
    let mut lines = 2 * (who.skills.len() + who.spells.len() + who.statuses.len()) + who.max_hp as usize / 20;
    lines += who.name.len() / 40
        + who.player.len() / 20
        + who.notes.lines().count()
        + who.notes.len() / 40
        + 2 * usize::from(who.is_dead());
    for item in &who.gear {
        lines += 1 + item.name.len() / 40 + 2 * usize::from(item.weapon().is_some());
        lines += item.stock().map_or(0, |stock| stock.full as usize / 30);
    }
    lines
}

#[component]
pub fn PaperSheet(who: Arc<Creature>, house: HouseRules, class: &'static str) -> impl IntoView {
    // Paper outlasts a status, so the numbers are those of a good day.
    let rested = &Creature { statuses: Vec::new(), hp: who.max_hp, ..Creature::clone(&who) };
    let code = Qr::of(&Parcel::of(&[&who]), &address());
    let caption = match &code {
        None => "Too much for a QR code. Share a link instead.",
        Some(code) if code.without_notes => "Scan to play on a phone. The notes are left out.",
        Some(_) if address().is_empty() => "Scan this inside d4 Table.",
        Some(_) => "Scan to play on a phone.",
    };
    let next = who.next_level_at().map(|exp| format!(" of {}", words::grouped(exp))).unwrap_or_default();
    let figures = [
        who.combat_dice.to_string(),
        format!("{} ft", rested.movement()),
        words::grouped(who.gold),
        words::grouped(who.exp) + &next,
    ];
    let casts = who.has_magic();
    let fighting = [health(&who), armor(&who), weapons(rested, house)];
    let others = (equipment(&who), skills(rested), casts.then(|| spells(rested)));
    // Columns balance a long sheet better, where the browser prints them.
    let parts = match fits_a_quarter(&who) {
        true => view! {
            <Halves>
                <div>{fighting}</div>
                <div>{others}</div>
            </Halves>
        }
        .into_any(),
        false => view! { <div class="print-columns">{fighting} {others}</div> }.into_any(),
    };
    let flow = if length(&who) > PAGE_LINES { "print-long" } else { "" };
    view! {
        <div class=format!("print-sheet {class} {flow}")>
            <SheetHead who=Some(who.clone()) code caption />
            <SheetBody figures notes=&who.notes>
                {parts}
            </SheetBody>
        </div>
    }
}

#[component]
pub fn BlankSheet() -> impl IntoView {
    let code = Some(address()).filter(|address| !address.is_empty()).and_then(|address| Qr::new(&address));
    let caption = if code.is_some() { "Or let a phone roll one." } else { "" };
    let figures = [STARTING_COMBAT_DICE.to_string(), String::new(), String::new(), String::new()];
    let piece = |slot: ArmorSlot| {
        view! {
            <Gap label=slot.to_string() />
            <Boxes stock=Stock::new(20) />
        }
    };
    view! {
        <div class="print-sheet print-page">
            <SheetHead who=None code caption />
            <SheetBody figures notes="">
                <Halves>
                    <div>
                        <Headed title="Hit Points">
                            <Gap label="Maximum" />
                            <Boxes stock=Stock::new(40) />
                        </Headed>
                        <Headed title="Armor">{ArmorSlot::iter().take(4).map(piece).collect_view()}</Headed>
                        <Headed title="Weapons">
                            <Gaps count=2 />
                            <p>"Ammunition "<Boxes stock=Stock::new(25) /></p>
                        </Headed>
                        <Headed title="Equipment">
                            <Gaps count=4 />
                        </Headed>
                    </div>
                    <div>
                        <Headed title="Skills">
                            <Gaps count=3 />
                        </Headed>
                        <Headed title="Spells">
                            <CastBoxes stock=Stock::new(SPELL_LIMIT) />
                            <Gaps count=2 />
                        </Headed>
                        <PaperListing listing=chance_to_pass() />
                    </div>
                </Halves>
            </SheetBody>
        </div>
    }
}

/// The name, the stats with their chances, and the code. With nobody, it is left to be filled in.
#[component]
fn SheetHead(who: Option<Arc<Creature>>, code: Option<Qr>, caption: &'static str) -> impl IntoView {
    let by_difficulty =
        |line: &dyn Fn(i32) -> String| Vec::from_iter((1..=DIFFICULTIES.len() as i32).map(line)).join("\n");
    let column = |stat: Stat| {
        let number = who.as_ref().map(|who| who.stat(stat));
        let chances = number.map(|rating| by_difficulty(&|dice| percent(Check::new(stat, dice).chance_for(rating))));
        view! {
            <div>
                <Triangle number />
                <b>{stat.short()}</b>
                {chances}
            </div>
        }
    };
    let player = who.as_ref().is_none_or(|who| who.player.trim().is_empty()).then(|| view! { <Gap label="Player" /> });
    let (name, billing, key) = match &who {
        Some(who) => {
            let (name, class) = (who.called().to_owned(), if who.called().len() > SHORT_NAME { "long" } else { "" });
            let key = view! {
                <div class="print-key">
                    <b>"Chance"</b>
                    {by_difficulty(&|dice| format!("{dice}d4"))}
                </div>
            };
            (
                view! { <h2 class=class>{name}</h2> }.into_any(),
                view! { <p>{who.billing_with_player()}</p> }.into_any(),
                Some(key),
            )
        }
        None => (view! { <Gap label="Name" /> }.into_any(), view! { <Gap label="Race and level" /> }.into_any(), None),
    };
    view! {
        <div class="print-head">
            <div>
                <div class="print-named">
                    {who.as_ref().map(|who| view! { <PaperFace of=who.likeness() /> })}
                    <div>{name}<div class="print-billing">{billing}{player}</div></div>
                </div>
                <div class="print-stats">{key}{Stat::iter().map(column).collect_view()}</div>
            </div>
            <div class="print-code">{code.map(|code| view! { <QrCode code /> })}{caption}</div>
        </div>
    }
}

/// All below the head.
#[component]
fn SheetBody(
    /// Combat Dice, speed, gold and EXP.
    figures: [String; 4],
    #[prop(into)] notes: String,
    children: Children,
) -> impl IntoView {
    let figure = |(name, value): (&'static str, String)| view! { <p>{name}<b>{value}</b></p> };
    let figures = ["Combat Dice", "Move", "Gold", "EXP"].into_iter().zip(figures).map(figure).collect_view();
    let class = if notes.trim().is_empty() { "print-notes bare" } else { "print-notes" };
    view! {
        <div class="print-figures">{figures}</div>
        {children()}
        <div class=class>
            <h3>"Notes"</h3>
            <Paragraphs text=notes />
            <Ruled />
        </div>
        <div class="print-foot">
            <Reminder />
            <Credit />
        </div>
    }
}
