//! The dice tray: a box that holds any expression, keys that write in it, and the latest result.

mod expression;
mod favourites;
mod keys;
mod result;
mod state;

use leptos::prelude::*;

pub use self::expression::{Expression, NotationFault, NotationInput};
use self::favourites::Favourites;
use self::keys::{D4Keys, Pad};
use self::result::TrayResult;
use self::state::Stage;
pub use self::state::{Tray, use_tray};
use super::{Link, RollButton};
use crate::app::{Later, LiveEnd, Part, Route};
use crate::kit::{Fold, Form, Glyph, IconButton, Look};

/// The whole tray, for its screen or its dialog.
#[component]
pub fn DiceTray(tray: Tray) -> impl IntoView {
    let verb = move || if tray.stage() == Stage::Rolled { "Roll again" } else { "Roll" };
    view! {
        <div class="stack tray">
            <TrayResult tray />
            <D4Keys tray />
            <ExpressionBox tray>
                <IconButton icon=Glyph::ERASE label="Empty the box" on_press=move || tray.replace(String::new()) />
            </ExpressionBox>
            <Pad tray>
                <RollButton look=Look::Primary class="big" on_press=move || tray.roll()>
                    {verb}
                </RollButton>
            </Pad>
            <SecrecySwitch />
            <Favourites tray />
        </div>
    }
}

/// Only the AAID of a live table has anyone to hide a roll from.
#[component]
fn SecrecySwitch() -> impl IntoView {
    let app = crate::app::use_app();
    move || (app.live_end() == Some(LiveEnd::Host)).then(|| view! { <Later part=Part::SecretRolls /> })
}

#[component]
pub fn TrayDialog() -> impl IntoView {
    view! {
        <div class="stack tray">
            <DiceTray tray=use_tray() />
            <OddsLink />
        </div>
    }
}

/// For beside a screen, where the log needs room too.
#[component]
pub fn DockedTray() -> impl IntoView {
    let tray = use_tray();
    view! {
        <section class="panel tray compact" aria-label="Tray">
            <TrayResult tray />
            <D4Keys tray />
            <ExpressionBox tray>
                <RollButton look=Look::Primary on_press=move || tray.roll()>
                    "Roll"
                </RollButton>
            </ExpressionBox>
            <SecrecySwitch />
            <Fold summary=|| "More dice, checks and favourites">
                <div class="stack tray">
                    <Pad tray />
                    <Favourites tray />
                    <OddsLink />
                </div>
            </Fold>
        </section>
    }
}

#[component]
fn OddsLink() -> impl IntoView {
    view! {
        <Link to=Route::Dice look=Look::Quiet>
            "Odds, history and real dice"
        </Link>
    }
}

/// The box, with its children to its right, and under it how it was read. Enter presses its hidden button.
#[component]
fn ExpressionBox(tray: Tray, children: Children) -> impl IntoView {
    let reading = move || {
        let expression = tray.expression.get();
        let (words, chance) = match expression.read {
            Err(fault) if tray.stage() == Stage::Refused => {
                return view! {
                    <div role="alert">
                        <NotationFault expression fault />
                    </div>
                }
                .into_any();
            }
            _ if expression.is_blank() => ("Tap some dice, or type any roll and press Enter.".into(), None),
            // Half-typed text is no emergency, so this is not an alert.
            Err(fault) => return view! { <NotationFault expression fault /> }.into_any(),
            Ok(ref notation) => (notation.reading(), expression.chance_to_pass()),
        };
        let chance = chance.map(|chance| view! { <b>{format!(" {chance} to pass.")}</b> });
        view! { <p class="tray-reading">{words}{chance}</p> }.into_any()
    };
    view! {
        <Form class="tray-box" on_submit=move || tray.roll()>
            <NotationInput
                label="Dice expression"
                placeholder="2d4+1"
                expression=tray.expression
                on_input=move |text| tray.replace(text)
            />
            <button type="submit" hidden></button>
            {children()}
            {reading}
        </Form>
    }
}
