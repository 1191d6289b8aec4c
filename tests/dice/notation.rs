//! Reading, printing and rolling dice expressions.

use d4::dice::{
    Answer, Faces, Fair, Fate, Formula, Need, Notation, Problem, Read, RealDice, Roller, Scripted, Tape, Throw, Wanted,
    find_dice,
};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Notation {
    text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn roll(text: &str, faces: &[u32]) -> Vec<Throw> {
    let mut dice = Scripted::new(faces);
    let outcomes = read(text).roll(&mut dice, Roller::Aaid, "").unwrap();
    assert!(dice.is_used_up(), "{text} left dice over");
    outcomes
}

#[test]
fn what_people_type_and_paste_means_the_same_as_clean_notation() {
    for (typed, clean) in [
        (" 2 D 4 + 1 ", "2d4+1"),
        ("1d4–1", "1d4-1"),
        ("1d4\u{a0}−\u{a0}1\n", "1d4-1"),
        ("２Ｄ４＋１", "2d4+1"),
        ("2d4 × 10", "2d4*10"),
        ("3×2d4", "3*2d4"),
        ("2d4x1,000", "2d4*1000"),
        ("3d4÷2", "3d4/2"),
        ("2d4+-1", "2d4+-1"),
        ("+d20", "1d20"),
        ("d%", "1d100"),
        ("4df", "4dF"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("2d20 KL", "2d20kl1"),
        ("5d6dh1dl1", "5d6dl1dh1"),
        ("1d4r", "1d4r1"),
        ("1d4ro=1", "1d4ro1"),
        ("1d4r!=2", "1d4r<>2"),
        ("4dFr-1", "4dFr=-1-1"),
        ("6d10≥8", "6d10>=8"),
        ("6d10>=8!", "6d10!10>=8"),
        ("((2d4))+(1*2)", "2d4+1*2"),
        ("6X2d4#  Stats # six ", "6x 2d4 # Stats # six"),
        ("3d4+2 VS. 6", "3d4+2 vs 6"),
    ] {
        assert_eq!(read(typed).to_string(), clean, "{typed}");
    }
}

#[test]
fn rolls_copied_from_chat_bots_and_other_games_are_understood() {
    for (typed, clean) in [
        ("/roll 2d6", "2d6"),
        ("/r d20+5", "1d20+5"),
        (" !R2d6", "2d6"),
        ("!roll 6x 4d6k3", "6x 4d6kh3"),
        ("/gmroll 1d4 # secret", "1d4 # secret"),
        (".r d%", "1d100"),
        ("Roll 2d6", "2d6"),
        ("[[2d6]]", "2d6"),
        ("[[ /r 3d4 vs 6 # hop ]] ", "3d4 vs 6 # hop"),
        ("/r [[1d4+1]]*2 + [[d6]]", "(1d4+1)*2+1d6"),
        ("4d6-L", "4d6dl1"),
        ("4D6 – l + 2", "4d6dl1+2"),
        ("2d20-H", "2d20dh1"),
        ("5d6-L-H", "5d6dl1dh1"),
        ("4d6 - lowest", "4d6dl1"),
        ("d00", "1d100"),
        ("2D00+1", "2d100+1"),
        ("d000", "1d1000"),
        ("D66", "1d66"),
    ] {
        assert_eq!(read(typed).to_string(), clean, "{typed}");
    }
}

#[test]
fn words_after_a_roll_are_its_label_even_when_they_start_like_a_rule() {
    for (typed, clean) in [
        ("3d6 × 10 gp", "3d6*10 # gp"),
        ("3d6x10GP", "3d6*10 # GP"),
        ("1d4xp", "1d4 # xp"),
        ("2d6 damage", "2d6 # damage"),
        ("2d6 rats", "2d6 # rats"),
        ("1d4 rounds", "1d4 # rounds"),
        ("2d6 kobolds", "2d6 # kobolds"),
        ("2d20k hits", "2d20kh1 # hits"),
        ("1d6 xorns", "1d6 # xorns"),
        ("1d6 vampires", "1d6 # vampires"),
        ("1d4 half-orcs, asleep", "1d4 # half-orcs, asleep"),
        ("/r 1d20+5 to hit", "1d20+5 # to hit"),
        ("4d6-L Strength", "4d6dl1 # Strength"),
        ("2d4 vs 5 Dex check", "2d4 vs 5 # Dex check"),
        ("[[2d6]] épées", "2d6 # épées"),
        ("2d6 金", "2d6 # 金"),
        ("2d6 (fire)", "2d6 # fire"),
        ("2d6[fire]", "2d6 # fire"),
        ("2d6: fire # room 3", "2d6 # fire # room 3"),
    ] {
        assert_eq!(read(typed).to_string(), clean, "{typed}");
    }
}

#[test]
fn words_that_would_change_the_roll_are_never_a_label() {
    for typed in [
        "4d6 drop lowest",
        "4d6 (drop the lowest)",
        "4d6 best 3",
        "1d20 with Advantage",
        "1d20+5 adv",
        "2d6 plus Str",
        "2d6 re-roll ones",
        "3d6 exploding",
        "2d6 fire + 1d4 cold",
        "2d6[fire]+3",
        "2d6 and d4",
        "2d6 gp × 10",
        "2d6 fire - Sta",
        "2d4 under 5",
        "2d20 hk",
        "2d20 khh",
        "2d20 attack kh",
        "4d6 kj3",
    ] {
        assert_eq!(typed.parse::<Notation>().map_err(|bad| bad.problem), Err(Problem::RuleInWords), "{typed}");
    }
}

#[test]
fn bad_input_is_refused_at_the_place_where_it_goes_wrong() {
    use Problem::*;
    // The bar marks the place.
    for (marked, problem) in [
        ("|  ", Empty),
        ("2d4+|", NeedsValue),
        ("1d4––|", NeedsValue),
        ("2d|", NeedsSides),
        ("1d|0", NoSides),
        ("1d1|!", EndlessExplosion),
        ("1d6|!<>7", EndlessExplosion),
        ("1d6|r<7", EndlessReroll),
        ("1d6|/0", DividesByZero),
        ("2d4 |3", NeedsOperator),
        ("8d6 |d4", NeedsOperator),
        ("2 |dee six", Unknown),
        ("2d6|fire", Unknown),
        ("2d6 |j", Unknown),
        ("4d6 |L", Unknown),
        ("2d6+|x", NeedsValue),
        ("2d6 + |Str", NeedsValue),
        ("2d6 - |fire", NeedsValue),
        ("4d6-|Luck", NeedsValue),
        ("1d20-|L", NeedsValue),
        ("2d6 x|", NeedsValue),
        ("2d4 vs |goblin", NeedsNumber),
        ("4d6kh3|-L", Twice),
        ("4d6-L|-L", Twice),
        ("|/roll", Empty),
        ("|/w 2d6", NeedsValue),
        ("!r|r 3 2d6", NeedsValue),
        ("|[[2d6", Bracket),
        ("[[2d6|]", Bracket),
        ("[[2d6+|]]", NeedsValue),
        ("[[1d4]] |[[1d6]]", Unknown),
        ("d66|!<>17", EndlessExplosion),
        ("2d4|, 1d6", Unknown),
        ("2d4 vs 5|+1", Unknown),
        ("2d4 vs|", NeedsNumber),
        ("6d10>=|", NeedsNumber),
        ("2d4*1|.5", Fraction),
        ("2d4*1|,5", Fraction),
        ("|(2d4", Bracket),
        ("2d4|)", Bracket),
        ("1d6!|!", Twice),
        ("4d6kh3|dl1", Twice),
        ("2d6|d4", DropsTooMany),
        ("|99999999999999999999d6", TooLarge),
        ("|10001d6", TooManyDice),
        ("6000d6+|6000d6", TooManyDice),
        ("100x |101d6", TooManyDice),
        ("1d|1000001", TooManySides),
        ("|0x 1d6", Repeats),
        ("|101x 1d6", Repeats),
        (&format!("{}|(1", "(".repeat(30)), TooDeep),
        (&format!("{}|1", "1+".repeat(500)), TooLong),
    ] {
        let fault = marked.replace('|', "").parse::<Notation>().expect_err(marked);
        assert_eq!((fault.problem, Some(fault.at)), (problem, marked.find('|')), "{marked}");
    }
}

#[test]
fn faults_that_depend_on_the_dice_are_found_by_rolling() {
    for (text, problem, at) in [
        ("6/(1d1-1)", Problem::DividesByZero, 1),
        ("1d6*1000000000*1000000000", Problem::TooLarge, 14),
        ("1+10000d1000!>1", Problem::RanAway, 2),
    ] {
        let fault = read(text).roll(&mut Fair::seeded(1), Roller::Aaid, "").unwrap_err();
        assert_eq!((fault.problem, fault.at), (problem, at), "{text}");
    }
}

#[test]
fn rolls_follow_the_rules_of_the_notation() {
    for (text, faces, total) in [
        ("0d4", &[][..], 0),
        ("2+3*4-6/4", &[], 13),
        ("-7/2", &[], -4),
        ("7/-2", &[], -4),
        ("10-2-3", &[], 5),
        ("(1d4+1)*2", &[3], 8),
        ("4dF", &[1, 1, 2, 3], -1),
        ("4d6kh3", &[2, 5, 2, 6], 13),
        ("2d6kh5", &[2, 5], 7),
        ("5d6dl1dh2", &[3, 3, 1, 6, 3], 6),
        ("2d6!", &[6, 2, 6, 1], 15),
        ("2d6!kh2", &[6, 2, 5], 11),
        ("1d4r<3", &[1, 2, 3], 3),
        ("1d4ro1", &[1, 1], 1),
        ("1d6!r1", &[1, 6], 6),
        ("3d10>8", &[8, 9, 10], 2),
        ("2d4<=5", &[4, 4], 2),
        ("d66", &[4, 1], 41),
        ("2d66kh1+1", &[1, 6, 6, 1], 62),
        ("d66!", &[6, 6, 1, 2], 78),
        ("10000d1", &[1; 10_000], 10_000),
    ] {
        assert_eq!(roll(text, faces)[0].total, total, "{text}");
    }
}

#[test]
fn each_die_says_what_became_of_it() {
    let outcomes = roll("3d6!r1kh3>=5", &[6, 1, 2, 4, 5]);
    let dice: Vec<_> = outcomes[0].pools[0].dice.iter().map(|die| (die.face, die.fate, die.exploded)).collect();
    use Fate::*;
    assert_eq!(
        dice,
        [(6, Success, true), (1, Rerolled, false), (2, Dropped, false), (4, Miss, false), (5, Success, false)]
    );
}

#[test]
fn a_repeated_check_passes_on_the_stat_or_less() {
    let passed: Vec<_> = roll("2x 2d4+2 vs 6", &[2, 2, 2, 3]).iter().map(|outcome| outcome.passed).collect();
    assert_eq!(passed, [Some(true), Some(false)]);
}

#[test]
fn real_dice_are_asked_for_faces_only_where_a_rule_needs_them() {
    let notation = read("2d4+2d6!");
    let mut tape = Tape::new(&mut Fair::seeded(1), RealDice::Everyone);
    let asked = [
        (2, 4, Read::Total, Answer::Total(7)),
        (2, 6, Read::Faces, Answer::Faces(Faces::from([6, 3]))),
        (1, 6, Read::Faces, Answer::Total(2)),
    ];
    for (count, sides, read, answer) in asked {
        let mut playback = tape.play();
        notation.roll(&mut playback, Roller::Aaid, "").unwrap();
        let Some(Need::Roll(roll)) = playback.into_pause().map(|pause| pause.need) else { panic!("not asked") };
        assert_eq!(roll.wanted, Wanted { count, sides, read });
        tape.record(answer);
    }
    let mut playback = tape.play();
    assert_eq!(notation.roll(&mut playback, Roller::Aaid, "").unwrap()[0].total, 18);
    assert_eq!(playback.into_pause(), None);
}

#[test]
fn the_reading_tells_a_count_from_a_check() {
    for (text, words) in [
        ("2d4<=5", "The number of dice in 2d4 that show 5 or less."),
        ("2d4 vs 5", "The total of 2d4. A check: it passes on 5 or less."),
        ("6x 4d6k3", "6 separate rolls, each the total of 4d6 (keeping the highest 3)."),
        ("d66", "The roll of 1d66 (reading two d6 as tens and units)."),
        ("(d4+1)/2", "[The roll of 1d4, plus 1], divided by 2, rounded down."),
    ] {
        assert_eq!(read(text).reading(), words);
    }
}

#[test]
fn a_formula_is_one_kind_of_dice_and_an_amount() {
    for (text, formula) in
        [("1D4–1", Formula::d4(1, -1)), ("2 + d6", Formula::new(1, 6, 2)), ("-3", Formula::d4(0, -3))]
    {
        assert_eq!(text.parse(), Ok(formula));
    }
    for text in [
        "1d4+1d6",
        "5-1d4",
        "2d4*2",
        "4d6kh3",
        "4dF",
        "2x 1d4",
        "2d4 vs 5",
        "1d4 # fire",
        "1d4 fire",
        "d66",
        "9999999999",
    ] {
        assert_eq!(text.parse::<Formula>().unwrap_err().problem, Problem::NotPlain, "{text}");
    }
    let formula = Formula::d4(2, -1);
    assert_eq!((formula.min(), formula.max(), formula.odds().unwrap().exactly(4)), (1, 7, 0.25));
}

#[test]
fn dice_in_prose_are_found_whole_and_names_are_left_alone() {
    for (text, dice) in [
        ("Each takes 3d4+1 fire damage, or 1d4–1 HP.", &["3d4+1", "1d4–1"][..]),
        ("It deals 2d4! Then (1d6 + 2), then 2d4.", &["2d4", "1d6 + 2", "2d4"]),
        ("d6 goblins with 1d6×1,000 GP and 2d4 x 10 rats", &["d6", "1d6×1,000", "2d4 x 10"]),
        ("Roll 4d6kh3—3 times—or d%.", &["4d6kh3", "d%"]),
        ("1d4/turn, 1d4+Str, 1d8+2d6", &["1d4", "1d4", "1d8+2d6"]),
        ("Roll 4d6-L, or 1d4 - H for help", &["4d6-L", "1d4"]),
        ("roll2d6, 2d6gp, 1d4/r2 and 1d4+2hp", &["1d4", "1d4"]),
        ("The d4 System, d4 Table, any one d4, a 2d4-sided thing", &[]),
        ("Xd4, 3d4s, add4, 1d0, 1.5d4, R2D2, café2d4, d20.example, 12", &[]),
    ] {
        assert_eq!(find_dice(text).into_iter().map(|range| &text[range]).collect::<Vec<_>>(), dice, "{text}");
    }
}

fn expressions() -> impl Strategy<Value = String> {
    let pool = "[0-9]?d([2-9]|%|F|66)(!(>[2-5]|=-1|<>2)?)?(ro?(<2|1|=0)?)?(k[hl]?[0-3]|dl1|dh1|dl1dh1)?((<|>|<=|>=|=|<>)-?[0-9])?";
    let term = prop_oneof![pool, "[0-9]{1,3}"].prop_recursive(4, 12, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+*/]", inner.clone()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            ("-?", inner).prop_map(|(sign, inner)| format!("{sign}({inner})")),
        ]
    });
    ("([1-9]x )?", term, "( vs -?[0-9])?( #[a-z #é]{0,6})?")
        .prop_map(|(start, term, end)| format!("{start}{term}{end}"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_causes_a_panic_and_faults_point_into_it(text in "[0-9ddd%Ffkhlro!<>=x*/+()\\[\\]#vs.,–×２≥é -]{0,14}|\\PC{0,20}") {
        match text.parse::<Notation>() {
            Ok(notation) => prop_assert_eq!(read(&notation.to_string()), notation),
            Err(fault) => prop_assert!(text.is_char_boundary(fault.at)),
        }
        for range in find_dice(&text) {
            prop_assert!(text[range].parse::<Notation>().is_ok());
        }
    }

    #[test]
    fn printing_and_parsing_round_trip(text in expressions()) {
        let parsed = text.parse::<Notation>();
        prop_assume!(parsed.is_ok());
        let notation = parsed.unwrap();
        prop_assert_eq!(read(&notation.to_string()), notation);
    }
}
