//! A creature's statuses, and choosing one to give.

use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::Id;
use d4::game::ByHand;
use d4::game::collection::{Collect, Homemade};

use d4::rules::creature::Creature;
use d4::rules::status::{Condition, Lasts, Status};

use super::status_form::{OnStatus, status_editor};
use crate::ui::kit::*;
use crate::ui::{app, dice, reference, share};

state! {
    DRAFT: Status = Condition::Poisoned.status();
}

pub fn status_list(who: &Creature) -> El {
    let id = who.id;
    stack([held(who), action(Icon::PLUS, "Take a status", move || open_status(vec![id]))])
}

pub(super) fn held(who: &Creature) -> El {
    let id = who.id;
    let item = |status: &Status| {
        let (name, draft) = (&status.name, status.clone());
        let (before, ended) = (status.clone(), status.clone());
        let change: OnStatus =
            Rc::new(move |changed| app::send(ByHand::ChangeStatus(id, before.clone(), Some(changed))));
        let title = el("p").with([el("b").child(reference::term(name)), format!(" {}", status.time_left()).into()]);
        el("li.item").with([
            el(".grow").with([title, dice::remark(&status.about())]),
            icon_button(Icon::EDIT, &format!("Change {name}"), move || edit(draft.clone(), None, change.clone())),
            icon_button(Icon::CLOSE, &format!("End {name}"), move || {
                app::send(ByHand::ChangeStatus(id, ended.clone(), None))
            }),
        ])
    };
    el("ul.items").label("Statuses").with(who.statuses.iter().map(item))
}

pub fn open_status(who: Vec<Id>) {
    pick_status(Rc::new(move |status| app::send(ByHand::Status(who.clone(), status))));
}

/// Asks for a printed, saved or new status, then closes.
pub fn pick_status(on_pick: OnStatus) {
    dialog::open("Choose a status", move || {
        let on_pick = on_pick.clone();
        let give: OnStatus = Rc::new(move |status| {
            dialog::close();
            on_pick(status);
        });
        let editor = |status: Status, kept: Option<Id>| {
            let give = give.clone();
            move || edit(status.clone(), kept, give.clone())
        };
        let item = |status: Status, kept: Option<Id>| {
            let (give, given) = (give.clone(), status.clone());
            let face = button(el("b").text(&status.name), move || give(given.clone()));
            el("li").with([
                face.attr("title", status.about()).with([" ".into(), el("small").child(status.time_left())]),
                icon_button(Icon::EDIT, &format!("Adjust {}", status.name), editor(status.clone(), kept)),
            ])
        };
        let mut list = el("ul.fight-statuses").with(Condition::iter().map(|condition| item(condition.status(), None)));
        for kept in &app::world().collection.kept {
            if let Homemade::Status(status) = &kept.thing {
                list = list.child(item(status.clone(), Some(kept.id)));
            }
        }
        stack([
            list,
            hint("The pencil changes the time or the effects first: that is how to brew a special poison."),
            button("Make your own", editor(Status::new("Cursed", Lasts::Turns(3), &[]), None)),
        ])
    });
}

/// `kept` is the saved status that this one started as.
fn edit(status: Status, kept: Option<Id>, on_done: OnStatus) {
    DRAFT.set(status);
    dialog::open("Edit the status", move || {
        let on_done = on_done.clone();
        let apply = move || {
            if let Some(status) = finished() {
                dialog::close();
                on_done(status);
            }
        };
        let save = move || {
            let Some(status) = finished() else { return };
            let thing = Homemade::Status(Status { fresh: false, ..status });
            app::send_then(kept.map_or(Collect::Add(thing.clone()), |id| Collect::Change(id, thing)), |outcome| {
                app::stop_typing();
                app::toast(&outcome.entry);
            });
        };
        let keeping = kept.map(|id| {
            let discard = move || {
                dialog::close();
                app::send(Collect::Discard(id));
            };
            row([
                action(Icon::SHARE, "Share", move || share::open_for_kept(id)),
                action(Icon::DELETE, "Delete", discard),
            ])
        });
        stack([
            status_editor(&DRAFT.get(), Rc::new(|status| DRAFT.set(status))),
            keeping.into(),
            el(".actions").with([button("Save for later", save), button("Apply", apply).class("primary")]),
        ])
    });
}

/// The draft, unless something is wrong with it that the dialog should stay open for.
fn finished() -> Option<Status> {
    let draft = DRAFT.get();
    match draft.validate() {
        Err(refusal) => notice::problem(refusal.to_string()),
        Ok(()) if draft.name.trim().is_empty() => notice::problem("Give the status a name."),
        Ok(()) => return Some(Status { name: draft.name.trim().to_owned().into(), ..draft }),
    }
    None
}
