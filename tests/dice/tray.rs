//! What the tray and the real-dice dialog ask of the library.

use d4::Id;
use d4::dice::{Answer, Bar, Dice, Faces, Fair, Heard, Measure, Notation, Read, RealDice, Request, Roller};
use d4::dice::{Scripted, Tape, Throw, Wanted, history};
use d4::game::collection::Homemade;
use d4::game::{FreeRoll, Game, PassTime, Tabletop};
use d4::rules::fact::{Event, Fact};

fn read(text: &str) -> Notation {
    text.parse().unwrap()
}

#[test]
fn a_tapped_die_joins_its_kind_unless_that_would_change_a_rule() {
    assert_eq!(Notation::default().with_die(6).to_string(), "1d6");
    for (before, after) in [
        ("-2", "1d6-2"),
        ("1d6+1d8+3", "2d6+1d8+3"),
        ("4d6kh3", "4d6kh3+1d6"),
        ("1d20-1d6", "1d20-1d6+1d6"),
        ("1d6*2", "1d6*2+1d6"),
        ("2x 1d6 vs 4 # hop", "2x 2d6 vs 4 # hop"),
    ] {
        assert_eq!(read(before).with_die(6).to_string(), after);
    }
}

#[test]
fn the_modifier_is_the_flat_amount_at_the_end() {
    for (text, modifier, lowered) in
        [("2d4+1", 1, "2d4"), ("2d4", 0, "2d4-1"), ("2d4+-1", -1, "2d4-2"), ("1d4*3", 0, "1d4*3-1"), ("0", 0, "-1")]
    {
        assert_eq!(read(text).modifier(), modifier, "{text}");
        assert_eq!(read(text).with_modifier(modifier - 1).to_string(), lowered);
    }
}

#[test]
fn real_dice_are_entered_as_a_total_or_as_faces() {
    let total = Wanted { count: 2, sides: 4, read: Read::Total };
    assert_eq!(total.hear(&[], " ７ "), Ok(Heard::All(Answer::Total(7))));
    for typed in ["3 4", "3+4", "3, 4"] {
        assert_eq!(total.hear(&[], typed), Ok(Heard::All(Answer::Faces(Faces::from([3, 4])))));
    }
    let faces = Wanted { read: Read::Faces, ..total };
    assert_eq!(faces.hear(&[], "3"), Ok(Heard::Some(Faces::from([3]))));
    assert_eq!(faces.hear(&[3], "1"), Ok(Heard::All(Answer::Faces(Faces::from([3, 1])))));
    assert_eq!(faces.hear(&[], "7"), Err("A d4 can only show 1 to 4.".into()));
    for impossible in ["", "1", "9", "-3", "2.5", "five", "5 1", "1 2 3", "4294967301"] {
        assert!(total.hear(&[], impossible).is_err(), "{impossible}");
    }
}

#[test]
fn an_answer_taken_back_is_asked_for_again() {
    let mut tape = Tape::new(&mut Fair::seeded(1), RealDice::Everyone);
    let is_asked = |tape: &Tape| {
        let mut dice = tape.play();
        dice.roll(&Request::new(2, 4, &"Luck"));
        dice.into_pause().is_some()
    };
    tape.record(Answer::Total(5));
    assert!(!is_asked(&tape));
    tape.rewind();
    assert!(is_asked(&tape));
}

#[test]
fn the_history_keeps_the_latest_rolls_ready_to_repeat() {
    let notation = read("3d6kh2 vs 9 # a\ttab");
    let outcomes = notation.roll(&mut Scripted::new(&[6, 1, 4]), Roller::Aaid, "").unwrap();
    let mut past = "5\t2d4".to_owned();
    past = history::remember(&past, &notation, &outcomes);
    let recalled: Vec<_> = history::recall(&past).collect();
    assert_eq!(recalled, [("10 failed [6, 1 dropped, 4]", "3d6kh2 vs 9 # a\ttab"), ("5", "2d4")]);
    for _ in 0..40 {
        past = history::remember(&past, &notation, &outcomes);
    }
    assert_eq!(history::recall(&past).count(), 30);
}

