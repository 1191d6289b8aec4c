//! The sender's side: a QR code, a link, the share sheet or a file.

use d4::Id;
use d4::game::parcel::Parcel;
use d4::save::link;
use d4::save::qr::Qr;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::browser::{handover, page};
use crate::ui::kit::*;
use crate::ui::{app, settings};

pub fn open_for_character(id: Id) {
    match app::world().game.creature(id) {
        Ok(who) if who.is_character() => open(Parcel::of(&[who])),
        Ok(monster) => open(Parcel::of_monster(monster)),
        Err(gone) => notice::problem(gone.to_string()),
    }
}

pub fn open_for_party() {
    open(Parcel::of(&app::world().game.party()));
}

pub fn open_for_kept(id: Id) {
    if let Ok(parcel) = Parcel::of_kept(&app::world().collection, id) {
        open(parcel);
    }
}

pub fn open(parcel: Parcel) {
    let address = super::address();
    let (link, code) = (link::to(&address, &parcel), Qr::of(&parcel, &address));
    dialog::open(&format!("Share {}", parcel.name()), move || {
        let advice = match (&link, &code) {
            (Err(too_big), _) => too_big.to_string(),
            (_, None) => "That is too much for a QR code. Send the link or a file.".into(),
            (_, Some(code)) if code.without_notes => "The QR code leaves the notes out. The link has them.".into(),
            _ if address.is_empty() => "Scan or paste this code in d4 Table: Characters, then Other ways.".into(),
            _ => "Point a phone's camera at it, or send the link. Nothing is uploaded.".into(),
        };
        let text = link.clone().unwrap_or_default();
        let field = el("input.share-link").flag("readonly", true).value(text.clone()).on("focus", |_| select_link());
        let (copied, filed) = (text.clone(), parcel.clone());
        let ways = el(".row even").with([
            action(Icon::COPY, if address.is_empty() { "Copy code" } else { "Copy link" }, move || {
                handover::copy(&copied, report_copy)
            })
            .class("primary")
            .only_if(link.is_ok()),
            action(Icon::SHARE, "Send…", move || handover::share(&text)).only_if(link.is_ok() && handover::can_share()),
            action(Icon::DOWNLOAD, "Save as a file", move || settings::save_parcel(&filed)),
        ]);
        el(".stack share").with([
            code.as_ref().map(super::qr).into(),
            hint(&advice),
            labelled("Link", field).only_if(link.is_ok()),
            ways,
        ])
    });
}

fn select_link() {
    if let Some(field) = page::find(".share-link") {
        page::focus(&field);
        field.unchecked_ref::<HtmlInputElement>().select();
    }
}

fn report_copy(copied: bool) {
    if !copied {
        select_link();
    }
    notice::toast(if copied {
        "Copied."
    } else {
        "This browser keeps its clipboard to itself. The link is selected for you to copy."
    });
}
