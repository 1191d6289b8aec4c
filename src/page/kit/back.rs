//! The browser's Back closes a dialog or steps back in a form before it leaves the screen.
//!
//! While anything wants Back, the history has one extra entry at the same address. Taking that entry away again would
//! race with the next link, so it is left: a link replaces it, and Back passes over it.

use leptos::prelude::*;

use crate::browser::{history, page};

#[derive(Clone, Copy)]
pub struct Back {
    /// The last is the one that Back calls.
    handlers: RwSignal<Vec<Handler>>,
    /// The address of the extra entry, while that is the current one.
    layer: RwSignal<Option<String>>,
    /// An address that was replaced while it had an extra entry. Its first entry is still there, for Back to pass over.
    replaced: RwSignal<Option<String>>,
    /// The address that a link led here from, and whether it has since replaced this one. It is then in the history
    /// twice, and Back passes over the first.
    previous: StoredValue<Option<(String, bool)>>,
}

type Handler = std::sync::Arc<dyn Fn() + Send + Sync>;

impl Back {
    pub(super) fn new() -> Self {
        let current_layer = || history::is_on_layer().then(history::path);
        let back = Self {
            handlers: RwSignal::default(),
            layer: RwSignal::new(current_layer()),
            replaced: RwSignal::new(None),
            previous: StoredValue::new(None),
        };
        let Self { handlers, layer, replaced, previous } = back;
        Effect::new(move || {
            if !handlers.read().is_empty() && layer.read().is_none() {
                history::push_layer();
                layer.set(current_layer());
            }
        });
        page::listen("popstate", move |_| {
            if layer.get_untracked() == Some(history::path()) && !history::is_on_layer() {
                match handlers.with_untracked(|handlers| handlers.last().cloned()) {
                    Some(handler) => handler(),
                    None => history::back(),
                }
            } else if replaced.get_untracked() == Some(history::path()) && history::is_beneath_layer() {
                replaced.set(None);
                history::back();
            } else if previous.write_value().take() == Some((history::path(), true)) {
                history::back();
            }
            layer.set(current_layer());
        });
        back
    }

    /// Changes the address. With `replace`, Back will not return to the present one.
    pub fn go(self, path: &str, replace: bool) {
        if path == history::path() {
            return;
        }
        self.previous.update_value(|previous| match previous {
            _ if !replace => *previous = Some((history::path(), false)),
            Some((before, is_doubled)) => *is_doubled = before == path,
            None => {}
        });
        if replace && history::is_on_layer() {
            self.replaced.set(Some(history::path()));
        }
        if replace || history::is_on_layer() {
            history::replace(path)
        } else {
            history::push(path)
        }
        self.layer.set(None);
    }
}

/// Takes Back over for as long as the calling component or effect lives.
pub fn on_back(handler: impl Fn() + Send + Sync + 'static) {
    let (Back { handlers, .. }, handler): (_, Handler) = (expect_context(), std::sync::Arc::new(handler));
    handlers.write().push(handler.clone());
    on_cleanup(move || handlers.update(|all| all.retain(|other| !std::sync::Arc::ptr_eq(other, &handler))));
}
