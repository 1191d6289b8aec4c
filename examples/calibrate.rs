//! Works out the bestiary's EXP, writes it to the source, and reports how the one-shot's fights balance.

use std::error::Error;
use std::fmt::Write;

use d4::dice::{Fair, percent};
use d4::game::adventure::{PARTY_SIZES, SCENES};
use d4::game::forecast::{Appraisal, Forecast, newcomers};
use d4::rules::bestiary::{self, Danger};
use d4::rules::house::HouseRules;

const PARTIES: u32 = 1_000;
const FIGHTS_EACH: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    rate_the_bestiary()?;
    report_the_one_shot()
}

fn rate_the_bestiary() -> Result<(), Box<dyn Error>> {
    let mut source = String::from(
        "//! Written by `scripts/calibrate`.\n\n/// The EXP of each monster, in the order of the blocks.\n\
         #[rustfmt::skip]\npub(super) static WORTH: &[u32] = &[\n",
    );
    for monster in bestiary::all() {
        let mut appraisal = Appraisal::new(monster.clone());
        let worth = loop {
            if let Some(worth) = appraisal.work() {
                break worth;
            }
        };
        println!("{:28}{worth:5} EXP  {:12}was {}", monster.name, Danger::of(worth).name(), monster.worth());
        writeln!(source, "    {worth}, // {}", monster.name)?;
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/rules/bestiary/worth.rs"), source + "];\n")?)
}

fn report_the_one_shot() -> Result<(), Box<dyn Error>> {
    let mut dice = Fair::seeded(4);
    for battle in SCENES.iter().filter_map(|scene| scene.battle.as_ref()) {
        println!("\n{}. {}", battle.name, battle.line_up());
        for size in PARTY_SIZES {
            let foes = battle.encounter(size).roster();
            let (mut won, mut funerals, mut rounds) = (0, 0, 0);
            for _ in 0..PARTIES {
                let party = newcomers(size, HouseRules::default(), &mut dice);
                let tally = Forecast::against(&party, &foes)?.with_dice(dice.split()).run(FIGHTS_EACH);
                (won, funerals, rounds) = (won + tally.won, funerals + tally.funerals, rounds + tally.rounds(50));
            }
            let share = |count| percent(f64::from(count) / f64::from(PARTIES * FIGHTS_EACH));
            let rounds = (rounds + PARTIES / 2) / PARTIES;
            println!("  {size} win {}, someone dies in {}, about {rounds} rounds", share(won), share(funerals));
        }
    }
    Ok(())
}
