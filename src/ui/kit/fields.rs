//! Labelled inputs. Each reports every change at once, so closing the page loses nothing.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::{El, Icon, el, icon_button, key_of};
use crate::ui::app;

type OnText = Rc<dyn Fn(String)>;
type OnNumber = Rc<dyn Fn(i32)>;
type OnPick = Rc<dyn Fn(usize)>;

/// What the field of an event now holds.
pub fn typed(event: &Event) -> String {
    event.target().map(|field| field.unchecked_ref::<HtmlInputElement>().value()).unwrap_or_default()
}

/// Puts a visible label on a control.
pub fn labelled(label: &str, control: El) -> El {
    el("label.field").with([el("span").text(label), control.label(label.to_owned())])
}

/// A bare `input` or `textarea`, for when the widgets below do not fit.
#[inline(always)]
pub fn input(tag: &'static str, value: &str, on_text: impl Fn(String) + 'static) -> El {
    #[inline(never)]
    fn bare(tag: &'static str, value: &str, on_text: OnText) -> El {
        let field = el(tag).attr("autocomplete", "off").value(value.into());
        field.on("input", move |event| on_text(typed(&event))).on("blur", |_| app::stop_typing())
    }
    bare(tag, value, Rc::new(on_text))
}

#[inline(always)]
pub fn text_field(label: &str, value: &str, on_text: impl Fn(String) + 'static) -> El {
    labelled(label, input("input", value, on_text))
}

#[inline(always)]
pub fn text_area(label: &str, value: &str, on_text: impl Fn(String) + 'static) -> El {
    labelled(label, input("textarea", value, on_text))
}

/// A whole number, typed or stepped. The steps also reach below zero, since phone keypads have no minus.
#[inline(always)]
pub fn stepper(label: &str, value: i32, least: i32, most: i32, on_number: impl Fn(i32) + 'static) -> El {
    bare_stepper(label, value, least, most, Rc::new(on_number))
}

#[inline(never)]
fn bare_stepper(label: &str, value: i32, least: i32, most: i32, on_number: OnNumber) -> El {
    let step = |picture, verb: &str, to: i32| {
        let on_number = on_number.clone();
        let allowed = if to < value { to >= least } else { to <= most };
        // A disabled button would drop the focus.
        icon_button(picture, &format!("{verb} {label}"), move || {
            if allowed {
                on_number(to)
            }
        })
        .flag("aria-disabled", !allowed)
    };
    let (less, more) =
        (step(Icon::MINUS, "Lower", value.saturating_sub(1)), step(Icon::PLUS, "Raise", value.saturating_add(1)));
    let name = label.to_owned();
    let field = input("input", &value.to_string(), move |text| match text.parse::<i64>() {
        Ok(number) if (least.into()..=most.into()).contains(&number) => {
            super::notice::clear_problem();
            on_number(number as i32);
        }
        // Still being typed.
        Err(_) if text.is_empty() => {}
        _ => super::notice::problem(format!("{name} must be a whole number from {least} to {most}.")),
    });
    let field = field
        .attr("type", "number")
        .attr("inputmode", "numeric")
        .attr("min", least.to_string())
        .attr("max", most.to_string());
    el(".field").with([
        el("span").attr("aria-hidden", "true").text(label),
        el(".stepper").with([less, field.label(label.to_owned()), more]),
    ])
}

/// One of a few options, all on show.
#[inline(always)]
pub fn choice(label: &str, options: &[&str], chosen: usize, on_pick: impl Fn(usize) + 'static) -> El {
    #[inline(never)]
    fn bare(label: &str, options: &[&str], chosen: usize, on_pick: OnPick) -> El {
        let option = |(place, name): (usize, &&str)| {
            let on_pick = on_pick.clone();
            let radio =
                el("input").attr("type", "radio").attr("name", key_of(label).to_string()).checked(place == chosen);
            el("label.option").child(radio.on("change", move |_| on_pick(place))).child(el("span").text(name))
        };
        // A form of its own keeps these radios apart from others with the same label.
        let group = el("form.options").attr("role", "none").with(options.iter().enumerate().map(option));
        el("fieldset.field").with([el("legend").text(label), group])
    }
    bare(label, options, chosen, Rc::new(on_pick))
}

/// One of many options, in a drop-down list.
#[inline(always)]
pub fn select(label: &str, options: &[&str], chosen: usize, on_pick: impl Fn(usize) + 'static) -> El {
    #[inline(never)]
    fn bare(label: &str, options: &[&str], chosen: usize, on_pick: OnPick) -> El {
        let options =
            options.iter().enumerate().map(|(place, name)| el("option").attr("value", place.to_string()).text(name));
        let list = el("select").with(options).value(chosen.to_string());
        labelled(
            label,
            list.on("change", move |event| typed(&event).parse::<i64>().map_or((), |place| on_pick(place as usize))),
        )
    }
    bare(label, options, chosen, Rc::new(on_pick))
}

/// A box to tick. Add the class `chip` to make it a capsule, for picking several from many.
#[inline(always)]
pub fn checkbox(label: impl Into<El>, ticked: bool, on_toggle: impl Fn() + 'static) -> El {
    #[inline(never)]
    fn bare(label: El, ticked: bool, field: El) -> El {
        el("label.check").with([field.attr("type", "checkbox").checked(ticked), el("span").child(label)])
    }
    bare(label.into(), ticked, el("input").on("change", move |_| on_toggle()))
}
