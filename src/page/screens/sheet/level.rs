//! Progress towards the next level.

use d4::{Id, words};
use leptos::prelude::*;

use crate::app::{Dialog, use_app};
use crate::kit::{Button, Hint, Meter};

#[component]
pub fn Level(id: Id) -> impl IntoView {
    let app = use_app();
    let who = app.creature(id);
    let awards = move || {
        view! {
            <div class="row even">
                <Button on_press=move || app.open(Dialog::AwardExp(vec![id]))>"Award EXP"</Button>
                <Button on_press=move || app.open(Dialog::AwardGold(vec![id]))>"Award gold"</Button>
            </div>
        }
    };
    move || {
        let who = who.get();
        let owed = who.levels_owed();
        let news = match who.next_level_at() {
            _ if owed > 0 => format!("{} earned and waiting.", words::count(owed, "level")),
            Some(next) => format!("{} more for level {}.", words::grouped(next - who.exp), who.level + 1),
            None => "There is no higher level. Try not to die.".into(),
        };
        view! {
            <div class="stack">
                <Meter name="EXP" left=who.exp as i32 full=who.next_level_at().unwrap_or(who.exp) as i32 />
                <Hint>{news}</Hint>
                {(!who.is_dead() && !app.is_guest()).then(awards)}
            </div>
        }
    }
}
