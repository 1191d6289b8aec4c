//! The tracker with no fight in it.

use d4::game::fight::LineUp;
use d4::game::title::Deed;
use d4::rules::creature::Creature;
use leptos::prelude::*;

use super::adding::QuickAdd;
use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Empty, Glyph, Hint, Look, Panel, Screen};
use crate::widgets::{BackToScene, Lines, Link};

#[component]
pub fn Peace(on_add: Callback<()>) -> impl IntoView {
    let app = use_app();

    view! {
        <Screen title="Fight">
            <Aftermath />
            <BackToScene />
            <Empty icon=Glyph::SWORD text="Nobody is hitting anybody. That can be arranged.">
                <Button look=Look::Primary class="big" on_press=move || app.send_quietly(LineUp::Sample)>
                    "Sample fight"
                </Button>
                <Hint>"Four ready-made heroes, five monsters, no preparation. Or set up your own:"</Hint>
                <QuickAdd on_add />
                <Link to=Route::Encounters look=Look::Quiet>
                    "Start a saved encounter"
                </Link>
            </Empty>
        </Screen>
    }
}

/// What the last fight came to, until play moves on, and the levels that are waiting.
#[component]
fn Aftermath() -> impl IntoView {
    let app = use_app();
    let level_up = move |who: &Creature| {
        let (id, label) = (who.id, format!("Level up {}", who.called()));
        view! {
            <Button look=Look::Primary on_press=move || app.open(Dialog::LevelUp(id))>
                {label}
            </Button>
        }
    };
    move || {
        let ending = app.log(|log| {
            let mut since = log
                .entries
                .iter()
                .rev()
                .filter(|entry| !entry.undone && !matches!(entry.title.deed, Deed::ReachLevel(_)));
            since.next().filter(|entry| entry.title.deed == Deed::EndFight && !entry.events.is_empty()).cloned()
        })?;
        let levels =
            app.world().game.party().into_iter().filter(|who| who.levels_owed() > 0).map(level_up).collect_view();
        Some(view! {
            <Panel title="Afterwards">
                <Lines lines=ending.story().lines />
                <div class="row">{levels}</div>
            </Panel>
        })
    }
}
