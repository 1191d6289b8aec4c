//! The one-shot, on two pages.

use d4::game::adventure::{self, BILLING, Chapter, HOOK, SCENES, TITLE};

use super::parts::*;
use super::{Page, cards};
use crate::ui::kit::*;

const ON_THE_FIRST_PAGE: usize = 4;

pub fn pages() -> Vec<Page> {
    vec![Box::new(first), Box::new(second)]
}

fn first() -> El {
    titled("print-adventure", TITLE, BILLING).with([el("p.print-hook").child(HOOK), scenes(0, ON_THE_FIRST_PAGE)])
}

fn second() -> El {
    let cast =
        el(".print-columns print-cast").with(adventure::cast().iter().map(|who| cards::brief(who.called(), who)));
    page("print-adventure").with([scenes(ON_THE_FIRST_PAGE, SCENES.len()), el("h2").child("The Cast"), cast, credit()])
}

fn scenes(first: usize, end: usize) -> El {
    el(".print-columns").with((first..end).map(|place| scene(place + 1, &SCENES[place])))
}

fn scene(number: usize, scene: &Chapter) -> El {
    let mut all = part(&format!("{number}. {}", scene.title))
        .with([el("p.print-aloud").child(scene.read_aloud), el("p").child(scene.notes)]);
    for trial in scene.checks {
        let check = trial.check;
        let skill = if check.name() == check.stat.name() { String::new() } else { [check.name(), ", "].concat() };
        let terms = format!(
            "({skill}{} {}d4). Pass: {} Fail: {}",
            check.stat.short(),
            check.difficulty,
            trial.pass,
            trial.fail
        );
        all = all.child(entry(trial.what, &terms));
    }
    all.child(scene.battle.as_ref().map(|battle| entry("Fight!", &battle.line_up()).class("print-battle")))
}
