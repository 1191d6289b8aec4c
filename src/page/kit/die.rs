//! A die, drawn as its shape. It is sized in em, so it suits the text around it.

use leptos::prelude::*;

/// The outline on a 40-unit grid, and the line on which the number sits.
fn outline(sides: u32) -> (&'static str, &'static str) {
    match sides {
        4 => ("M20 2l19 34H1z", "32"),
        3 | 6 => ("M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z", "27"),
        8 => ("M20 1l18 19-18 19L2 20z", "27"),
        10 => ("M20 1l18 16v8L20 38 2 25v-8z", "27"),
        12 => ("M20 2l18 13.5L31 37H9L2 15.5z", "28"),
        20 => ("M20 1l17 9.5v19L20 39 3 29.5v-19z", "27"),
        _ => ("M20 2a18 18 0 100 36 18 18 0 000-36z", "26"),
    }
}

#[component]
pub fn Die(
    sides: u32,
    /// Whatever is written on it.
    #[prop(into)]
    face: String,
    /// With none, it is only decoration, for beside words that say the same.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(optional)] class: &'static str,
    /// A path to draw over it.
    #[prop(optional)]
    mark: Option<&'static str>,
) -> impl IntoView {
    let (shape, baseline) = outline(sides);
    let size = match face.chars().count() {
        0 | 1 => "20",
        2 => "18",
        3 => "15",
        4 => "12",
        _ => "8",
    };
    view! {
        <svg
            class=format!("die {class}")
            viewBox="0 0 40 40"
            role="img"
            aria-hidden=label.is_none().then_some("true")
            aria-label=label.clone()
        >
            <path d=shape />
            <text x="20" y=baseline font-size=size>
                {face}
            </text>
            {mark.map(|mark| view! { <path class="mark" d=mark /> })}
        </svg>
    }
}
