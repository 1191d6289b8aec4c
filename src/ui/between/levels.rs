//! Progress towards the next level, and taking it.

use std::rc::Rc;

use d4::game::LevelUp;
use d4::game::log::Entry;
use d4::rules::creature::Creature;
use d4::rules::level::Gain;
use d4::rules::skill::{SKILLS, Skill};
use d4::rules::stat::Stat;
use d4::{Id, words};

use super::{last_result, party};
use crate::ui::app;
use crate::ui::kit::*;

state! {
    PICKED: Option<Gain> = None;
    TAKEN: Option<Rc<Entry>> = None;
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
        button("Level up", move || open(id)).class("primary").only_if(owed > 0),
        button("Award EXP", move || party::open_award(vec![id])),
    ]);
    panel(&format!("Level {}", who.level)).with([
        meter("EXP", who.exp as i32, who.next_level_at().unwrap_or(who.exp) as i32),
        hint(&news),
        buttons.only_if(!who.is_dead()),
    ])
}

pub fn open(id: Id) {
    PICKED.set(None);
    TAKEN.set(None);
    dialog::open("Level up", move || app::with_creature(id, &view));
}

fn view(who: &Creature) -> El {
    let (id, picked, level) = (who.id, PICKED.get(), who.level + 1);
    if who.levels_owed() == 0 {
        let news = format!("{} is level {}, with {}/{} HP.", who.called(), who.level, who.hp, who.max_hp);
        let done = button("Done", dialog::close).class("primary");
        return stack([
            el("h3").child(news),
            El::NONE,
            El::NONE,
            el(".actions").with([last_result(TAKEN.get()), El::NONE, done]),
        ]);
    }
    let option =
        |gain: Gain, label: String| button(label, move || PICKED.set(Some(gain))).pressed(picked == Some(gain));
    let stats = Stat::ALL
        .map(|stat| option(Gain::Stat(stat), format!("{} {} → {}", stat.short(), who.stat(stat), who.stat(stat) + 1)));
    let skills =
        SKILLS.results().filter(|&skill| !who.has(skill)).map(|skill| option(Gain::Skill(skill), skill.name().into()));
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
        Some(gain) => app::send_then(LevelUp(id, gain), |outcome| {
            PICKED.set(None);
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
        group("Raise a stat", el(".gains").with(stats)),
        group("Or learn a skill", el(".row even").with(skills)),
        el(".actions").with([
            last_result(TAKEN.get().filter(|_| picked.is_none())),
            el("p.meaning").attr("aria-live", "polite").child(meaning),
            button(format!("Take level {level}"), take).class("primary"),
        ]),
    ])
}
