//! HP, armor and statuses, and changing the first two by hand.

use std::sync::Arc;

use d4::Id;
use d4::game::ByHand;
use d4::rules::Harm;
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_POINTS;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Checkbox, Form, Hint, Keypad, Look, Meter, Tag};

#[component]
pub fn Bars(who: Arc<Creature>) -> impl IntoView {
    let armor = who.armor_hits();
    view! {
        <span class="bars">
            <Meter name="HP" left=who.hp full=who.max_hp class="hp" />
            <Meter name="Armor" left=armor.left as i32 full=armor.full as i32 class="armor" />
        </span>
    }
}

#[component]
pub fn StatusTags(who: Arc<Creature>) -> impl IntoView {
    let statuses = who.statuses.iter().filter(|_| !who.is_dead());
    statuses.map(|status| view! { <Tag text=status.labelled() class="status" /> }).collect_view()
}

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
