//! The tray's keys. They only write in the box, so what is rolled is always what it says.

use d4::dice::{Formula, Notation};
use d4::rules::check::STANDARD_DIFFICULTY;
use d4::rules::limits::{MOST_POINTS, MOST_SHIFT, MOST_STAT};

use super::expression::{self, CARRIED, IN_BOX, STAGE, Stage};
use super::shapes::drawn;
use crate::ui::kit::*;

const POOL: [u32; 7] = [4, 6, 8, 10, 12, 20, 100];
/// What 2d4 makes most often.
const USUAL_STAT: i32 = 5;

fn in_box() -> Option<Notation> {
    IN_BOX.get().read.clone().ok()
}

/// The dice and the stat, when the box holds a check that the steppers can show.
fn check() -> Option<(Formula, i32)> {
    let (dice, stat) = in_box()?.d4_check()?;
    let fits = dice.count <= MOST_SHIFT as u32 && (-MOST_SHIFT..=MOST_SHIFT).contains(&dice.plus);
    (fits && (0..=MOST_STAT.into()).contains(&stat)).then_some((dice, stat as i32))
}

fn write_check(dice: Formula, stat: i32) {
    expression::replace(format!("{dice} vs {stat}"));
}

/// One to five d4, each rolled at a tap. In a check they are its Difficulty.
pub fn d4_keys() -> El {
    let check = check();
    let plus = check.map_or(CARRIED.get(), |(dice, _)| dice.plus);
    let key = |count: u32| {
        let dice = Formula::d4(count, plus);
        let text = check.map_or_else(|| dice.to_string(), |(_, stat)| format!("{dice} vs {stat}"));
        let name = format!("Roll {text}");
        let roll = move || {
            expression::write(text.clone());
            expression::roll();
        };
        let caption = format!("{count}d4{}", if plus == 0 { String::new() } else { format!("{plus:+}") });
        button(drawn(4, count.to_string()).attr("aria-hidden", "true"), roll)
            .label(name)
            .child(el("small").child(caption))
    };
    el(".tray-d4").with((1..=5).map(key))
}

/// After a roll, the first die tapped starts a new pool.
fn add_die(sides: u32) {
    let pool = in_box().filter(|_| STAGE.get() != Stage::Rolled).unwrap_or_default();
    let pool = if CARRIED.get() == 0 { pool } else { pool.with_modifier(CARRIED.get().into()) };
    expression::write(pool.with_die(sides).to_string());
}

fn set_modifier(modifier: i32) {
    CARRIED.set(modifier);
    expression::write(in_box().unwrap_or_default().with_modifier(modifier.into()).to_string());
}

/// The other dice and the modifier, or the terms of a check. `last` fills the final corner.
pub fn view(last: El) -> El {
    let check = check();
    let toggle = button("d4 check", move || match check {
        Some(_) => expression::replace(String::new()),
        None => write_check(Formula::d4(STANDARD_DIFFICULTY as u32, 0), USUAL_STAT),
    });
    let toggle = toggle.class("tray-check").pressed(check.is_some()).key(1);
    let pad = el(".tray-pad");
    if let Some((dice, stat)) = check {
        let difficulty = move |count| write_check(Formula::d4(count as u32, dice.plus), stat);
        pad.with([
            stepper("Stat", stat, 0, MOST_STAT, move |stat| write_check(dice, stat)),
            stepper("Difficulty", dice.count as i32, 0, MOST_SHIFT, difficulty),
            stepper("Modifier", dice.plus, -MOST_SHIFT, MOST_SHIFT, move |plus| {
                write_check(Formula { plus, ..dice }, stat)
            }),
            toggle.class("half"),
            last.class("whole").key(2),
        ])
    } else {
        let key = |sides: u32| {
            let shape = drawn(sides, sides.to_string()).attr("aria-hidden", "true");
            button(shape, move || add_die(sides)).label(format!("Add a d{sides}"))
        };
        let modifier = in_box().map_or(0, |pool| pool.modifier()).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let modifier = stepper("Modifier", modifier, -MOST_POINTS, MOST_POINTS, set_modifier);
        pad.with(POOL.map(key)).with([toggle, modifier, last.class("half").key(2)])
    }
}
