//! The question asked before the two things that have no way back.

use std::rc::Rc;

use d4::save::Session;

use crate::ui::kit::*;
use crate::ui::saving;

pub fn for_good(question: &str, verb: &'static str, keep_a_copy: Rc<dyn Fn()>, act: Rc<dyn Fn(&mut Session)>) {
    dialog::open(question, move || {
        let (keep_a_copy, act) = (keep_a_copy.clone(), act.clone());
        let go_ahead = move || {
            saving::change(|session| act(session));
            dialog::close();
        };
        stack([
            el("p").child("This frees its space and cannot be undone."),
            el(".actions")
                .with([button("Download it first", move || keep_a_copy()).class("primary"), button(verb, go_ahead)]),
        ])
    });
}
