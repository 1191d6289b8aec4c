//! Commands that stop for real dice or for a choice. What has been rolled stands until it is answered or undone.

use std::rc::Rc;

use d4::Id;
use d4::dice::{Answer, Need, RealDice};
use d4::game::{ByHand, Cast, FreeRoll, PassTime, RollCheck, Roster, Setup, Topic};
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::rules::own_table::OwnTable;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;
use d4::rules::status::Condition;
use d4::save::{Sent, Unfinished};

use crate::device::{Device, Tab};

const ODO: Id = Id(1);
const BREE: Id = Id(2);

/// Odo, who can cast but knows no spell, and Bree.
fn with_real_dice(device: &Rc<Device>, real_dice: RealDice) -> Tab {
    let mut tab = device.tab();
    let odo = Creature { skills: vec![Skill::MagicCasting], ..Creature::blank(ODO, "Odo") };
    tab.send(Roster::Add(vec![odo, Creature::blank(BREE, "Bree")]));
    tab.send(Setup::HouseRules(HouseRules { real_dice, ..HouseRules::default() }));
    tab
}

#[track_caller]
fn waiting(sent: Sent) -> Unfinished {
    let Sent::Waiting(roll) = sent else { panic!("it went through") };
    *roll
}

impl Tab {
    #[track_caller]
    fn begin(&mut self, command: impl Topic + 'static) -> Unfinished {
        waiting(self.session.send(Rc::new(command), None).unwrap())
    }

    #[track_caller]
    fn answer(&mut self, roll: &Unfinished, answer: Answer) -> Sent {
        self.session.answer(roll.id, Some(answer)).unwrap()
    }

    fn attempts(&self) -> u32 {
        self.session.table().game().creature(ODO).unwrap().unmemorized_today
    }
}

fn fireball() -> Cast {
    Cast { push_luck: true, ..Cast::new(ODO, Spell::Fireball, &[]) }
}

/// Up to the question of who else is caught.
fn stray_fireball(tab: &mut Tab) -> Unfinished {
    let luck = tab.begin(fireball());
    let row = waiting(tab.answer(&luck, Answer::Total(1)));
    let question = waiting(tab.answer(&row, Answer::Total(3)));
    assert!(matches!(question.need, Need::Choice(_)));
    question
}

fn group_check() -> RollCheck {
    RollCheck(vec![ODO, BREE], Check::new(Stat::Dex, 2))
}

#[test]
fn a_stray_spell_outlives_a_closed_question_and_a_reload_and_holds_up_play() {
    let device = Device::new();
    let question = stray_fireball(&mut with_real_dice(&device, RealDice::Characters));

    let mut tab = device.tab();
    assert_eq!(tab.session.unfinished(), std::slice::from_ref(&question));
    assert_eq!([tab.begin(fireball()), tab.begin(PassTime(60))], [question.clone(), question.clone()]);
    let damage = waiting(tab.answer(&question, Answer::Choice(vec![0])));
    tab.answer(&damage, Answer::Total(5));
    assert_eq!((tab.hp(ODO), tab.hp(BREE), tab.attempts()), (6, 6, 1));
    assert_eq!(device.tab().session.unfinished(), []);
}

#[test]
fn a_stray_spell_that_the_app_rolled_stands_too() {
    let device = Device::new();
    let mut tab = with_real_dice(&device, RealDice::Nobody);
    let question = loop {
        match tab.session.send(Rc::new(fireball()), None).unwrap() {
            Sent::Waiting(question) => break *question,
            Sent::Done(_) => _ = tab.session.undo(),
        }
    };
    let mut tab = device.tab();
    assert!(tab.begin(fireball()) == question && question.has_begun());
    let Sent::Done(outcome) = tab.answer(&question, Answer::Choice(Vec::new())) else { panic!("it asks again") };
    assert!(outcome.entry.events.starts_with(&question.so_far));
}

#[test]
fn undo_takes_back_a_stray_spell_and_nothing_before_it() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Characters);
    stray_fireball(&mut tab);
    assert_eq!(tab.session.undo(), Some(Ok("Odo casts Fireball".into())));
    assert_eq!((tab.session.unfinished(), tab.attempts()), (Vec::new(), 0));
    assert_eq!(tab.session.next_undo().unwrap(), "Change the house rules");
}

