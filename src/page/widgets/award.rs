//! EXP or gold that the AAID hands out.

use d4::Id;
use d4::game::{Advance, Award, Payout};
use leptos::prelude::*;

use super::NameChip;
use crate::app::use_app;
use crate::kit::{Button, Checkbox, Fold, Form, Keypad, Look};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Exp,
    Gold,
}

#[component]
pub fn AwardForm(who: Vec<Id>, prize: Prize) -> impl IntoView {
    let app = use_app();
    let (digits, divided, earners) = (RwSignal::new(String::new()), RwSignal::new(false), RwSignal::new(who.clone()));
    let (unit, dividing) = match prize {
        Prize::Exp => ("EXP", Some("Divide by level, as for a monster")),
        Prize::Gold => ("GP", (who.len() > 1).then_some("Split it between them")),
    };
    let award = move |amount| match (prize, divided.get()) {
        (Prize::Exp, false) => Advance::AwardExp(earners.get(), Award::Flat(amount)),
        (Prize::Exp, true) => Advance::AwardExp(earners.get(), Award::ByLevel(amount)),
        (Prize::Gold, false) => Advance::AwardGold(earners.get(), Payout::Each(amount)),
        (Prize::Gold, true) => Advance::AwardGold(earners.get(), Payout::Split(amount)),
    };
    let give = move || match digits.read_untracked().replace([',', ' '], "").parse() {
        Ok(amount) => app.send_and_close(award(amount)),
        Err(_) => app.notices.problem(format!("Tap in a whole number of {unit} first.")),
    };
    let dividing = dividing
        .map(|label| view! { <Checkbox label checked=divided on_toggle=move || divided.set(!divided.get()) /> });
    let chip = move |&id: &Id| view! { <NameChip id picked=earners /> };
    let count = move || {
        let how = if prize == Prize::Gold && divided.get() { "Between" } else { "To each of" };
        format!("{how} {}", earners.read().len())
    };
    let whom = (who.len() > 1).then(|| {
        view! {
            <Fold summary=move || count>
                <div class="row">{who.iter().map(chip).collect_view()}</div>
            </Fold>
        }
    });
    view! {
        <Form on_submit=give>
            <Keypad label=unit digits />
            {dividing}
            {whom}
            <div class="actions">
                <Button look=Look::Primary>"Award it"</Button>
            </div>
        </Form>
    }
}