#[test]
fn a_favourite_is_named_by_its_label_and_must_be_a_roll() {
    assert_eq!(Homemade::Roll("2d4+1 # Potion #9".into()).name(), "Potion #9");
    assert_eq!(Homemade::Roll("2d4+1".into()).name(), "2d4+1");
    assert!(Homemade::Roll("2d4+ # Potion".into()).validate().is_err());
}

#[test]
fn a_chart_has_a_bar_for_each_result_of_a_small_roll() {
    let (pair, tens) = (read("2d4").odds().unwrap(), read("1d2*10").odds().unwrap());
    let bars = Bar::across(&[&tens, &pair]);
    assert_eq!(bars.iter().map(|bar| bar.low).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 7, 8, 10, 20]);
    let sixteenths = [Measure::Exactly, Measure::AtLeast, Measure::AtMost].map(|how| bars[4].chance(&pair, how) * 16.0);
    assert_eq!(sixteenths, [3.0, 6.0, 13.0]);
}

#[test]
fn a_chart_of_a_large_roll_has_few_bars_and_misses_only_the_tails() {
    for text in ["100d100", "1d100", "3d6!", "1d20*1d20", "-1d1000*1000000000"] {
        let odds = read(text).odds().unwrap();
        let bars = Bar::across(&[&odds]);
        let shown: f64 = bars.iter().map(|bar| bar.chance(&odds, Measure::Exactly)).sum();
        assert!(bars.len() <= 40 && (0.998..1.000_001).contains(&shown), "{text}: {} bars, {shown}", bars.len());
    }
}

fn throw(table: &mut Tabletop, typed: &str, dice: &mut dyn Dice) -> (String, Vec<Throw>, u32) {
    let entry = table.run(&FreeRoll::Dice(typed.into()), dice).unwrap().entry;
    let [Event { fact: Fact::Threw { notation, throws, undrawn }, .. }] = &entry.events[..] else {
        panic!("{entry:?}")
    };
    (notation.clone(), throws.clone(), *undrawn)
}

#[test]
fn a_tray_roll_is_logged_and_leaves_undo_and_redo_as_they_were() {
    let (mut table, mut dice) = (Tabletop::new(Game::new(Id(1), "Tray")), Scripted::new(&[6, 1, 4, 3]));
    for seconds in [1, 2] {
        table.run(&PassTime(seconds), &mut dice).unwrap();
    }
    table.undo();
    let (notation, throws, undrawn) = throw(&mut table, " 4D6 kh3", &mut dice);
    assert_eq!((&*notation, throws[0].total, undrawn), ("4d6kh3", 13, 0));

    assert_eq!(table.log().latest().unwrap().title.to_string(), "Let 1 s pass");
    let entry = table.log().entries.last().unwrap();
    assert_eq!([entry.title.to_string(), entry.summary()], ["Roll 4d6kh3", "4d6kh3: 13 [6, 1 dropped, 4, 3]"]);
    let steps = [table.next_undo(), table.next_redo()].map(|step| step.unwrap().title.to_string());
    assert_eq!(steps, ["Let 1 s pass", "Let 2 s pass"]);
    assert_eq!(
        table.run(&FreeRoll::Dice("2d".into()), &mut dice).unwrap_err().to_string(),
        "2d".parse::<Notation>().unwrap_err().to_string()
    );
}

#[test]
fn a_tray_roll_keeps_sixty_dice_and_counts_the_rest() {
    let mut table = Tabletop::new(Game::new(Id(1), "Tray"));
    let (_, throws, undrawn) = throw(&mut table, "3x 25d4 + 10d6", &mut Scripted::new(&[2; 105]));
    let kept = |throw: &Throw| (throw.total, throw.pools.iter().map(|pool| pool.dice.len()).collect::<Vec<_>>());
    assert_eq!(throws.iter().map(kept).collect::<Vec<_>>(), [(70, vec![25, 10]), (70, vec![25]), (70, vec![])]);
    assert_eq!(undrawn, 45);
}
