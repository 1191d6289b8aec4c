//! Choosing an attack, then a target, whose button makes it.

use d4::Id;
use d4::dice::percent;
use d4::game::Game;
use d4::game::fight::{Among, LineUp, Strike, Target};
use d4::rules::attack::{Aim, Attack, Situation};
use d4::rules::creature::Creature;
use d4::rules::limits::MOST_SHIFT;
use d4::rules::status::Condition;
use d4::words;

use crate::ui::kit::*;

/// In a crowd, the rest wait until anyone may be a target.
const MOST_TARGETS: usize = 9;

/// What is about to be tried. It holds for one creature, in one round, until the next command.
#[derive(Clone, Copy, Default)]
struct Plan {
    holds_for: (Id, u32),
    attack: Option<Attack>,
    situation: Situation,
    at_anyone: bool,
    /// A phone shows the other attacks only on request.
    choosing: bool,
}

state! {
    PLAN: Plan = Plan::default();
}

pub fn forget_plan() {
    PLAN.set(Plan::default());
}

fn plan(game: &Game, who: &Creature) -> Plan {
    let (plan, holds_for) = (PLAN.get(), (who.id, game.round()));
    if plan.holds_for == holds_for { plan } else { Plan { holds_for, ..Plan::default() } }
}

fn chosen(game: &Game, who: &Creature) -> Attack {
    let picked = plan(game, who).attack.filter(|attack| attack.usable(who, &game.house).is_ok());
    picked.unwrap_or_else(|| who.usual_attack(&game.house))
}

/// Every attack, less a second way to Daze, and less the fists of a monster that has something better.
fn choices(game: &Game, who: &Creature) -> Vec<Attack> {
    let mut choices: Vec<Attack> = Vec::new();
    let current = chosen(game, who);
    for attack in Attack::options(who, &game.house) {
        let is_spare = match attack.aim {
            Aim::Daze => choices.iter().any(|earlier| earlier.aim == Aim::Daze),
            _ => attack.weapon.is_none() && !who.is_character() && !choices.is_empty(),
        };
        if !is_spare || attack == current {
            choices.push(attack);
        }
    }
    choices
}

pub fn choose_next(game: &Game, who: &Creature) {
    let (choices, current) = (choices(game, who), chosen(game, who));
    let next = choices.iter().position(|&attack| attack == current).map_or(0, |place| (place + 1) % choices.len());
    PLAN.set(Plan { attack: choices.get(next).copied(), ..plan(game, who) });
}

/// A phone's heading for the turn: who is attacking with what. It unfolds the [`weapons`].
pub fn switch(game: &Game, who: &Creature) -> El {
    let (plan, attack) = (plan(game, who), chosen(game, who).name(who));
    button(super::short_name(who.called()), move || PLAN.set(Plan { choosing: !plan.choosing, ..plan }))
        .class("fight-switch")
        .label(format!("{} {attack}: switch attack", who.called()))
        .attr("aria-expanded", if plan.choosing { "true" } else { "false" })
        .child(el("small").text(&attack))
}

pub fn weapons(game: &Game, who: &Creature) -> El {
    let (plan, current) = (plan(game, who), chosen(game, who));
    let mut chips = el(".fight-weapons").attr("role", "group").label("Attack with").class_if(plan.choosing, "open");
    for attack in choices(game, who) {
        let name = ["", "Throw", "Daze", "Knock Out", ""][attack.aim as usize];
        let face = el("b").text(if name.is_empty() { attack.weapon_name(who) } else { name });
        let about = attack.summary(who, &game.house);
        let chip = button(face, move || PLAN.set(Plan { attack: Some(attack), choosing: false, ..plan }));
        let chip = chip.label(format!("{}: {about}", attack.name(who))).pressed(attack == current);
        chips = chips.child(chip.child(el("small").child(about)));
    }
    chips
}

/// The attacks on offer, in the order of their buttons.
pub fn strikes(game: &Game, who: &Creature) -> Vec<Strike> {
    let (plan, attack) = (plan(game, who), chosen(game, who));
    let mut strikes = game.strikes(who, attack, if plan.at_anyone { Among::Everyone } else { Among::Foes });
    let mut offered = 0;
    strikes.retain_mut(|strike| {
        (strike.situation, offered) = (plan.situation, offered + 1);
        offered <= MOST_TARGETS
            || plan.at_anyone
            || strike.attack.aim == Aim::Web
            || was_last_target(who, strike.target)
    });
    strikes
}

