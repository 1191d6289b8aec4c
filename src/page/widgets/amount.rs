//! Dealing damage or healing by hand.

use d4::Id;
use d4::game::ByHand;
use d4::rules::Harm;
use d4::rules::limits::MOST_POINTS;
use leptos::prelude::*;

use super::Bars;
use crate::app::use_app;
use crate::kit::{Button, Checkbox, Form, Hint, Keypad, Look};

#[component]
pub fn DamageForm(who: Vec<Id>) -> impl IntoView {
    let (app, targets, past_armor) = (use_app(), who.clone(), RwSignal::new(false));
    let apply = move |amount| {
        let harm = if past_armor.get() { Harm::StraightToHp } else { Harm::ArmorFirst };
        app.send_and_close(ByHand::Damage(targets.clone(), amount, harm));
    };
    view! {
        <AmountForm who verb="Apply damage" on_amount=apply>
            <Checkbox
                label="Straight to HP, past armor"
                checked=past_armor
                on_toggle=move || past_armor.set(!past_armor.get())
            />
        </AmountForm>
    }
}

#[component]
pub fn HealingForm(who: Vec<Id>) -> impl IntoView {
    let (app, targets) = (use_app(), who.clone());
    view! {
        <AmountForm
            who
            verb="Apply healing"
            on_amount=move |amount| app.send_and_close(ByHand::Heal(targets.clone(), amount))
        />
    }
}

#[component]
fn AmountForm(
    who: Vec<Id>,
    verb: &'static str,
    #[prop(into)] on_amount: Callback<(i32,)>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (app, digits) = (use_app(), RwSignal::new(String::new()));
    let submit = move || match digits.read_untracked().trim().parse() {
        Ok(amount) => on_amount.run((amount,)),
        Err(_) => app.notices.problem(format!("Tap in a whole number from 1 to {MOST_POINTS} first.")),
    };
    let whom = match who[..] {
        [one] => {
            let who = app.creature(one);
            (move || view! { <Bars who=who.get() /> }).into_any()
        }
        _ => view! { <Hint>{format!("For each of {}.", who.len())}</Hint> }.into_any(),
    };
    view! {
        <Form on_submit=submit>
            {whom} <Keypad label="Amount" digits /> {children.map(|children| children())} <div class="actions">
                <Button look=Look::Primary>{verb}</Button>
            </div>
        </Form>
    }
}
