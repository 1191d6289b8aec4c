//! The row of attacks to choose from, and the AAID's say in the next one.

use d4::game::fight::Among;
use d4::rules::attack::{Aim, Attack};
use d4::rules::limits::MOST_SHIFT;
use leptos::prelude::*;

use super::AttackPlan;
use super::reported::OwnRollsToggle;
use crate::kit::{Button, Checkbox, Form, Look, Modal, Show, Stepper};

#[component]
pub fn Weapons(plan: AttackPlan, #[prop(optional, into)] on_pick: Option<Callback<()>>) -> impl IntoView {
    let (is_adjusting, adjust) = signal(false);
    let done = move || {
        adjust.set(false);
        on_pick.inspect(|on_pick| on_pick.run(()));
    };
    let chips = move || {
        plan.with(|game, who| {
            let current = plan.attack(game, who);
            let chip = |attack: Attack| {
                let name = match attack.aim {
                    Aim::Damage | Aim::Web => attack.weapon_name(who),
                    Aim::Throw => "Throw",
                    Aim::Daze => "Daze",
                    Aim::KnockOut => "Knock Out",
                }
                .to_owned();
                let (about, pick) = (attack.summary(who, &game.house), move || {
                    plan.change(|intent| intent.attack = Some(attack));
                    done();
                });
                view! {
                    <Button pressed=attack == current on_press=pick>
                        <b>{name}</b>
                        " "
                        <small>{about}</small>
                    </Button>
                }
            };
            Attack::distinct_options(who, &game.house).into_iter().map(chip).collect_view()
        })
    };
    view! {
        <div class="fight-weapons" role="group" aria-label="Attack with">
            {chips}
            <Show when=move || !plan.app.is_guest()>
                <Button on_press=move || adjust.set(true)>
                    <b>"Adjust"</b>
                    " "
                    <small>"the attack"</small>
                </Button>
                <OwnRollsToggle plan on_toggle=done />
            </Show>
        </div>
        <Show when=move || is_adjusting.get()>
            <Adjustments plan on_close=done />
        </Show>
    }
}

#[component]
fn Adjustments(plan: AttackPlan, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let situation = move || plan.intent().situation;
    let at_anyone = move || plan.intent().among == Among::Everyone;
    let offer_everyone =
        move || plan.change(|intent| intent.among = if at_anyone() { Among::Foes } else { Among::Everyone });
    view! {
        <Modal title="The next attack" on_close>
            <Form on_submit=on_close>
                <div class="fields">
                    <Stepper
                        label="Extra dice"
                        value=Signal::derive(move || situation().difficulty)
                        range=-MOST_SHIFT..=MOST_SHIFT
                        on_change=move |to| plan.change(|intent| intent.situation.difficulty = to)
                    />
                    <Stepper
                        label="Added to the roll"
                        value=Signal::derive(move || situation().modifier)
                        range=-MOST_SHIFT..=MOST_SHIFT
                        on_change=move |to| plan.change(|intent| intent.situation.modifier = to)
                    />
                </div>
                <Checkbox
                    label="Call it a hit"
                    checked=Signal::derive(move || situation().called_hit)
                    on_toggle=move || plan.change(|intent| intent.situation.called_hit ^= true)
                />
                {(plan.with(|game, who| game.is_fighting(who.id)) == Some(true))
                    .then(|| {
                        view! {
                            <Checkbox
                                label="Offer every target, friends too"
                                checked=Signal::derive(at_anyone)
                                on_toggle=offer_everyone
                            />
                        }
                    })}
                <div class="actions">
                    <Button look=Look::Primary>"Pick a target"</Button>
                </div>
            </Form>
        </Modal>
    }
}
