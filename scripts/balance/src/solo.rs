//! Plays alone 10,000 times with each bot, and holds the results to their targets.

use std::collections::BTreeMap;

use d4::dice::percent;
use d4::solo::bots::Bot;
use d4::solo::{Fate, Road};
use eyre::{Result, WrapErr, ensure};

pub const RUNS: u64 = 10_000;

#[derive(Default)]
struct Record {
    fates: Vec<Fate>,
    taps: Vec<u32>,
    winning_taps: Vec<u32>,
}

impl Record {
    fn share(&self, fate: Fate) -> f64 {
        self.fates.iter().filter(|&&other| other == fate).count() as f64 / self.fates.len() as f64
    }
}

pub fn report(runs: u64) -> Result<()> {
    println!("| Play | Runs | Won | Died | Ran | Median taps of a win | Median taps | Most taps |");
    println!("|{}", " --- |".repeat(8));
    let (sensible, random) = (play(Bot::Sensible, runs)?, play(Bot::Random, runs)?);
    ensure!((0.35..=0.55).contains(&sensible), "sensible play should win from 35% to 55% of runs");
    ensure!(random < sensible / 2.0, "random play should win under half as often");
    Ok(())
}

/// Gives the share that it won.
fn play(bot: Bot, runs: u64) -> Result<f64> {
    let (all, mut records) = (format!("{bot:?}"), BTreeMap::<String, Record>::new());
    for seed in 0..runs {
        let (outing, taps) = bot.play(seed).wrap_err_with(|| format!("{bot:?} play is stuck on seed {seed}"))?;
        let road = format!("{all}, {:?} road", Road::of(&outing.ticket().hero));
        let parts = [road, format!("{all}: {}", outing.itinerary().quest())];
        for name in [all.clone()].into_iter().chain(parts.into_iter().filter(|_| bot == Bot::Sensible)) {
            let record = records.entry(name).or_default();
            record.fates.extend(outing.fate());
            record.taps.push(taps);
            record.winning_taps.extend((outing.fate() == Some(Fate::Victory)).then_some(taps));
        }
    }
    for (name, record) in &mut records {
        record.taps.sort_unstable();
        record.winning_taps.sort_unstable();
        let of_a_win = record.winning_taps.get(record.winning_taps.len() / 2).map_or("–".into(), u32::to_string);
        let [won, died, ran] = [Fate::Victory, Fate::Death, Fate::Retreat].map(|fate| percent(record.share(fate)));
        let runs = record.taps.len();
        println!(
            "| {name} | {runs} | {won} | {died} | {ran} | {of_a_win} | {} | {} |",
            record.taps[runs / 2],
            record.taps[runs - 1]
        );
    }
    Ok(records[&all].share(Fate::Victory))
}