pub fn was_last_target(who: &Creature, target: Target) -> bool {
    who.last_target().is_some_and(|last| target == Target::Creature(last))
}

pub fn targets(game: &Game, who: &Creature) -> El {
    let plan = plan(game, who);
    // With no keys, the keyboard's focus stays on the same spot from one turn to the next.
    let mut buttons = el(".fight-targets").attr("role", "group").label("Targets");
    let strikes = strikes(game, who);
    let secrets = strikes.iter().all(|strike| strike.attack.aim == Aim::Web).then(|| secret_foes(game, who));
    for strike in strikes {
        let Ok(swing) = strike.swing(game) else { continue };
        let (name, state) = match strike.target {
            Target::CombatDice(dice) => (format!("{dice}\nCombat Dice"), El::NONE),
            Target::Creature(id) => {
                let Ok(other) = game.creature(id) else { continue };
                if strike.attack.aim == Aim::Web {
                    (format!("Web on {}", other.called()), El::NONE)
                } else {
                    let hidden = if other.is(Condition::Hidden) { "Hidden, " } else { "" };
                    let armor = el("span").child(format!(", {} armor", other.armor_hits().left));
                    (other.called().into(), el("small").child(format!("{hidden}{} HP", other.hp)).child(armor))
                }
            }
        };
        let chance = percent(swing.chance());
        let key = button(El::NONE, move || super::send(strike)).label(format!("Attack {name}: {chance}"));
        let key = key.class_if(was_last_target(who, strike.target), "again");
        buttons = buttons.child(key.with([super::short_name(&name), el("b").child(chance), state]));
    }
    let Situation { difficulty, modifier, called_hit } = plan.situation;
    let reminders = row([
        tag("Called a hit").only_if(called_hit),
        tag(&format!("{} Difficulty", words::signed(difficulty))).only_if(difficulty != 0),
        tag(&format!("{} to the roll", words::signed(modifier))).only_if(modifier != 0),
    ]);
    el(".fight-aim").with([reminders, secrets.into(), buttons])
}

/// Why there is nobody to attack, when the AAID is keeping them all secret.
fn secret_foes(game: &Game, who: &Creature) -> El {
    let (side, mut reveals) = (game.side_of(who.id), Vec::new());
    for combatant in game.order().iter().filter(|combatant| combatant.secret && combatant.side != side) {
        if let Some(foe) = game.standing(combatant).filter(|_| reveals.len() < MOST_TARGETS) {
            let (id, name) = (foe.id, format!("Reveal {}", foe.called()));
            reveals
                .push(button(super::short_name(&name), move || super::send(LineUp::SetSecret(id, false))).label(name));
        }
    }
    if reveals.is_empty() {
        return El::NONE;
    }
    el(".fight-secrets")
        .with([hint("Only secret foes are left. Reveal one to attack it."), el(".row even").with(reveals)])
}

/// The AAID's say in the next attack.
pub fn situation(game: &Game, who: &Creature) -> El {
    let plan = plan(game, who);
    let now = plan.situation;
    let set = move |situation| PLAN.set(Plan { situation, ..plan });
    el("").with([
        el(".fields").with([
            stepper("Extra dice", now.difficulty, -MOST_SHIFT, MOST_SHIFT, move |difficulty| {
                set(Situation { difficulty, ..now })
            }),
            stepper("Added to the roll", now.modifier, -MOST_SHIFT, MOST_SHIFT, move |modifier| {
                set(Situation { modifier, ..now })
            }),
        ]),
        checkbox("Call it a hit", now.called_hit, move || set(Situation { called_hit: !now.called_hit, ..now })),
        checkbox("Offer every target, friends too", plan.at_anyone, move || {
            PLAN.set(Plan { at_anyone: !plan.at_anyone, ..plan })
        })
        .only_if(game.is_fighting(who.id)),
    ])
}
