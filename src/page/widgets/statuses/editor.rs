//! The dialog in which a status is adjusted, and then applied or saved for later.

use d4::Id;
use d4::game::collection::{Collect, Homemade};
use d4::game::parcel::Parcel;
use d4::rules::refusal::Refusal;
use d4::rules::status::Status;
use leptos::prelude::*;

use crate::app::use_app;
use crate::kit::{Button, Form, Glyph, Look, Modal, Show};
use crate::widgets::{StatusFields, offer_to_share};

#[derive(Clone)]
pub struct Draft {
    original: Status,
    status: Status,
    /// The saved status that it is a version of.
    kept: Option<Id>,
}

impl Draft {
    pub fn of(status: Status, kept: Option<Id>) -> Self {
        Self { original: status.clone(), status, kept }
    }

    fn finished(&self) -> Result<Status, Refusal> {
        self.status.validate()?;
        match self.status.name.trim() {
            "" => Err(Refusal::because("Give the status a name.")),
            name => Ok(Status { name: name.to_owned().into(), ..self.status.clone() }),
        }
    }
}

/// It is open while there is a `draft`.
#[component]
pub fn StatusEditor(
    draft: RwSignal<Option<Draft>>,
    /// Hears the status as it was, and as it is now.
    #[prop(into)]
    on_apply: Callback<(Status, Status)>,
) -> impl IntoView {
    view! {
        <Show when=move || {
            draft.read().is_some()
        }>
            {draft
                .get_untracked()
                .map(|first| view! { <OpenEditor first on_apply on_close=move || draft.set(None) /> })}
        </Show>
    }
}

#[component]
fn OpenEditor(
    first: Draft,
    on_apply: Callback<(Status, Status)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (app, draft) = (use_app(), RwSignal::new(first));
    let kept = move || draft.read().kept.filter(|&id| app.collection().get(id).is_some());
    let apply = move |status| {
        on_close.run(());
        on_apply.run((draft.get().original, status));
    };
    let save = move |status| {
        let thing = Homemade::Status(Status { fresh: false, ..status });
        app.send_then(kept().map_or(Collect::Add(thing.clone()), |id| Collect::Replace(id, thing)), move |outcome| {
            draft.write().kept = outcome.subject;
            app.notices.toast(outcome.entry.summary());
        });
    };
    // Both buttons submit, so that neither takes a half-typed number.
    let is_saving = StoredValue::new(false);
    let submit = move || match draft.with(Draft::finished) {
        Ok(status) if is_saving.get_value() => save(status),
        Ok(status) => apply(status),
        Err(refusal) => app.notices.problem(refusal),
    };
    let share = move || kept().into_iter().for_each(|id| offer_to_share(app, Parcel::of_kept(&app.collection(), id)));
    let delete = move || {
        kept().inspect(|&id| app.send(Collect::Discard(id)));
        on_close.run(());
    };
    view! {
        <Modal title="Edit the status" on_close>
            <Form on_submit=submit>
                <StatusFields
                    status=Signal::derive(move || draft.read().status.clone())
                    on_change=move |status| draft.write().status = status
                />
                <Show when=move || kept().is_some()>
                    <div class="row even">
                        <Button icon=Glyph::SHARE on_press=share>
                            "Share"
                        </Button>
                        <Button icon=Glyph::DELETE on_press=delete>
                            "Delete"
                        </Button>
                    </div>
                </Show>
                <div class="actions">
                    <Button look=Look::Primary on:click=move |_| is_saving.set_value(false)>
                        "Apply"
                    </Button>
                    <Button on:click=move |_| is_saving.set_value(true)>"Save for later"</Button>
                </div>
            </Form>
        </Modal>
    }
}
