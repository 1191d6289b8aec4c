//! Asking which version to keep, where two copies of a character have both changed.

use d4::game::copies::{Difference, Keep, Merge, Picks};
use d4::rules::creature::Creature;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Choice, Form, Hint, Look, picks as alternatives};

pub const UNANSWERED: &str = "Pick which version to keep of each thing that differs.";

/// The questions, and a button that gives the answers once they are all in.
#[component]
pub fn Clashes(
    ours: Creature,
    theirs: Creature,
    /// What to call each copy in an answer, such as "Yours".
    #[prop(into)]
    ours_name: String,
    #[prop(into)] theirs_name: String,
    #[prop(into)] on_merge: Callback<Picks>,
) -> impl IntoView {
    let (app, merge, picks) = (use_app(), Merge::between(&ours, &theirs), RwSignal::new(Picks::default()));
    let clashes = merge.clashes();
    let submit = move || match merge.is_settled_by(&picks.read()) {
        true => on_merge.run(picks.get()),
        false => app.notices.problem(UNANSWERED),
    };
    view! {
        <Form on_submit=submit>
            <ClashFields clashes names=[ours_name, theirs_name] picks on_pick=move |picked| picks.set(picked) />
            <Button look=Look::Primary>"Merge"</Button>
        </Form>
    }
}

/// Nothing is picked to begin with, since either answer throws something away.
#[component]
pub fn ClashFields(
    clashes: Vec<Difference>,
    /// Of our copy, and of theirs.
    names: [String; 2],
    #[prop(into)] picks: Signal<Picks>,
    #[prop(into)] on_pick: Callback<Picks>,
) -> impl IntoView {
    let keys: Vec<_> = clashes.iter().map(|clash| clash.key).collect();
    let answer = move |keys: &[_], keep| {
        let mut picked = picks.get();
        keys.iter().for_each(|&key| picked.set(key, keep));
        on_pick.run(picked);
    };
    let for_all = [Keep::Ours, Keep::Theirs].into_iter().zip(names.clone()).filter(|_| keys.len() > 2);
    let for_all = for_all
        .map(|(keep, name)| {
            let keys = keys.clone();
            view! { <Button on_press=move || answer(&keys, keep)>{format!("{name} throughout")}</Button> }
        })
        .collect_view();
    let question = |Difference { key, what, ours, theirs, both }| {
        let mut versions = vec![(Some(Keep::Ours), format!("{}: {ours}", names[0]))];
        versions.push((Some(Keep::Theirs), format!("{}: {theirs}", names[1])));
        versions.extend(both.map(|both| (Some(Keep::Both), format!("Both: {both}"))));
        let options = move || {
            alternatives(versions.clone(), picks.read().get(key), move |keep| answer(&[key], keep.unwrap_or_default()))
        };
        view! { <Choice label=what options class="clash" /> }
    };
    let questions = clashes.into_iter().map(question).collect_view();
    view! {
        <div class="stack clashes" role="group" aria-label="Which to keep">
            <Hint>"Either copy could be right about these. Pick which to keep."</Hint>
            <div class="row">{for_all}</div>
            {questions}
        </div>
    }
}
