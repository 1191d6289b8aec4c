//! The Print screen: what to print, its options, and a preview of one page at a time.

use super::{Page, aaid, adventure, cards, line_up, one, picks, pregens, print_page, sheet};
use crate::ui::kit::*;
use crate::ui::{app, share};

const COMPACT: &str = "four to a page";

state! {
    ZOOMED: bool = false;
    /// The printout being leafed through, and the page reached.
    SHOWN: (&'static str, usize) = ("", 0);
}

struct Printout {
    /// What follows `#/print/`.
    path: &'static str,
    name: &'static str,
    about: &'static str,
    controls: fn() -> El,
    pages: fn() -> Vec<Page>,
    /// What to do when there are no pages.
    advice: &'static str,
}

const FIXED: Printout =
    Printout { path: "", name: "", about: "", controls: || El::NONE, pages: Vec::new, advice: "Tick at least one." };
const NOBODY: &str = "Nobody to print. Tick someone, or roll a character on the Characters screen.";

#[rustfmt::skip]
static PRINTOUTS: [Printout; 10] = [
    Printout { path: "pregens", name: "Pregens", about: "Fresh characters to hand out, each with a QR code.",
        controls: || stack([pregens::controls(), layout()]),
        pages: || sheet::pages(pregens::rolled(), is_compact()),
        advice: "Roll some pregens, and their sheets appear here." },
    Printout { path: "characters", name: "Sheets", about: "The characters of this game, as they stand.",
        controls: || stack([character_picker(), layout()]),
        pages: || sheet::pages(picks::ticked(picks::characters()), is_compact()),
        advice: NOBODY },
    Printout { path: "blank", name: "Blank sheet", about: "For people who brought their own dice.",
        pages: || one(sheet::blank), ..FIXED },
    Printout { path: "party", name: "Party summary", about: "Everyone's numbers on one page.",
        controls: character_picker,
        pages: || line_up::party(picks::ticked(picks::characters())),
        advice: NOBODY },
    Printout { path: "spells", name: "Spell cards", about: "Nine to a page, with the chance of casting each.",
        controls: picks::spell_picker,
        pages: || cards::spells(&picks::spells()), ..FIXED },
    Printout { path: "monsters", name: "Monster cards", about: "Six to a page. A long-winded monster gets a page to itself.",
        controls: || picks::creature_picker("monsters", &picks::monsters()),
        pages: || cards::monsters(picks::ticked(picks::monsters())), ..FIXED },
    Printout { path: "encounter", name: "Encounter sheet", about: "The party and its foes in turn order, with boxes to tick.",
        controls: picks::encounter_picker,
        pages: picks::encounter, ..FIXED },
    Printout { path: "screen", name: "AAID screen", about: "The rules and tables on two pages, to hide behind.",
        pages: aaid::screen, ..FIXED },
    Printout { path: "adventure", name: "Adventure", about: "The one-shot and its cast, on two pages.",
        pages: adventure::pages, ..FIXED },
    Printout { path: "sign", name: "Table sign", about: "Gets the app on to players' phones while they still have signal.",
        pages: aaid::sign,
        advice: "This copy has no web address to put on a sign. Print it from the website.", ..FIXED },
];

fn printout(path: &str) -> &'static Printout {
    PRINTOUTS.iter().find(|printout| printout.path == path).unwrap_or(&PRINTOUTS[0])
}

pub fn pages(path: &str) -> Vec<Page> {
    (printout(path).pages)()
}

fn character_picker() -> El {
    picks::creature_picker("characters", &picks::characters())
}

fn is_compact() -> bool {
    !app::preference(COMPACT).is_empty()
}

fn layout() -> El {
    stack([
        choice("Layout", &["One to a page", "Four to a page"], is_compact().into(), |place| {
            app::set_preference(COMPACT, ["", "yes"][place])
        }),
        hint("Anyone with too much for a quarter page gets a whole one.").only_if(is_compact()),
    ])
}

pub fn view(rest: &str) -> El {
    let chosen = printout(rest);
    let tab = |other: &Printout| {
        link(&["print/", other.path].concat(), other.name).flag("aria-current", other.path == chosen.path)
    };
    let pages = (chosen.pages)();
    let has_codes = matches!(chosen.path, "pregens" | "characters" | "blank" | "sign");
    let warning =
        hint("QR codes lead to this computer, which phones cannot reach. Print from the website to hand them out.");
    let options = panel(chosen.name).with([
        hint(chosen.about),
        (chosen.controls)(),
        action(Icon::PRINT, "Print", print_page).class("primary").only_if(!pages.is_empty()),
        warning.only_if(has_codes && aaid::is_private(&share::address())),
    ]);
    screen("Print", El::NONE).with([
        el("nav.print-tabs").label("Printouts").with(PRINTOUTS.iter().map(tab)),
        el(".print-desk").with([options, preview(chosen, &pages)]),
    ])
}

fn preview(printout: &Printout, pages: &[Page]) -> El {
    let (path, count) = (printout.path, pages.len());
    if count == 0 {
        return empty(Icon::PRINT, printout.advice);
    }
    let (leafed, reached) = SHOWN.get();
    let shown = if leafed == path && reached < count { reached } else { 0 };
    let turn =
        |name, by| icon_button(Icon::BACK, name, move || SHOWN.set((path, (shown + by) % count))).only_if(count > 1);
    let zoomed = ZOOMED.get();
    let tools = row([
        turn("Previous page", count - 1),
        el("span").attr("role", "status").child(format!("Page {} of {count}", shown + 1)),
        turn("Next page", 1).class("print-next"),
        action(Icon::SEARCH, "Zoom", move || ZOOMED.set(!zoomed)).pressed(zoomed).class("print-zoom"),
    ]);
    let glass = el("section.print-preview").label("Preview").attr("tabindex", "0").class_if(zoomed, "zoomed");
    stack([tools, glass.child(pages[shown]())])
}
