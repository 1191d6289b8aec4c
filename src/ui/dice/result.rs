//! The latest roll, with its dice drawn.

use d4::dice::Throw;
use d4::words;

use super::rolls::{LATEST, Rolled};
use super::shapes::{drawn, thrown};
use crate::ui::kit::*;

const MOST_DRAWN: usize = 60;
/// More dice than this are drawn small.
const MOST_LARGE: usize = 6;

pub fn view() -> El {
    let waiting =
        || el(".tray-waiting").with([drawn(4, "?".into()).attr("aria-hidden", "true"), hint("Nothing rolled yet.")]);
    el(".tray-result")
        .attr("role", "status")
        .label("Result")
        .child(LATEST.get().map_or_else(waiting, |latest| rolled(&latest)))
}

fn rolled(rolled: &Rolled) -> El {
    let (mut list, mut dice) = (el(".tray-outcomes"), 0);
    for one in &rolled.outcomes {
        list = list.child(outcome(one, &mut dice));
    }
    let undrawn = rolled.undrawn;
    // A new key, so that the same total twice is still seen to fall and is read out again.
    el("").key(rolled.serial).with([
        el("p.tray-rolled").child(format!("{} ", rolled.notation)),
        list.class_if(dice > MOST_LARGE, "crowded").class_if(rolled.outcomes.len() > 1, "several"),
        (undrawn > 0).then(|| hint(&format!("And {} more, counted but not drawn.", words::grouped(undrawn)))).into(),
    ])
}

fn outcome(outcome: &Throw, so_far: &mut usize) -> El {
    let mut dice = el("span.tray-dice");
    for pool in &outcome.pools {
        for die in pool.dice.iter().take(MOST_DRAWN.saturating_sub(*so_far)) {
            dice = dice.child(thrown(pool.shape, die)).child(" ");
        }
        *so_far += pool.dice.len();
    }
    let verdict = outcome.passed.map(|passed| match passed {
        true => el("b.tray-verdict good").child("Passed! "),
        false => el("b.tray-verdict bad").child("Failed "),
    });
    el("p.tray-outcome").with([el("b.tray-total").child(format!("{} ", outcome.total)), verdict.into(), dice])
}
