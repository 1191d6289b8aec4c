//! The log, newest first.

use d4::Id;
use d4::game::clock::day_and_time;
use d4::game::log::Entry;
use leptos::prelude::*;

use super::terms::with_mentions;
use super::{Lines, Report};
use crate::app::use_app;
use crate::kit::{EachId, Hint, Show, Tag};

#[component]
pub fn LogList(
    #[prop(into)] most: Signal<usize>,
    /// Only the entries about this creature.
    #[prop(into)]
    about: Signal<Option<Id>>,
    /// A line for each entry. The screen beside it has the rest, and the tray has the loose dice.
    #[prop(optional)]
    brief: bool,
) -> impl IntoView {
    let app = use_app();
    let ids = Memo::new(move |_| {
        app.log(|log| {
            let about = about.get();
            let entries = log.entries.iter().rev().filter(|entry| about.is_none_or(|who| entry.concerns(who)));
            let entries = entries.filter(|entry| !(brief && entry.is_loose_dice()));
            entries.take(most.get()).map(|entry| entry.id).collect::<Vec<_>>()
        })
    });
    let item = move |id| {
        let entry = Memo::new(move |_| app.log(|log| log.entries.iter().rfind(|entry| entry.id == id).cloned()));
        (move || entry.get().map(|entry| logged(&entry, brief))).into_any()
    };
    let is_empty = Memo::new(move |_| ids.read().is_empty() && (!brief || app.log(|log| log.entries.is_empty())));
    view! {
        <ol class="log">
            <EachId ids item />
        </ol>
        <Show when=move || is_empty.get()>
            <Hint>"Nothing has happened yet. Every roll will be explained here."</Hint>
        </Show>
    }
}

fn logged(entry: &Entry, brief: bool) -> AnyView {
    let story = if brief { entry.story() } else { entry.story_with_mentions() };
    let class = if entry.undone { "entry undone" } else { "entry" };
    let undone = entry.undone.then(|| view! { <Tag text="undone" /> });
    if entry.abridged {
        return view! {
            <li class="entry">
                <small>{day_and_time(entry.clock)}</small>
                <Lines lines=story.lines wording=with_mentions />
            </li>
        }
        .into_any();
    }
    let title = view! {
        <h3>
            <span>{entry.title.to_string()}</span>
            {undone}
        </h3>
    };
    if brief {
        let gist = story.headline.map(|line| (<&str>::from(line.tone), line.text));
        let gist = gist.map(|(tone, text)| view! { <small class=tone>{text}</small> });
        return view! { <li class=format!("{class} brief")>{title}{gist}</li> }.into_any();
    }
    view! { <li class=class>{title}<Report story most=12 wording=with_mentions /></li> }.into_any()
}
