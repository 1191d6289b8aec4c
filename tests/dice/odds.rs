//! Exact odds, against independent figures, brute force and the roller.

use std::collections::BTreeMap;

use d4::dice::{Dice, Fair, Notation, Odds, Problem, Request, Roll, Roller, decimal, percent, ways};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn odds(text: &str) -> Odds {
    text.parse::<Notation>().and_then(|notation| notation.odds()).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

#[test]
fn odds_match_the_independent_figures() {
    let rows = csv::Reader::from_reader(&include_bytes!("../expected/dice.csv")[..]).into_deserialize();
    let rows: Vec<(String, f64, f64, i64, f64)> = rows.map(Result::unwrap).collect();
    assert_eq!(rows.len(), 17);
    for (text, mean, deviation, median, at_most) in rows {
        let odds = odds(&text);
        assert!((odds.mean() - mean).abs() < 1e-6, "{text}");
        assert!((odds.standard_deviation() - deviation).abs() < 1e-6, "{text}");
        assert_eq!(odds.quantile(0.5), median, "{text}");
        assert!((odds.at_most(median) - at_most).abs() < 1e-9, "{text}");
    }
}

/// Dice that go through every way of falling, like the wheels of a mileage counter.
#[derive(Default)]
struct EveryWay {
    /// The face and the number of sides of each die so far.
    wheels: Vec<(u32, u32)>,
    used: usize,
    chance: f64,
}

/// Rarer runs of explosions and re-rolls are left out, and their weight becomes the tolerance.
const RAREST_RUN: f64 = 1e-6;

impl Dice for EveryWay {
    fn roll(&mut self, request: &Request<'_>) -> Roll {
        let faces = (0..request.count).map(|_| {
            self.chance /= f64::from(request.sides);
            if self.chance < RAREST_RUN {
                // Varied faces bring any run to an end.
                return Fair::seeded(self.chance.to_bits()).draw() as u32 % request.sides + 1;
            }
            if self.used == self.wheels.len() {
                self.wheels.push((1, request.sides));
            }
            self.used += 1;
            self.wheels[self.used - 1].0
        });
        Roll::of_faces(request.sides, faces.collect())
    }

    fn draw(&mut self) -> u64 {
        unreachable!("notation only rolls")
    }
}

fn brute_force(notation: &Notation) -> BTreeMap<i64, f64> {
    let (mut dice, mut chances) = (EveryWay::default(), BTreeMap::new());
    loop {
        (dice.used, dice.chance) = (0, 1.0);
        let total = notation.roll(&mut dice, Roller::Aaid, "").unwrap()[0].total;
        if dice.chance >= RAREST_RUN {
            *chances.entry(total).or_default() += dice.chance;
        }
        while dice.wheels.pop_if(|(face, sides)| face == sides).is_some() {}
        let Some((face, _)) = dice.wheels.last_mut() else { return chances };
        *face += 1;
    }
}

#[test]
fn every_mix_of_rules_matches_brute_force() {
    for dice in ["3d4", "2dF"] {
        for explode in ["", "!=1", "!>4"] {
            for reroll in ["", "r=1", "ro>=4", "ro<1"] {
                for pick in ["", "kh2", "kl1", "kh4", "dl1", "dh1", "dl1dh1"] {
                    for success in ["", "<>1"] {
                        let dice = if dice == "3d4" && !explode.is_empty() { "2d5" } else { dice };
                        assert_matches_brute_force(&format!("{dice}{explode}{reroll}{pick}{success}"));
                    }
                }
            }
        }
    }
}

#[test]
fn arithmetic_matches_brute_force() {
    for text in
        ["0d4", "2d4kh0", "1d4-2d6", "-2d4*(1d4-3)", "(1d8-4)/(2*1d4-5)", "1d4*1000000+1d6", "100/1d6", "4dF*4dF"]
    {
        assert_matches_brute_force(text);
    }
}

#[test]
fn a_d66_is_tens_and_units() {
    let two_digits: Vec<i64> = (1..=6).flat_map(|tens| (1..=6).map(move |units| 10 * tens + units)).collect();
    let d66 = odds("d66");
    assert!(d66.outcomes().iter().map(|(total, _)| total).eq(&two_digits));
    assert!(d66.outcomes().iter().all(|(_, chance)| (chance - 1.0 / 36.0).abs() < 1e-15));
    assert_eq!(decimal(d66.mean()), "38.50");
    for text in ["2d66", "2d66kh1", "2d66>=41", "d66ro<21", "d66-d6"] {
        assert_matches_brute_force(text);
    }
}

#[test]
fn a_d67_that_rerolls_its_top_face_is_a_flat_1_to_66() {
    let flat = odds("d67r67");
    assert_eq!((flat.min(), flat.max()), (Some(1), Some(66)));
    assert!((1..=66).all(|total| (flat.exactly(total) - 1.0 / 66.0).abs() < 1e-15));
}

fn assert_matches_brute_force(text: &str) {
    let (odds, counted) = (odds(text), brute_force(&text.parse().unwrap()));
    let left_out = 1.0 - counted.values().sum::<f64>();
    assert!(left_out < 0.05, "{text} leaves out {left_out}");
    // With the whole adding to 1, no result may fall short of what was counted for it.
    assert!((odds.outcomes().iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12, "{text}");
    for (&total, &chance) in &counted {
        assert!(odds.exactly(total) > chance - 1e-12, "{text} = {total}");
    }
    if left_out < 1e-12 {
        assert!(odds.outcomes().iter().map(|(total, _)| total).eq(counted.keys()), "{text}");
    }
}

#[test]
fn the_range_is_exact_however_unlikely_its_ends() {
    for (text, min, max) in [
        ("1000d6", Some(1000), Some(6000)),
        ("1000d10>=8", Some(0), Some(1000)),
        ("1000d20kh3", Some(3), Some(60)),
        ("3d6!", Some(3), None),
        ("10-1d6!", None, Some(9)),
        ("1d6!*(1d3-2)", None, None),
        ("0*1d6!", Some(0), Some(0)),
        ("4d6!kh3", Some(3), Some(18)),
        ("4d6!kl3", Some(3), Some(15)),
        ("1d100!kh12", Some(1), Some(1200)),
        ("4d6<3!", Some(0), Some(4)),
    ] {
        assert_eq!((odds(text).min(), odds(text).max()), (min, max), "{text}");
    }
}

#[test]
fn large_pools_keep_their_precision() {
    // n dice of s sides have mean n(s+1)/2 and variance n(s²−1)/12; an exploding d6 has 4.2 and 10.64.
    for (text, mean, variance) in
        [("100d100", 5050.0, 83325.0), ("1000d6", 3500.0, 35000.0 / 12.0), ("100d6!", 420.0, 1064.0)]
    {
        let odds = odds(text);
        assert!((odds.mean() - mean).abs() < 1e-7, "{text}");
        assert!((odds.standard_deviation().powi(2) - variance).abs() < 1e-6, "{text}");
    }
}

#[test]
fn odds_that_cannot_be_given_say_why() {
    for (text, problem) in [
        ("10000d1000000", Problem::TooCostly),
        ("10000d100", Problem::TooCostly),
        ("1000d100kh500", Problem::TooCostly),
        ("1d1000!>1", Problem::TooCostly),
        ("1d6!kh4000000000", Problem::TooCostly),
        ("1d1000*1d1000*1d1000", Problem::TooCostly),
        ("1d6/(1d4-1)", Problem::DividesByZero),
        ("1d6*1000000000000", Problem::TooLarge),
    ] {
        assert_eq!(text.parse::<Notation>().unwrap().odds().unwrap_err().problem, problem, "{text}");
    }
}

#[test]
fn one_roll_beats_another_as_often_as_counting_says() {
    // Of the 24 pairs, the d6 is higher in 0+1+2+3+4+4.
    assert!((odds("1d6").beats(&odds("1d4")) - 14.0 / 24.0).abs() < 1e-12);
    assert_eq!((odds("1d6+4").beats(&odds("1d4")), odds("1d4").beats(&odds("1d6+3"))), (1.0, 0.0));
}

#[test]
fn only_the_impossible_is_zero_percent_and_only_the_certain_a_hundred() {
    let (many, endless) = (odds("1000d6"), odds("1d6!"));
    let chances = [many.at_most(999), many.at_most(1000), many.at_most(5999), many.at_most(6000), 0.625, 0.5, 0.15625];
    assert_eq!(chances.map(percent), ["0%", "<0.1%", ">99.9%", "100%", "62.5%", "50%", "15.6%"]);
    assert_eq!(
        [endless.exactly(6), endless.at_least(9999), endless.at_most(9999)].map(percent),
        ["0%", "<0.1%", ">99.9%"]
    );
    assert_eq!((percent(0.0625), percent(-0.0), decimal(0.125)), ("6.3%".into(), "0%".into(), "0.13".into()));
    assert_eq!([12.2446, 5.0, -0.001, -1.056].map(decimal), ["12.24", "5.00", "0.00", "-1.06"]);
}

#[test]
fn ways_for_d4_checks_match_counting() {
    for count in 0..=6 {
        let totals: Vec<i32> =
            (0..4i32.pow(count)).map(|way| (0..count).map(|die| (way >> (2 * die) & 3) + 1).sum()).collect();
        let counted =
            (count..=4 * count).map(|wanted| totals.iter().filter(|&&total| total == wanted as i32).count() as f64);
        assert_eq!(ways(count, 4), counted.collect::<Vec<_>>());
    }
    assert_eq!(ways(200, 4)[..3], [1.0, 200.0, 20_100.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn fair_rolls_agree_with_the_odds(
        text in "[2-7]d(4|6|10|20)(!|!>3|!1)?(ro?[1-4]|r<3)?(k[hl][1-3]|dl1|dh1|dl1dh1)?(>=3)?([-+*/]1d[2-8])?",
        seed: u64,
    ) {
        const ROLLS: usize = 3000;
        let notation: Notation = text.parse().unwrap();
        let odds = notation.odds();
        prop_assume!(odds.is_ok());
        let (odds, mut dice) = (odds.unwrap(), Fair::seeded(seed));
        let totals: Vec<i64> = (0..ROLLS).map(|_| notation.roll(&mut dice, Roller::Aaid, "").unwrap()[0].total).collect();
        prop_assert!(totals.iter().all(|&total| odds.exactly(total) > 0.0));
        for share in [0.1, 0.3, 0.5, 0.7, 0.9] {
            let limit = odds.quantile(share);
            let seen = totals.iter().filter(|&&total| total <= limit).count() as f64 / ROLLS as f64;
            // Four and a half standard errors.
            prop_assert!((seen - odds.at_most(limit)).abs() < 0.042, "at most {limit}: {seen}");
        }
    }
}
