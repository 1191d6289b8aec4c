//! The form that changes any number, skill or spell. Monsters and paper characters use it too.

use d4::rules::figure::Figure;
use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::Id;
use d4::game::{Edit, EditSheet};
use d4::rules::creature::Creature;
use d4::rules::race::{RACES, Race};
use d4::rules::skill::{SKILLS, Skill};
use d4::rules::spell::SPELLS;
use d4::rules::stat::Stat;

use crate::ui::app;
use crate::ui::kit::*;

pub type OnEdit = Rc<dyn Fn(Edit)>;

pub fn open(id: Id) {
    let on_edit: OnEdit = Rc::new(move |edit| app::send_then(EditSheet(id, edit), |_| {}));
    dialog::open("Edit the sheet", move || {
        app::with_creature(id, &|who| {
            let figures = [Figure::Hp, Figure::MaxHp, Figure::CombatDice, Figure::Level, Figure::Exp, Figure::Gold];
            form(who, &figures, &on_edit).child(el(".actions").child(button("Done", dialog::close).class("primary")))
        })
    });
}

/// The stats, these other figures, the skills and the spells.
pub fn form(who: &Creature, figures: &[Figure], on_edit: &OnEdit) -> El {
    let number = |&figure: &Figure| {
        let (on_edit, (least, most)) = (on_edit.clone(), figure.range(who));
        stepper(figure.name(), figure.of(who), least, most, move |value| on_edit(Edit::Figure(figure, value)))
    };
    let chip = |name: &'static str, has: bool, edit: Edit| {
        let on_edit = on_edit.clone();
        checkbox(name, has, move || on_edit(edit.clone())).class("chip")
    };
    let chips = |title: &'static str, chips: El| el("fieldset.field").with([el("legend").child(title), chips]);
    let casts = who.has(Skill::MagicCasting) || !who.spells.is_empty();
    el(".stack wide").with([
        el(".fields").with(Stat::iter().map(|stat| number(&Figure::Stat(stat)))),
        hint("Combat is shown as rolled. Combat Training adds 1 in play.").only_if(who.has(Skill::CombatTraining)),
        el(".fields").with(figures.iter().map(number)).child(who.is_character().then(|| race(who, on_edit.clone()))),
        chips("Skills", row(SKILLS.results().map(|skill| chip(skill.name(), who.has(skill), Edit::Skill(skill))))),
        El::from(casts.then(|| {
            stack([
                chips(
                    "Spells",
                    row(SPELLS
                        .results()
                        .map(|spell| chip(spell.name(), who.spells.contains(&spell), Edit::Spell(spell)))),
                ),
                el(".fields")
                    .with([Figure::SpellLimit, Figure::CastsToday, Figure::UnmemorizedToday].iter().map(number)),
            ])
        })),
    ])
}

fn race(who: &Creature, on_edit: OnEdit) -> El {
    let names: Vec<&str> = RACES.results().map(Race::name).chain(["Something else"]).collect();
    let chosen = who.race.map_or(names.len() - 1, |race| race as usize);
    select("Race", &names, chosen, move |place| on_edit(Edit::Race(RACES.results().nth(place))))
}
