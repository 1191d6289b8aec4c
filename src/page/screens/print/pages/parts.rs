//! What the printouts are made of. Everything is a line or a letter, since printers drop backgrounds.

use d4::rules::creature::Creature;
use d4::rules::item::Stock;
use d4::rules::listing::Listing;
use leptos::prelude::*;

use crate::browser::page;

/// Nobody would tick more boxes than this, so a larger number gets a line to write on.
const MOST_BOXES: u32 = 100;

/// What links begin with. It is empty in a single file that was built with no public address.
pub fn address() -> String {
    page::fact("data-address")
}

/// A page under a heading.
#[component]
pub fn TitledPage(
    class: &'static str,
    #[prop(into)] title: String,
    #[prop(into)] subtitle: String,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("print-page {class}")>
            <div class="print-masthead">
                <Triangle number=Some(4) />
                <div>
                    <h2>{title}</h2>
                    <p>{subtitle}</p>
                </div>
            </div>
            {children()}
        </div>
    }
}

/// Two columns, each a `div` of its own, since Safari prints CSS columns as one.
#[component]
pub fn Halves(children: Children) -> impl IntoView {
    view! { <div class="print-halves">{children()}</div> }
}

/// A part of a page, under a small heading.
#[component]
pub fn Headed(#[prop(into)] title: String, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=format!("print-part {class}")>
            <h3>{title}</h3>
            {children()}
        </div>
    }
}

/// A paragraph with a bold lead.
#[component]
pub fn Lead(
    #[prop(into)] lead: String,
    #[prop(optional, into)] text: String,
    /// Boxes to end it with.
    #[prop(optional_no_strip)]
    stock: Option<Stock>,
) -> impl IntoView {
    view! {
        <p>
            <b>{lead}</b>
            {format!(" {text} ")}
            {stock.map(|stock| view! { <Boxes stock /> })}
        </p>
    }
}

/// A paragraph for each line that has words, so that a run of empty ones cannot make a blank page.
#[component]
pub fn Paragraphs(#[prop(into)] text: String) -> impl IntoView {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| view! { <p>{line.to_owned()}</p> });
    view! { <div class="print-prose">{lines.collect_view()}</div> }
}

/// A d4 that shows this number, or has room for one.
#[component]
pub fn Triangle(number: Option<i32>) -> impl IntoView {
    view! {
        <svg class="print-d4" viewBox="0 0 44 40">
            <path d="M22 2l20 36H2z" />
            <text x="22" y="33">
                {number.map(|number| number.to_string())}
            </text>
        </svg>
    }
}

/// Ruled lines that fill whatever room is left.
#[component]
pub fn Ruled() -> impl IntoView {
    view! {
        <div class="print-ruled">
            <svg viewBox="0 0 1 125" preserveAspectRatio="xMinYMin">
                <path d=format!("M0 0{}", "m0 3h999m-999 0".repeat(40)) />
            </svg>
        </div>
    }
}

/// A line to write on.
#[component]
pub fn Gap(#[prop(optional, into)] label: String) -> impl IntoView {
    view! { <p class="print-gap">{label}</p> }
}

#[component]
pub fn Gaps(count: u32) -> impl IntoView {
    (0..count).map(|_| view! { <Gap /> }).collect_view()
}

/// Boxes in fives, with those that are spent crossed out.
#[component]
pub fn Boxes(stock: Stock) -> impl IntoView {
    let Stock { left, full } = stock;
    if full > MOST_BOXES {
        return view! { <Gap label=format!("{left} of {full}, now") /> }.into_any();
    }
    let five = |first: u32| {
        let places = first..full.min(first + 5);
        let frame = format!("0 0 {} 11", 11 * places.len());
        let strokes =
            places.map(|place| if place + left < full { "h9v9h-9zl9 9m0-9l-9 9m11-9" } else { "h9v9h-9zm11 0" });
        view! {
            <svg viewBox=frame>
                <path d=format!("M1 1{}", String::from_iter(strokes)) />
            </svg>
        }
    };
    view! { <span class="print-boxes">{(0..full).step_by(5).map(five).collect_view()}</span> }.into_any()
}

pub fn hit_points(who: &Creature) -> Stock {
    Stock { left: who.hp.max(0) as u32, full: who.max_hp as u32 }
}

#[component]
pub fn Credit(#[prop(optional)] more: &'static str) -> impl IntoView {
    view! { <p class="print-credit">{format!("The d4 System is by Chris Sansburn. Printed with d4 Table. {more}")}</p> }
}

/// Paragraphs of fixed words, each with its lead.
#[component]
pub fn Leads(lines: &'static [(&'static str, &'static str)]) -> impl IntoView {
    lines.iter().map(|&(lead, text)| view! { <Lead lead text /> }).collect_view()
}

/// The whole game in three lines.
#[component]
pub fn Reminder() -> impl IntoView {
    let lines = &[
        ("Check:", "roll as many d4 as the Difficulty. Your stat or less passes, so low is good."),
        ("Turn:", "move, and do one thing. To attack, check Com with the target's Combat Dice."),
        ("Damage:", "armor first, then HP. At 0 HP you fight on. Below 0, roll a new character."),
    ];
    view! {
        <div class="print-reminder">
            <Leads lines />
        </div>
    }
}

#[component]
pub fn HeadRow(heads: Vec<&'static str>) -> impl IntoView {
    view! { <tr>{heads.into_iter().map(|head| view! { <th>{head}</th> }).collect_view()}</tr> }
}

#[component]
pub fn PaperTable(heads: &'static [&'static str], rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    view! {
        <table>
            <HeadRow heads=heads.into() />
            {rows.into_iter().map(row).collect_view()}
        </table>
    }
}

/// A table of the rulebook.
#[component]
pub fn PaperListing(
    listing: Listing,
    /// With the roll that gives each row.
    #[prop(optional)]
    numbered: bool,
) -> impl IntoView {
    let (Listing { name, dice, heads, mut rows, .. }, mut title) = (listing, String::new());
    if let Some(dice) = dice.filter(|_| numbered) {
        title = format!(" ({dice})");
        rows.iter_mut().zip(dice.min()..).for_each(|(cells, total)| cells[0] = format!("{total}. {}", cells[0]));
    }
    view! {
        <Headed title=format!("{name}{title}")>
            <PaperTable heads rows />
        </Headed>
    }
}

/// A page of cards between cut lines.
#[component]
pub fn CutOut(class: &'static str, across: usize, cards: Vec<AnyView>) -> impl IntoView {
    let (strips, mut cards) = (cards.len().div_ceil(across), cards.into_iter());
    let strip = |_| view! { <div class="print-strip">{cards.by_ref().take(across).collect_view()}</div> };
    let strips = (0..strips).map(strip).collect_view();
    view! { <div class=format!("print-page print-cards {class}")>{strips}</div> }
}
