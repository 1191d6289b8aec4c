//! The fields of a status: its name, its time and its effects.

use std::rc::Rc;
use strum::IntoEnumIterator;

use d4::dice::Formula;
use d4::rules::check::{CheckKind, Checks, STANDARD_DIFFICULTY};
use d4::rules::limits::{MOST_POINTS, MOST_SECONDS, MOST_SHIFT};
use d4::rules::status::{Effect, Lasts, Status};

use crate::ui::kit::*;

pub type OnStatus = Rc<dyn Fn(Status)>;
type OnEffect = Rc<dyn Fn(Effect)>;

const COMBAT: Checks = Checks::of(&[CheckKind::Com]);
const EFFECTS: [(&str, Effect); 16] = [
    ("More or fewer dice on checks", Effect::Difficulty(COMBAT, 1)),
    ("A modifier on checks", Effect::Modifier(COMBAT, 1)),
    ("Fails checks", Effect::Fail(COMBAT)),
    ("More or fewer Combat Dice", Effect::CombatDice(-1)),
    ("No Combat Dice", Effect::Defenceless),
    ("Poison", Effect::Poison(STANDARD_DIFFICULTY, Formula::d4(2, 0))),
    ("Loses turns", Effect::LoseTurn),
    ("Needs a check to end", Effect::WakeCheck(STANDARD_DIFFICULTY)),
    ("Cannot move", Effect::Held),
    ("Half speed", Effect::HalfMovement),
    ("Cannot see", Effect::Blind),
    ("Invisible", Effect::Invisible),
    ("Hidden", Effect::Hidden),
    ("Sees the invisible", Effect::SeesInvisible),
    ("No magical healing", Effect::NoMagicHealing),
    ("A web to cut", Effect::Web(8)),
];

/// Reports the whole status at every change.
pub fn status_editor(status: &Status, on_change: OnStatus) -> El {
    let base = status.clone();
    let change = Rc::new(move |edit: &dyn Fn(&mut Status)| {
        let mut status = base.clone();
        edit(&mut status);
        on_change(status);
    });
    let (rename, retime, add) = (change.clone(), change.clone(), change.clone());
    let mut effects = el("ul.items").label("Effects");
    for (place, &effect) in status.effects.iter().enumerate() {
        let (set, remove) = (change.clone(), change.clone());
        let fields = effect_fields(effect, Rc::new(move |effect| set(&|status| status.effects[place] = effect)));
        effects = effects.child(el("li.item").with([
            el(".grow stack").with([el("p").child(effect.to_string()), fields]),
            icon_button(Icon::DELETE, "Remove this effect", move || remove(&|status| _ = status.effects.remove(place))),
        ]));
    }
    let mut names = vec!["Choose…"];
    names.extend(EFFECTS.map(|(name, _)| name));
    let add = select("Add an effect", &names, 0, move |place| {
        add(&|status| status.effects.extend(EFFECTS.get(place.wrapping_sub(1)).map(|choice| choice.1)))
    });
    stack([
        text_field("Status name", &status.name, move |name| rename(&|status| status.name = name.clone().into())),
        time_fields(status.lasts, Rc::new(move |lasts| retime(&|status| status.lasts = lasts))),
        effects,
        // A new list for each effect added, so that it is back at its first line.
        add.key(status.effects.len() as u64 + 1),
    ])
}

fn time_fields(lasts: Lasts, set: Rc<dyn Fn(Lasts)>) -> El {
    const KINDS: [Lasts; 3] = [Lasts::Turns(3), Lasts::Seconds(300), Lasts::UntilRemoved];
    let set_kind = set.clone();
    let (kind, amount) = match lasts {
        Lasts::Turns(turns) => {
            (0, stepper("Turns", turns as i32, 1, MOST_POINTS, move |turns| set(Lasts::Turns(turns as u32))))
        }
        Lasts::Seconds(seconds) => {
            let set = move |minutes: i32| set(Lasts::Seconds(minutes as u32 * 60));
            (1, stepper("Minutes", seconds.div_ceil(60) as i32, 1, MOST_SECONDS as i32 / 60, set))
        }
        Lasts::UntilRemoved => (2, El::NONE),
    };
    let kinds =
        select("Lasts", &["Some turns", "Some minutes", "Until ended"], kind, move |kind| set_kind(KINDS[kind]));
    el(".fields").with([kinds, amount])
}

fn effect_fields(effect: Effect, set: OnEffect) -> El {
    let number = |label, value, least, most, make: Box<dyn Fn(i32) -> Effect>| {
        let set = set.clone();
        stepper(label, value, least, most, move |value| set(make(value)))
    };
    let shift = |by, make| number("By", by, -MOST_SHIFT, MOST_SHIFT, make);
    let fields = match effect {
        Effect::Difficulty(on, by) => shift(by, Box::new(move |by| Effect::Difficulty(on, by))),
        Effect::Modifier(on, by) => shift(by, Box::new(move |by| Effect::Modifier(on, by))),
        Effect::CombatDice(by) => shift(by, Box::new(Effect::CombatDice)),
        Effect::WakeCheck(difficulty) => number("Difficulty", difficulty, 0, 8, Box::new(Effect::WakeCheck)),
        Effect::Web(hp) => number("Web HP", hp, 1, MOST_POINTS, Box::new(Effect::Web)),
        Effect::Poison(difficulty, damage) => {
            let Formula { count, sides, plus } = damage;
            let dealing = move |count, plus| Effect::Poison(difficulty, Formula::new(count, sides.max(4), plus));
            el(".fields").with([
                number("Difficulty", difficulty, 0, MOST_SHIFT, Box::new(move |to| Effect::Poison(to, damage))),
                number("Damage dice", count as i32, 0, 100, Box::new(move |count| dealing(count as u32, plus))),
                number("Extra damage", plus, -MOST_POINTS, MOST_POINTS, Box::new(move |plus| dealing(count, plus))),
            ])
        }
        _ => El::NONE,
    };
    let (Effect::Difficulty(on, _) | Effect::Modifier(on, _) | Effect::Fail(on)) = effect else { return fields };
    let chip = |kind: CheckKind| {
        let (set, mut toggled) = (set.clone(), effect);
        if let Effect::Difficulty(on, _) | Effect::Modifier(on, _) | Effect::Fail(on) = &mut toggled {
            *on = on.toggled(kind);
        }
        checkbox(kind.to_string(), on.has(kind), move || set(toggled)).class("chip")
    };
    stack([fields, row(CheckKind::iter().map(chip))])
}
