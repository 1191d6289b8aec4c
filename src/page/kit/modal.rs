//! A native modal dialog. The browser traps the focus, and dialogs may stack.

use leptos::html;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::{Glyph, IconButton, NoticeBoard, Notices, Show, TapShield, on_back, serial};
use crate::browser::focus;

/// The dialogs that are open, the top one last.
#[derive(Clone, Copy, Default)]
pub struct Modals(RwSignal<Vec<u64>>);

impl Modals {
    pub fn is_any_open(self) -> bool {
        !self.0.read().is_empty()
    }
}

/// It is open for as long as it is drawn. A child with the class `actions` sticks to the bottom.
#[component]
pub fn Modal(
    #[prop(into)] title: Signal<String>,
    /// Called for its Close button, Escape, Back and a tap outside it.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (Modals(open), notices, this) = (expect_context(), expect_context::<Notices>(), serial());
    let close = move || {
        focus::finish_number();
        on_close.try_run(());
    };
    let dialog = NodeRef::<html::Dialog>::new();
    let opener = StoredValue::new_local(document().active_element());
    Effect::new(move || {
        let Some(dialog) = dialog.get() else { return };
        open.write().push(this);
        on_back(close);
        _ = dialog.show_modal();
        // The browser gives the focus back only to a dialog that is closed before it leaves the page.
        let opener = SendWrapper::new(opener.get_value());
        on_cleanup(move || {
            open.update(|open| open.retain(|&other| other != this));
            queue_microtask(move || opener.iter().filter(|opener| opener.is_connected()).for_each(focus::give));
        });
    });
    // A selection dragged out of a field also ends in a click on the backdrop, but does not begin there.
    let began_outside = StoredValue::new(false);
    let is_outside = |event: &web_sys::Event| event.target() == event.current_target();
    let close_from_backdrop = move |click: leptos::ev::MouseEvent| {
        if began_outside.try_get_value() == Some(true) && is_outside(&click) {
            close();
        }
    };
    let is_on_top = Memo::new(move |_| open.read().last() == Some(&this));

    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_| close()
            on:mousedown=move |press| began_outside.set_value(is_outside(&press))
            on:click=close_from_backdrop
        >
            <div class="dialog-frame">
                <div class="dialog-head">
                    <h2>{title}</h2>
                    <IconButton icon=Glyph::CLOSE label="Close" on_press=close />
                    {move || {
                        notices
                            .warning()
                            .map(|warning| {
                                view! {
                                    <p class="warning" role="alert">
                                        {warning}
                                    </p>
                                }
                            })
                    }}
                </div>
                // The page behind a modal dialog is neither seen nor read out, so notices come along.
                <Show when=move || is_on_top.get()>
                    <NoticeBoard />
                </Show>
                <div class="dialog-body">{children()}</div>
                <TapShield />
            </div>
        </dialog>
    }
}
