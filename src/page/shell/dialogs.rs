//! The open dialogs, each in a modal under its title.

use d4::Id;
use d4::dice::Need;
use leptos::prelude::*;

use crate::app::{App, Dialog, Later, Part, use_app};
use crate::kit::{EachId, Modal};

#[component]
pub fn Dialogs() -> impl IntoView {
    let app = use_app();
    let keys = Signal::derive(move || app.dialogs().read().iter().map(|dialog| dialog.0).collect());
    let open = move |key| {
        let dialog = app.dialogs().read().iter().find(|dialog| dialog.0 == key).map(|dialog| dialog.1.clone());
        dialog.map(|dialog| view! { <OpenDialog key dialog /> }).into_any()
    };
    view! {
        <div class="dialogs">
            <EachId ids=keys item=open />
        </div>
    }
}

#[component]
fn OpenDialog(key: Id, dialog: Dialog) -> impl IntoView {
    let (app, subject) = (use_app(), dialog.subject());
    // An undo or another tab may take away whoever it is about.
    Effect::new(move || {
        if subject.is_some_and(|id| app.world().game.creature(id).is_err()) {
            app.close_dialog(key);
        }
    });
    let part = Part::Dialog(dialog.clone());
    view! {
        <Modal title=Signal::derive(move || title(app, &dialog)) on_close=move || app.close_dialog(key)>
            <Later part />
        </Modal>
    }
}

fn title(app: App, dialog: &Dialog) -> String {
    match dialog {
        Dialog::Unfinished(id) => {
            let is_a_choice = app.asking(*id).is_some_and(|roll| matches!(roll.need, Need::Choice(_)));
            if is_a_choice { "Your choice" } else { "Your dice" }
        }
        Dialog::Check(who, _) if who.len() > 1 => "Group check",
        Dialog::Check(..) => "Make a check",
        Dialog::Damage(_) => "Damage",
        Dialog::Healing(_) => "Healing",
        Dialog::EditSheet(_) => "Edit the sheet",
        Dialog::Statuses(_) => "Statuses",
        Dialog::PickStatus(_) => "Choose a status",
        Dialog::OtherActions(_) => "More actions",
        Dialog::FirstAid(_) => "First Aid",
        Dialog::Cast(..) => "Cast a spell",
        Dialog::Gear(_) => "Gear",
        Dialog::Item(..) => "Item",
        Dialog::PickItem(..) => "Add an item",
        Dialog::Purse(_) => "Gold",
        Dialog::Shop(_) => "Shop",
        Dialog::Tavern(_) => "Tavern",
        Dialog::LevelUp(_) => "Level up",
        Dialog::AwardExp(_) => "Award EXP",
        Dialog::AwardGold(_) => "Award gold",
        Dialog::Give(_) => "Who gets it?",
        Dialog::Clock => "Pass time",
        Dialog::RollParty => "Roll a party",
        Dialog::OtherWays => "Other ways to get a character",
        Dialog::FromPaper => "Copy from paper",
        Dialog::Tray => "Dice tray",
        Dialog::Search => "Search",
        Dialog::CallForCheck => "Call for a check",
        Dialog::ReadToTable => "Read aloud",
        Dialog::Rule(name) | Dialog::Table(name) => name,
        Dialog::StatBlock(who) => who.called(),
        Dialog::PickMonsters(_) => "Add monsters",
        Dialog::Share(parcel) => return format!("Share {}", parcel.name()),
        Dialog::OpenLink => "Open a link or code",
        Dialog::Backup => "Backup",
    }
    .into()
}
