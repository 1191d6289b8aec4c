//! Telling people what just happened, or what went wrong. Screen readers read all of it out.

use std::time::Duration;

use d4::Id;
use leptos::prelude::*;

use super::{Fresh, Glyph, IconButton, serial};

const TOAST_TIME: Duration = Duration::from_secs(4);

#[derive(Clone)]
struct Message {
    key: Id,
    text: String,
    is_shown: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Notices {
    problem: RwSignal<Option<String>>,
    message: RwSignal<Option<Message>>,
    warning: RwSignal<Option<&'static str>>,
}

impl Notices {
    /// Stays until it is dismissed or something else is done.
    pub fn problem(self, text: impl ToString) {
        self.problem.set(Some(text.to_string()));
    }

    pub fn clear_problem(self) {
        self.problem.maybe_update(|problem| problem.take().is_some());
    }

    pub fn clear(self) {
        self.clear_problem();
        self.message.maybe_update(|message| message.take().is_some());
    }

    /// Shows a few words for a moment.
    pub fn toast(self, text: impl Into<String>) {
        self.tell(text.into(), true);
    }

    /// Reads out something that the screen already shows.
    pub fn announce(self, text: impl Into<String>) {
        self.tell(text.into(), false);
    }

    fn tell(self, text: String, is_shown: bool) {
        let key = Id(serial());
        self.message.set(Some(Message { key, text, is_shown }));
        set_timeout(
            move || self.message.maybe_update(|message| message.take_if(|message| message.key == key).is_some()),
            TOAST_TIME,
        );
    }

    /// A lasting trouble, which stays in view on every screen and in every dialog.
    pub fn warning(self) -> Option<&'static str> {
        self.warning.get()
    }

    pub fn set_warning(self, warning: Option<&'static str>) {
        self.warning.maybe_update(|old| std::mem::replace(old, warning) != warning);
    }
}

#[component]
pub fn NoticeBoard() -> impl IntoView {
    let notices = expect_context::<Notices>();
    let problem = move |text| {
        view! {
            <div class="problem" role="alert">
                <p>{text}</p>
                <IconButton icon=Glyph::CLOSE label="Dismiss" on_press=move || notices.clear_problem() />
            </div>
        }
    };
    let message =
        |Message { text, is_shown, .. }| view! { <p class=if is_shown { "toast" } else { "unseen" }>{text}</p> };
    view! {
        <div class="notices">
            {move || notices.problem.get().map(problem)} <div aria-live="polite">
                <Fresh key=Signal::derive(move || {
                    notices.message.read().as_ref().map(|message| message.key)
                })>{notices.message.get_untracked().map(message)}</Fresh>
            </div>
        </div>
    }
}
