//! Choosing a file.

use leptos::prelude::*;
use web_sys::File;

use crate::browser::files;

#[component]
pub fn FileField(
    label: &'static str,
    /// The kinds of file to offer, such as `image/*`.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    view! {
        <label class="field file-field">
            <span>{label}</span>
            <input
                type="file"
                accept=accept
                on:change=move |event| files::file_of(&event).into_iter().for_each(&on_file)
            />
        </label>
    }
}
