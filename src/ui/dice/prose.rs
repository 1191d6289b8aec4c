//! Dice in running text, which roll where they stand.

use std::rc::Rc;

use d4::dice::find_dice;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::rolls::{self, Rolled};
use crate::browser::page;
use crate::ui::kit::{El, el, notice};

const BUBBLE_MILLISECONDS: i32 = 4_000;

/// Text in which every dice expression rolls when tapped.
pub fn prose(text: &str) -> El {
    let (mut all, mut done) = (el("span"), 0);
    for dice in find_dice(text) {
        all = all.text(&text[done..dice.start]).child(tappable(&text[dice.clone()]));
        done = dice.end;
    }
    all.text(&text[done..])
}

/// A hint whose dice roll.
pub fn remark(text: &str) -> El {
    el("p.hint").child(prose(text))
}

/// A `<button>` could not wrap with its sentence or keep to its line height.
fn tappable(text: &str) -> El {
    let dice = el("a.tap-dice").attr("role", "button").attr("tabindex", "0").attr("title", "Roll it").text(text);
    dice.on("click", roll).on("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|press| matches!(&*press.key(), "Enter" | " ")) {
            roll(event);
        }
    })
}

fn roll(event: Event) {
    event.prevent_default();
    event.stop_propagation();
    let Some(tapped) = event.current_target().map(JsCast::unchecked_into::<Element>) else { return };
    let text = tapped.text_content().unwrap_or_default();
    let show = move |rolled: &Rolled| {
        rolls::toast(rolled);
        let (tapped, serial) = (tapped.clone(), rolled.serial.to_string());
        _ = tapped.set_attribute("data-total", &rolled.outcomes[0].total.to_string());
        _ = tapped.set_attribute("data-roll", &serial);
        page::after(BUBBLE_MILLISECONDS, move || {
            if tapped.get_attribute("data-roll") == Some(serial) {
                _ = tapped.remove_attribute("data-total");
            }
        });
    };
    rolls::roll(&text, Rc::new(show), |fault| notice::problem(fault.to_string()));
}
