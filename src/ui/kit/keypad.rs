//! Digits under the thumb, so that entering an amount never summons the phone's keyboard.

use std::rc::Rc;

use super::{El, Icon, button, el, icon_button, input};

const LONGEST: usize = 7;

pub fn keypad(label: &str, digits: &str, on_digits: fn(String)) -> El {
    let tidy = Rc::new(move |text: String| on_digits(text.trim_start_matches('0').chars().take(LONGEST).collect()));
    let key = |digit: &'static str| {
        let (tidy, longer) = (tidy.clone(), [digits, digit].concat());
        button(digit, move || tidy(longer.clone()))
    };
    let mut shorter = digits.to_owned();
    shorter.pop();
    let field = input("input.amount", digits, on_digits).attr("inputmode", "none").attr("placeholder", "0");
    el(".keypad")
        .child(field.flag("autofocus", true).label(label.to_owned()))
        .with(["1", "2", "3", "4", "5", "6", "7", "8", "9"].map(key))
        .child(button("Clear", move || on_digits(String::new())).class("quiet"))
        .child(key("0"))
        .child(icon_button(Icon::ERASE, "Erase a digit", move || on_digits(shorter.clone())))
}
