//! Adding characters, monsters and someone just made up.

use d4::Id;
use d4::game::fight::{LineUp, MOST_COMBATANTS, Side, improvised};
use d4::game::{Game, Roster};
use d4::rules::creature::Creature;
use d4::rules::limits::{MOST_POINTS, MOST_SHIFT, MOST_STAT, MOST_WEALTH};

use super::deeds::deed;
use super::send;
use crate::ui::kit::*;
use crate::ui::{app, monsters};

/// Each number of an improvised creature: its label, where it starts, and its limit.
const NUMBERS: [(&str, i32, i32); 8] = [
    ("HP", 8, MOST_POINTS),
    ("Armor Hits", 0, MOST_POINTS),
    ("Damage", 2, MOST_POINTS),
    ("Combat", 5, MOST_STAT),
    ("Combat Dice", 2, MOST_SHIFT),
    ("Vitality", 5, MOST_STAT),
    ("EXP", 100, MOST_WEALTH),
    ("How many", 1, MOST_COMBATANTS as i32),
];

state! {
    /// `None` puts characters with the party and monsters against it.
    SIDE: Option<Side> = None;
    SECRET: bool = false;
    NAME: String = String::new();
    FIGURES: [i32; 8] = NUMBERS.map(|(_, first, _)| first);
}

fn absent(game: &Game) -> Vec<&Creature> {
    game.creatures_who(&|who| who.is_character() && !who.is_dead() && game.combatant(who.id).is_none())
}

fn ids(creatures: &[&Creature]) -> Vec<Id> {
    creatures.iter().map(|who| who.id).collect()
}

/// The two usual steps, and the way to the rest.
pub fn shortcuts(game: &Game) -> El {
    let party = ids(&absent(game));
    let has_party = !party.is_empty();
    let roll = || {
        app::send_then(Roster::RollParty(4), |_| {
            send(LineUp::Characters(ids(&absent(&app::world().game)), Side::Party))
        })
    };
    el(".row even").with([
        button("No characters yet: roll a party", roll).only_if(game.fight.is_some() && game.party().is_empty()),
        button("Add the party", move || send(LineUp::Characters(party.clone(), Side::Party))).only_if(has_party),
        button("Add monsters", || {
            reset();
            monsters::open_picker(add);
        }),
        button("Add others", open),
    ])
}

fn reset() {
    SIDE.set(None);
    SECRET.set(false);
}

fn add(like: &Creature, count: u32) {
    dialog::close_all();
    let (side, secret) = (SIDE.get().unwrap_or(Side::Foes), SECRET.get());
    send(LineUp::Monsters { like: Box::new(like.clone()), count, side, secret });
}

pub fn open() {
    reset();
    dialog::open("Add to the fight", || {
        let (world, side) = (app::world(), SIDE.get());
        let (absent, joins) = (absent(&world.game), side.unwrap_or(Side::Party));
        let one = |who: &&Creature| {
            let id = who.id;
            button(icon(Icon::PLUS), move || send(LineUp::Characters(vec![id], joins))).text(who.called())
        };
        stack([
            choice("Side", &["The usual", "Party", "Foes"], side.map_or(0, |side| side as usize + 1), |place| {
                SIDE.set([Side::Party, Side::Foes].get(place.wrapping_sub(1)).copied())
            }),
            checkbox("Keep new monsters secret", SECRET.get(), || SECRET.set(!SECRET.get())),
            el(".row even").with([
                action(Icon::MONSTER, "Add monsters", || monsters::open_picker(add)).class("primary"),
                action(Icon::EDIT, "Improvise someone", || dialog::open("Improvise someone", improvise)),
            ]),
            el("h3").child("Characters"),
            hint("There are no more in the roster.").only_if(absent.is_empty()),
            el(".row even")
                .child(deed("Add them all", LineUp::Characters(ids(&absent), joins)).only_if(absent.len() > 1))
                .with(absent.iter().map(one))
                .child(deed("Roll a new one", LineUp::Newcomer(None))),
        ])
    });
}

fn improvise() -> El {
    let figures = FIGURES.get();
    let field = |place: usize| {
        let (label, _, most) = NUMBERS[place];
        stepper(label, figures[place], 0, most, move |value| FIGURES.update(|figures| figures[place] = value))
    };
    let submit = move || {
        let [hp, armor, damage, combat, combat_dice, vitality, worth, count] = figures;
        let name = NAME.get();
        let name = if name.trim().is_empty() { "Bystander" } else { &name };
        let mut who = improvised(name, hp, armor as u32, damage, worth as u32);
        (who.stats.com, who.combat_dice, who.stats.vit) = (combat, combat_dice, vitality);
        add(&who, count as u32);
    };
    stack([
        text_field("Name", &NAME.get(), |name| NAME.set(name)),
        el(".fields").with((0..NUMBERS.len()).map(field)),
        hint("Its other stats are 5. Its sheet can change anything later."),
        el(".actions").child(button("Add to the fight", submit).class("primary")),
    ])
}
