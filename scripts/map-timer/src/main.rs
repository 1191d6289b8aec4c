//! Times 10,000 fights of four against five on each stock map, and on a large one. `scripts/bench tactics` runs it.

use std::time::{Duration, Instant};

use d4::dice::{Fair, percent};
use d4::game::forecast::{Forecast, newcomers};
use d4::map::{Map, StockMap, Terrain};
use d4::rules::bestiary;
use d4::rules::house::HouseRules;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use eyre::{OptionExt, Result, ensure};
use strum::IntoEnumIterator;

const TARGET: Duration = Duration::from_secs(1);

const FOES: [(&str, u32); 4] = [("Goblin", 2), ("Goblin Archer", 1), ("Orc", 1), ("Spider of Concern", 1)];

fn main() -> Result<()> {
    let mut maps = vec![("None".to_owned(), None)];
    maps.extend(StockMap::iter().map(|stock| (stock.to_string(), Some(stock.map()))));
    maps.push(("Open, 60 × 60".into(), Some(Map::filled(60, 60, Terrain::Floor)?)));
    let mut slowest = Duration::ZERO;
    for (heading, has_fireball) in [("As rolled", false), ("With a Fireball", true)] {
        println!("\n| {heading} | 10,000 fights | The first 100 | Longest step | Party wins | Stalemates | Rounds |");
        println!("| --- | --- | --- | --- | --- | --- | --- |");
        for (name, map) in &maps {
            slowest = slowest.max(time(name, map.as_ref(), has_fireball)?);
        }
    }
    ensure!(slowest <= TARGET, "The slowest took {slowest:.2?}, and the target is {TARGET:?}.");
    Ok(())
}

fn time(name: &str, map: Option<&Map>, has_fireball: bool) -> Result<Duration> {
    let mut party = newcomers(4, HouseRules::default(), &mut Fair::seeded(4));
    if has_fireball {
        let caster = party.creature_mut(party.creatures[0].id)?;
        (caster.skills, caster.spells, caster.stats.int) = (vec![Skill::MagicCasting], vec![Spell::Fireball], 6);
    }
    let foe = |&(name, count)| Ok((bestiary::named(name).ok_or_eyre("no such monster")?, count));
    let foes = FOES.iter().map(foe).collect::<Result<Vec<_>>>()?;

    let start = Instant::now();
    let mut forecast = Forecast::against(&party, &foes)?;
    if let Some(map) = map {
        forecast = forecast.on(map, None)?;
    }
    let (mut first, mut longest, mut last, mut has_more) = (None, Duration::ZERO, start, true);
    while has_more {
        has_more = forecast.work();
        longest = longest.max(std::mem::replace(&mut last, Instant::now()).elapsed());
        first = first.or((forecast.tally().fights >= 100).then(|| start.elapsed()));
    }
    let (took, first, tally) = (start.elapsed(), first.unwrap_or_default(), forecast.tally());
    let [won, drawn] = [tally.won, tally.stalemates].map(|count| percent(tally.share(count)));
    println!("| {name} | {took:.0?} | {first:.1?} | {longest:.1?} | {won} | {drawn} | {} |", tally.rounds(50));
    Ok(took)
}
