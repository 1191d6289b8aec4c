//! A button that first asks which character it is for.

use d4::Id;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Glyph, Hint, Look, Modal, Show};
use crate::widgets::{Participants, ParticipantsPicker};

#[component]
pub fn AskWho(
    title: &'static str,
    icon: Glyph,
    #[prop(optional)] label: Option<String>,
    participants: Participants,
    /// They may all do it at once.
    #[prop(optional)]
    together: bool,
    #[prop(into)] on_pick: Callback<(Vec<Id>,)>,
    children: Children,
) -> impl IntoView {
    let (app, is_asking) = (use_app(), RwSignal::new(false));
    let option = move |name: String, look, who: Vec<Id>| {
        let pick = move || {
            is_asking.set(false);
            on_pick.run((who.clone(),));
        };
        view! {
            <Button look on_press=pick>
                {name}
            </Button>
        }
    };
    let options = move || {
        let (world, ids) = (app.world(), participants.ids.get());
        let everyone = (together && ids.len() > 1).then(|| option("Everyone".into(), Look::Primary, ids.clone()));
        let each = ids.iter().filter_map(|&id| world.game.creature(id).ok());
        everyone
            .into_iter()
            .chain(each.map(|who| option(who.called().into(), Look::Plain, vec![who.id])))
            .collect_view()
    };
    let nobody = move || view! { <ParticipantsPicker participants /> };
    view! {
        <Button icon nostrip:label=label on_press=move || is_asking.set(true)>
            {children()}
        </Button>
        <Show when=move || is_asking.get()>
            <Modal title on_close=move || is_asking.set(false)>
                <Show when=move || !participants.ids.read().is_empty() fallback=nobody>
                    <div class="stack">
                        <Hint>"Who?"</Hint>
                        {options}
                    </div>
                </Show>
            </Modal>
        </Show>
    }
}
