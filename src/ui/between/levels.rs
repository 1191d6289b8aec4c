//! Progress towards the next level, and taking it.

use std::sync::Arc;

use d4::game::Advance;
use d4::game::log::Entry;
use d4::rules::creature::Creature;
use d4::rules::level::Gain;
use d4::rules::skill::Skill;

use d4::{Id, words};

use super::last_result;
use crate::ui::kit::*;
use crate::ui::{app, later};

state! {

    TAKEN: Option<Arc<Entry>> = None;
}

pub fn level_panel(who: &Creature) -> El {
    if !who.is_character() {
        return El::NONE;
    }
    let (id, owed) = (who.id, who.levels_owed());
    let news = match who.next_level_at() {
        _ if owed > 0 => format!("{} earned and waiting.", words::count(owed, "level")),
        Some(next) => format!("{} more for level {}.", words::grouped(next - who.exp), who.level + 1),
        None => "There is no higher level. Try not to die.".into(),
    };
    let buttons = el(".row even").with([
        button("Level up", move || later::open_level_up(id)).class("primary").only_if(owed > 0),
        button("Award EXP", move || later::open_award(vec![id])),
    ]);
    panel(&format!("Level {}", who.level)).with([
        meter("EXP", who.exp as i32, who.next_level_at().unwrap_or(who.exp) as i32),
        hint(&news),
        buttons.only_if(!who.is_dead()),
    ])
}

pub fn open(id: Id) {
    TAKEN.set(None);
    dialog::open("Level up", move || app::with_creature(id, &view));
}

/// Where the pick waits, so that it outlives the page.
fn draft_key(who: Id) -> String {
    format!("level-up {who}")
}

fn view(who: &Creature) -> El {
    let (id, level) = (who.id, who.level + 1);
    if who.levels_owed() == 0 {
        let news = format!("{} is level {}, with {}/{} HP.", who.called(), who.level, who.hp, who.max_hp);
        let done = button("Done", dialog::close).class("primary");
        // Done stands where the last button did, and so keeps the focus.
        return stack([
            el("h3").child(news),
            El::NONE,
            El::NONE,
            el(".actions").with([last_result(TAKEN.get()), El::NONE, done]),
        ]);
    }
    let (mut stats, mut skills, mut picked) = (el(".gains"), el(".row even"), None);
    let waiting = app::draft(&draft_key(id));
    for gain in who.gains_open() {
        let is_picked = gain.name() == waiting;
        if is_picked {
            picked = Some(gain);
        }
        let option =
            |label: String| button(label, move || app::set_draft(&draft_key(id), gain.name())).pressed(is_picked);
        match gain {
            Gain::Stat(stat) => {
                stats = stats.child(option(format!("{} {} → {}", stat.short(), who.stat(stat), who.stat(stat) + 1)));
            }
            Gain::Skill(skill) => skills = skills.child(option(skill.name().into())),
        }
    }
    let meaning = match picked {
        None => "Pick one stat or one skill.".into(),
        Some(gain) => {
            let about = match gain {
                Gain::Stat(stat) => stat.about(),
                Gain::Skill(Skill::MagicCasting) => "You roll two spells, and may cast four a day.",
                Gain::Skill(Skill::CombatTraining) => "+1 Combat.",
                Gain::Skill(skill) => skill.about(),
            };
            format!("{about} You also gain {} HP.", gain.hp_dice())
        }
    };
    let take = move || match picked {
        None => notice::problem("Pick a stat or a skill first."),
        Some(gain) => app::send_then(Advance::LevelUp(id, gain), move |outcome| {
            app::set_draft(&draft_key(id), "");
            TAKEN.set(Some(outcome.entry.clone()));
        }),
    };
    let more = match who.levels_owed() - 1 {
        0 => String::new(),
        more => format!(", and {more} more after it"),
    };
    let group = |title: &'static str, options: El| el("fieldset.field").with([el("legend").child(title), options]);
    stack([
        el("h3").child(format!("Level {level} for {}{more}", who.called())),
        group("Raise a stat", stats),
        group("Or learn a skill", skills),
        el(".actions").with([
            last_result(TAKEN.get().filter(|_| picked.is_none())),
            el("p.meaning").attr("aria-live", "polite").child(later::prose(&meaning)),
            button(format!("Take level {level}"), take).class("primary"),
        ]),
    ])
}
