//! One rule explained, and the names that open it.

use d4::reference::{Article, Piece, Ruling, book, pieces, slug};
use d4::rules::house::HouseRules;

use super::{rows, tables};
use crate::browser::page;
use crate::ui::kit::*;
use crate::ui::{app, dice};

pub fn path(name: &str) -> String {
    format!("rules/{}", slug(name))
}

/// The name of a rule, skill, status, item or spell, which opens its explanation. Any other name is plain text.
pub fn term(name: &str) -> El {
    // The span keeps the link inline, wherever it is put.
    el("span").child(term_for(name, name))
}

/// A line such as "Club (2 damage, leaves you Dazed), Dodge", with every name in it a [`term`] and its dice tappable.
pub fn terms(line: &str) -> El {
    let (mut all, mut done) = (el("span"), 0);
    for name in book().names_in(line) {
        all = all.child(dice::prose(&line[done..name.start])).child(term(&line[name.clone()]));
        done = name.end;
    }
    all.child(dice::prose(&line[done..]))
}

fn term_for(words: &str, name: &str) -> El {
    let Some(article) = book().article(name) else { return words.to_owned().into() };
    link(&path(article.name), words.to_owned()).class("term").attr("aria-haspopup", "dialog").on(
        "click",
        move |event| {
            if !page::wants_new_tab(&event) {
                event.prevent_default();
                event.stop_propagation();
                explain(article.name);
            }
        },
    )
}

/// Opens an explanation over whatever is showing.
pub fn explain(name: &str) {
    let Some(article) = book().article(name) else { return };
    dialog::open(article.name, move || {
        let more = link(&path(article.name), "Open in the rules").class("button quiet").on_tap(dialog::close_all);
        body(article).child(row([more]))
    });
}

fn paragraph(tag: &'static str, text: &str, house: &HouseRules) -> El {
    let mut all = el(tag);
    for piece in pieces(text, house) {
        all = all.child(match piece {
            Piece::Words(words) => dice::prose(words),
            Piece::Bold(words) => el("b").text(words),
            Piece::Link { words, article } => term_for(words, article),
        });
    }
    all
}

fn ruling(ruling: &Ruling, house: &HouseRules) -> El {
    let in_force = ruling.setting().map(|setting| {
        let change = link("settings", "Change").on_tap(dialog::close_all);
        el("p")
            .child(format!(
                "This game: {}. ",
                setting.options(*house).get(setting.in_force(*house)).map_or("One of your own", |option| option.0)
            ))
            .child(change)
    });
    el(".ruling").with([
        el("p").with([
            tag("Our ruling").class("ours"),
            el("b").child(format!(" {}. ", ruling.topic)),
            ruling.text.into(),
        ]),
        el("p.hint").child(format!("Why: {}", ruling.why)),
        in_force.into(),
    ])
}

/// Everything but the heading, as it reads under the open game's house rules.
pub fn body(article: &'static Article) -> El {
    let house = &app::world().game.house;
    let (mut body, mut steps, mut buttons) = (el(".stack article"), Vec::new(), el(".row"));
    for text in &article.paragraphs {
        match text.as_bytes() {
            [b'1'..=b'9', b'.', b' ', ..] => steps.push(el("li").child(paragraph("p", &text[3..], house))),
            _ => body = body.child(paragraph("p", text, house)),
        }
    }
    body = body.child((!steps.is_empty()).then(|| el("ol.article-steps").with(steps)));
    for &listing in &article.tables {
        if listing.dice.is_some() {
            buttons = buttons.child(action(Icon::TABLE, listing.name, move || tables::open(listing)));
        } else {
            body = body.child(rows::grid(listing));
        }
    }
    body.child(buttons).with(article.rulings.iter().map(|ours| ruling(ours, house)))
}
