//! Leptos's `<Show>` and `<For>` are compiled again at each use. These call them once for the whole page.

use d4::Id;
use leptos::control_flow::Show as StockShow;
use leptos::prelude::*;

#[component(transparent)]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    #[inline(never)]
    fn show(when: Box<dyn Fn() -> bool + Send + Sync>, fallback: ViewFn, children: ChildrenFn) -> AnyView {
        view! {
            <StockShow when fallback>
                {children()}
            </StockShow>
        }
        .into_any()
    }
    show(Box::new(when), fallback, children)
}

/// Draws each id once, and keeps what it drew, with its state and focus, for as long as the id is listed.
#[component]
pub fn EachId(#[prop(into)] ids: Signal<Vec<Id>>, #[prop(into)] item: Callback<(Id,), AnyView>) -> impl IntoView {
    view! { <For each=move || ids.get() key=|id| *id children=move |id| untrack(|| item.run((id,))) /> }
}

/// Draws each place in a list from a memo of its own, so that it hears only of changes to its item. A place keeps its
/// element, and with it the focus, whatever comes to stand there.
pub fn each_place<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    draw: impl Fn(Memo<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let ids = Memo::new(move |_| (0..items.read().len() as u64).map(Id).collect::<Vec<_>>());
    let item = move |Id(place)| {
        let first = items.read()[place as usize].clone();
        draw(Memo::new(move |last| items.read().get(place as usize).or(last).unwrap_or(&first).clone()))
    };
    view! { <EachId ids item /> }.into_any()
}

/// Draws its children anew, in new elements, whenever `key` changes, and draws nothing while there is none.
/// A closure alone would reuse the elements, along with their scroll position, their open folds and their finished animations.
#[component]
pub fn Fresh(#[prop(into)] key: Signal<Option<Id>>, children: ChildrenFn) -> impl IntoView {
    let key = Memo::new(move |_| Vec::from_iter(key.get()));
    view! { <EachId ids=key item=move |_: Id| children() /> }
}