#[test]
fn undo_takes_back_later_steps_before_a_roll_that_was_left() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Characters);
    let roll = tab.begin(group_check());
    tab.answer(&roll, Answer::Total(8));
    tab.send(PassTime(60));
    let undone = [(); 3].map(|()| tab.session.undo().unwrap().unwrap());
    assert_eq!(undone, ["Let 1 min pass", "Dexterity check for 2 creatures", "Change the house rules"]);
}

#[test]
fn one_characters_cancelled_roll_is_kept_for_them_and_offered_to_nobody_else() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Characters);
    let check = |first, second| RollCheck(vec![first, second], Check::new(Stat::Dex, 2));
    let odos = tab.begin(check(ODO, BREE));
    let left = waiting(tab.answer(&odos, Answer::Total(2)));

    let brees = tab.begin(check(BREE, ODO));
    assert!(matches!(&brees.need, Need::Roll(asked) if asked.who == "Bree") && !brees.has_begun());
    assert_eq!(tab.begin(check(ODO, BREE)), left);
}

#[test]
fn a_roll_that_was_closed_before_any_die_fell_is_no_step_and_is_asked_afresh() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Characters);
    tab.begin(group_check());
    assert_eq!(tab.session.next_undo().unwrap(), "Change the house rules");
    tab.send(ByHand::Status(vec![ODO], Condition::Dazed.status()));
    assert!(matches!(tab.begin(group_check()).need, Need::Roll(asked) if asked.wanted.count == 3));
    assert_eq!(tab.session.unfinished().len(), 1);
}

#[test]
fn an_answer_can_be_taken_back() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Characters);
    let first = tab.begin(group_check());
    let second = waiting(tab.answer(&first, Answer::Total(2)));
    assert_eq!(waiting(tab.session.answer(second.id, None).unwrap()), first);
}

#[test]
fn a_roll_that_two_tabs_finish_at_once_happens_once() {
    let device = Device::new();
    let (mut one, mut two) = (with_real_dice(&device, RealDice::Characters), device.tab());
    let question = stray_fireball(&mut one);
    let damage = waiting(one.answer(&question, Answer::Choice(Vec::new())));
    device.race(|| _ = one.answer(&damage, Answer::Total(3)), || _ = two.answer(&damage, Answer::Total(3)));
    one.session.catch_up();
    let after = device.tab();
    assert_eq!((after.hp(ODO), after.attempts(), after.session.scraps().len()), (8, 1, 0));
}

#[test]
fn the_tray_asks_for_real_dice_only_when_everyone_rolls_their_own() {
    with_real_dice(&Device::new(), RealDice::Characters).send(FreeRoll::Dice("2d4+1".into()));

    let mut tab = with_real_dice(&Device::new(), RealDice::Everyone);
    let roll = tab.begin(FreeRoll::Dice("2d4+1 # Healing".into()));
    assert!(matches!(&roll.need, Need::Roll(asked) if asked.why == "Healing"));
    let Sent::Done(outcome) = tab.answer(&roll, Answer::Total(7)) else { panic!("it asks again") };
    assert_eq!(outcome.entry.summary(), "2d4+1 # Healing: 8");
}

#[test]
fn real_dice_are_asked_for_though_most_of_their_faces_would_be_refused() {
    let mut tab = with_real_dice(&Device::new(), RealDice::Everyone);
    let table = OwnTable::read("Loop", "", "1-99 [Loop]\n100 A way out").unwrap().table;
    let commands = [
        (FreeRoll::Table(table.into()), "Loop: A way out"),
        (FreeRoll::Dice("6/(1d100/100)".into()), "6/(1d100/100): 6 [100]"),
    ];
    for (command, told) in commands {
        let roll = tab.begin(command.clone());
        assert!(tab.session.answer(roll.id, Some(Answer::Total(1))).is_err());
        let roll = tab.begin(command);
        let Sent::Done(outcome) = tab.answer(&roll, Answer::Total(100)) else { panic!("it still waits") };
        assert!(outcome.entry.summary().contains(told), "{}", outcome.entry.summary());
    }
}
