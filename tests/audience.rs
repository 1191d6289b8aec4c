//! What the players' display may show.

use d4::Id;
use d4::dice::{Fair, Scripted};
use d4::game::fight::{Combatant, Fight, Side, Stage};
use d4::game::{ByHand, Game, RollCheck, Tabletop};
use d4::rules::Harm;
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::stat::Stat;

const ODO: Id = Id(1);
const LURKER: Id = Id(2);
const GOBLIN: Id = Id(3);

/// Odo acts, then a secret Lurker, then a Goblin. Each has 12 HP.
fn table() -> Tabletop {
    let monster = |id, name| Creature { monster: Some(Box::default()), ..Creature::blank(id, name) };
    let creatures =
        [Creature::blank(ODO, "Odo"), monster(LURKER, "Lurker"), monster(GOBLIN, "Goblin")].map(Into::into).to_vec();
    let order = vec![
        Combatant { stage: Stage::Begun, ..Combatant::new(ODO, Side::Party) },
        Combatant { secret: true, ..Combatant::new(LURKER, Side::Foes) },
        Combatant::new(GOBLIN, Side::Foes),
    ];
    let fight = Some(Fight { round: 1, turn: Some(ODO), order, ..Fight::default() });
    Tabletop::new(Game { creatures, fight, ..Game::new(Id(9), "Test") })
}

#[test]
fn a_secret_monster_has_no_seat_and_a_monsters_hp_is_a_word() {
    let mut table = table();
    table.run(&ByHand::Damage(vec![ODO, GOBLIN], 7, Harm::ArmorFirst), &mut Fair::seeded(1)).unwrap();
    let seats = table.game().seats_in_view();
    let seats: Vec<_> = seats.iter().map(|seat| (&*seat.name, &*seat.health, seat.is_acting, seat.is_next)).collect();
    assert_eq!(seats, [("Odo", "5/12 HP, 0 armor", true, false), ("Goblin", "Bloodied", false, true)]);
}

#[test]
fn the_last_roll_shown_is_never_a_secret_monsters_or_an_undone_one() {
    let mut table = table();
    for (who, faces) in [(GOBLIN, [1, 2]), (LURKER, [3, 3]), (ODO, [4, 4])] {
        table.run(&RollCheck(vec![who], Check::new(Stat::Dex, 2)), &mut Scripted::new(&faces)).unwrap();
    }
    table.undo();
    let shown = table.game().roll_in_view(table.log());
    assert_eq!(
        shown.iter().map(|line| (line.who, line.dice.clone())).collect::<Vec<_>>(),
        [(Some(GOBLIN), Some((4, vec![1, 2])))]
    );
}
