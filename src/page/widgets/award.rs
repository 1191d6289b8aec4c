//! EXP that the AAID hands out.

use d4::Id;
use d4::game::{Advance, Award};
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Checkbox, Fold, Form, Keypad, Look};

#[component]
pub fn AwardForm(who: Vec<Id>) -> impl IntoView {
    let app = use_app();
    let (digits, by_level, earners) = (RwSignal::new(String::new()), RwSignal::new(false), RwSignal::new(who.clone()));
    let give = move || {
        let award = if by_level.get() { Award::ByLevel } else { Award::Flat };
        match digits.read_untracked().replace([',', ' '], "").parse() {
            Ok(amount) => app.send_and_close(Advance::AwardExp(earners.get(), award(amount))),
            Err(_) => app.notices.problem("Tap in a whole number of EXP first."),
        }
    };
    let chip = move |&id: &Id| {
        let label = untrack(|| app.world()).game.creature(id).ok()?.called().to_owned();
        let is_in = move || earners.read().contains(&id);
        let toggle =
            move || if is_in() { earners.write().retain(|&other| other != id) } else { earners.write().push(id) };
        Some(view! { <Checkbox chip=true label checked=Signal::derive(is_in) on_toggle=toggle /> })
    };
    let count = move || format!("To each of {}", earners.read().len());
    let whom = (who.len() > 1).then(|| {
        view! {
            <Fold summary=move || count>
                <div class="row">{who.iter().map(chip).collect_view()}</div>
            </Fold>
        }
    });
    view! {
        <Form on_submit=give>
            <Keypad label="EXP" digits />
            <Checkbox
                label="Divide by level, as for a monster"
                checked=by_level
                on_toggle=move || by_level.set(!by_level.get())
            />
            {whom}
            <div class="actions">
                <Button look=Look::Primary>"Award it"</Button>
            </div>
        </Form>
    }
}
