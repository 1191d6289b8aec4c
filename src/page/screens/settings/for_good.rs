//! The question asked before the two things that have no way back.

use leptos::prelude::*;

use crate::kit::{Button, Look, Modal, Show};

/// A button that asks before it acts, and offers a copy first.
#[component]
pub fn ForGood(
    #[prop(into)] question: String,
    /// On the button that goes ahead.
    verb: &'static str,
    #[prop(into)] on_download: Callback<()>,
    #[prop(into)] on_confirm: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (is_asking, ask) = signal(false);
    let confirm = move || {
        ask.set(false);
        on_confirm.run(());
    };
    view! {
        <Button look=Look::Quiet on_press=move || ask.set(true)>
            {children()}
        </Button>
        <Show when=move || is_asking.get()>
            <Modal title=question.clone() on_close=move || ask.set(false)>
                <div class="stack">
                    <p>"This frees its space and cannot be undone."</p>
                    <div class="actions">
                        <Button look=Look::Primary on_press=on_download>
                            "Download it first"
                        </Button>
                        <Button on_press=confirm>{verb}</Button>
                    </div>
                </div>
            </Modal>
        </Show>
    }
}
