//! The latest rolls on this device, each of which can be made again.

use d4::dice::history;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Fold, Glyph, Hint, Icon, Look, Panel, Show};
use crate::widgets::{Tray, past_rolls, set_past_rolls};

/// Older rolls are behind a fold.
const RECENT: usize = 5;

#[component]
pub fn PastRolls(tray: Tray) -> impl IntoView {
    let app = use_app();
    let (past, cleared) = (Memo::new(move |_| past_rolls(app)), RwSignal::new(String::new()));
    let list = move |from: usize, most: usize| {
        let item = move |(told, text): (&str, &str)| view! { <PastRoll tray told text /> };
        let items = move || history::recall(&past.read()).skip(from).take(most).map(item).collect_view();
        view! { <ol class="items">{items}</ol> }
    };
    let has_earlier = move || history::recall(&past.read()).nth(RECENT).is_some();
    // One button clears it and brings it back.
    let swap = move || {
        let before = past.get();
        set_past_rolls(app, &if before.is_empty() { cleared.get() } else { String::new() });
        cleared.set(before);
    };
    view! {
        <Panel title="History">
            <Show when=move || past.read().is_empty()>
                <Hint>"Your rolls will be listed here. Tap one to make it again."</Hint>
            </Show>
            {list(0, RECENT)}
            <Show when=has_earlier>
                <Fold summary=|| "Earlier">{list(RECENT, usize::MAX)}</Fold>
            </Show>
            <Show when=move || !(past.read().is_empty() && cleared.read().is_empty())>
                <Button look=Look::Quiet on_press=swap>
                    {move || if past.read().is_empty() { "Bring it back" } else { "Clear history" }}
                </Button>
            </Show>
        </Panel>
    }
}

#[component]
fn PastRoll(tray: Tray, #[prop(into)] told: String, #[prop(into)] text: String) -> impl IntoView {
    let (notices, again) = (use_app().notices, text.clone());
    let roll = move |_| {
        tray.replace(again.clone());
        // On a phone the tray is far above.
        tray.roll_then(move |roll| notices.toast(roll.told()));
    };
    view! {
        <li class="item">
            <button class="past-roll" title="Roll it again" on:click=roll>
                <code>{text}</code>
                " "
                <b>{told}</b>
                <Icon glyph=Glyph::REDO />
            </button>
        </li>
    }
}
