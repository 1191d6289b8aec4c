//! Sets the bestiary's EXP from the forecast, and reports how the one-shot balances. `scripts/calibrate` runs it.
//! Given adventure files, it reports on those instead, and changes nothing.

mod solo;

use std::sync::Arc;
use std::{env, fs, iter};

use d4::adventure::{self, AdventureReader, Battle, PARTY_SIZES};
use d4::dice::{Fair, percent};
use d4::game::forecast::{Appraisal, Forecast, Tally, newcomers};
use d4::map::Atlas;
use d4::rules::bestiary;
use d4::rules::house::HouseRules;
use eyre::Result;

const WORTH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/rules/bestiary/worth.rs");
const PARTIES: usize = 1_000;
const FIGHTS_EACH: u32 = 10;

fn main() -> Result<()> {
    if env::args().nth(1).as_deref() == Some("--solo") {
        return solo::report(env::args().nth(2).map_or(Ok(solo::RUNS), |runs| runs.parse())?.max(1));
    }
    let mut texts = env::args().skip(1).map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    if texts.is_empty() {
        rate_the_bestiary()?;
        texts.extend(adventure::ours().iter().map(|(_, written)| written.text.to_string()));
    }
    println!(
        "\n| Fight | Characters | Party wins | Someone dies | Median rounds | Minutes |\n| --- | --- | --- | --- | --- | --- |"
    );
    let mut battles = Vec::new();
    for text in &texts {
        battles.extend(AdventureReader::default().read(text)?.scenes.iter().flat_map(|scene| scene.battles()));
    }
    for battle in battles.iter().filter(|battle| !battle.foes.are_reinforcements) {
        for size in PARTY_SIZES {
            let tally = play(battle, size)?;
            let [won, funerals] = [tally.won, tally.funerals].map(|count| percent(tally.share(count)));
            println!("| {} | {size} | {won} | {funerals} | {} | {} |", battle.name, tally.rounds(50), tally.minutes());
        }
    }
    Ok(())
}

fn rate_the_bestiary() -> Result<()> {
    let mut rows = String::new();
    for monster in bestiary::all() {
        let mut appraisal = Appraisal::new(monster.clone());
        let worth = iter::repeat_with(|| appraisal.work()).flatten().next().expect("the repeats never end");
        let change = if worth == monster.worth() { String::new() } else { format!(", was {}", monster.worth()) };
        println!("{}: {worth} EXP{change}", monster.name);
        rows += &format!("    {worth}, // {}\n", monster.name);
    }
    let text = format!(
        "//! Written by `scripts/calibrate`.\n\n\
         /// The EXP of each monster, in the order of the blocks.\n\
         #[rustfmt::skip]\n\
         pub(super) static WORTH: &[u32] = &[\n{rows}];\n"
    );
    Ok(fs::write(WORTH, text)?)
}

/// The battle against many freshly rolled parties, as one tally.
fn play(battle: &Battle, size: usize) -> Result<Tally> {
    let (encounter, mut dice) = (battle.encounter(size), Fair::seeded(size as u64));
    let (foes, atlas) = (encounter.roster(), encounter.map.as_ref().map(|map| Arc::new(Atlas::of(map))));
    let mut one_party = || -> Result<Tally> {
        let party = newcomers(size, HouseRules::default(), &mut dice);
        let mut forecast = Forecast::against(&party, &foes)?;
        if let Some(atlas) = &atlas {
            forecast = forecast.in_atlas(atlas, None)?;
        }
        Ok(forecast.with_dice(dice.split()).run(FIGHTS_EACH))
    };
    let mut all = one_party()?;
    for _ in 1..PARTIES {
        let more = one_party()?;
        all.fights += more.fights;
        all.won += more.won;
        all.stalemates += more.stalemates;
        all.funerals += more.funerals;
        all.seconds += more.seconds;
        iter::zip(&mut all.lengths, more.lengths).for_each(|(all, more)| *all += more);
    }
    Ok(all)
}
