//! Buttons, panels and other things that hold no typing.

use d4::words;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{El, Icon, Shared, el, icon, state};

state! {
    /// The keys of the folds that are open.
    UNFOLDED: Vec<u64> = Vec::new();
}

/// Add the class `primary` to a screen's main action, and `quiet` to a rare one.
#[inline(always)]
pub fn button(label: impl Into<El>, on_tap: impl Fn() + 'static) -> El {
    bare_button(label.into()).on_tap(on_tap)
}

#[inline(never)]
fn bare_button(label: El) -> El {
    el("button.button").attr("type", "button").child(label)
}

/// An icon and a word.
#[inline(always)]
pub fn action(picture: Icon, label: &'static str, on_tap: impl Fn() + 'static) -> El {
    button(icon(picture), on_tap).child(label)
}

#[inline(always)]
pub fn icon_button(picture: Icon, name: &str, on_tap: impl Fn() + 'static) -> El {
    #[inline(never)]
    fn bare(picture: Icon, name: &str) -> El {
        bare_button(icon(picture)).class("quiet square").label(name.to_owned()).attr("title", name.to_owned())
    }
    bare(picture, name).on_tap(on_tap)
}

/// A link to a path such as "fight". Add the class `button` to make it look like one.
pub fn link(path: &str, label: impl Into<El>) -> El {
    el("a").attr("href", format!("#/{path}")).child(label)
}

/// A whole screen, with its heading and the actions beside it.
pub fn screen(title: &str, actions: El) -> El {
    el(".screen").child(el(".screen-head").with([el("h1").text(title), actions]))
}

/// A titled box, which is also a named region.
pub fn panel(title: &str) -> El {
    el("section.panel").label(title.to_owned()).child(el("h2").text(title))
}

/// Things side by side, wrapping when they must.
#[inline(always)]
pub fn row(children: impl IntoIterator<Item = El>) -> El {
    el(".row").with(children)
}

/// Things one above another.
#[inline(always)]
pub fn stack(children: impl IntoIterator<Item = El>) -> El {
    el(".stack").with(children)
}

pub fn hint(text: &str) -> El {
    el("p.hint").text(text)
}

/// A word in a capsule. The classes `good`, `bad` and `ours` colour it.
pub fn tag(text: &str) -> El {
    el("span.tag").text(text)
}

/// Says what to do when there is nothing to show.
pub fn empty(picture: Icon, text: &str) -> El {
    el(".empty").with([icon(picture), el("p").text(text)])
}

/// A large number over a small caption.
pub fn figure(caption: &str, value: &str) -> El {
    el("span.figure").with([el("b").text(value), " ".into(), el("small").text(caption)])
}

/// A bar with its numbers. The classes `hp` and `armor` colour it.
pub fn meter(name: &str, left: i32, full: i32) -> El {
    let share = if full > 0 { i64::from(left.clamp(0, full)) * 100 / i64::from(full) } else { 0 };
    el("span.meter").with([
        el("span.meter-name").text(name),
        el("span.meter-numbers").with([" ".into(), el("b").child(words::number(left)), format!("/{full} ").into()]),
        el("span.meter-bar").child(el("i").attr("style", format!("width:{share}%"))),
    ])
}

/// A key for something that has a name and no id.
pub fn key_of(name: &str) -> u64 {
    name.bytes().fold(1, |key: u64, byte| key.wrapping_mul(0x100_0000_01b3) ^ u64::from(byte))
}

/// A `<details>` whose body is drawn only while it is open. Folds with the same `name` open together.
pub fn fold(name: &str, summary: El, body: &dyn Fn() -> El) -> El {
    let key = key_of(name);
    let open = UNFOLDED.read(|keys| keys.contains(&key));
    el("details.fold").key(key).flag("open", open).with([el("summary").child(summary), open.then(body).into()]).on(
        "toggle",
        move |event| {
            let now_open =
                event.target().is_some_and(|details| details.unchecked_ref::<Element>().has_attribute("open"));
            if now_open != open {
                UNFOLDED.update(|keys| if now_open { keys.push(key) } else { keys.retain(|&other| other != key) });
            }
        },
    )
}
