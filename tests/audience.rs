//! What the players' display may show.

use d4::Id;
use d4::dice::{Fair, Scripted};
use d4::game::fight::{Combatant, Fight, Muster, Side, Stage, Turn};
use d4::game::{ByHand, Cast, Command, Edit, EditSheet, Game, PassTime, RollCheck, Tabletop};
use d4::rules::Harm;
use d4::rules::check::Check;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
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

fn news(table: &Tabletop) -> Vec<String> {
    table.game().roll_in_view(table.log()).into_iter().map(|line| line.text).collect()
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

#[test]
fn a_secret_arrival_changes_nothing_on_the_display() {
    let mut table = table();
    let shown = |table: &Tabletop| (table.game().seats_in_view(), table.game().roll_in_view(table.log()));
    let before = shown(&table);
    // It shares the Goblin's name, and ties with everyone.
    let like = Box::new(table.game().creature(GOBLIN).unwrap().clone());
    let added = table.run(&Muster::Monsters { like, count: 1, side: Side::Foes, secret: true }, &mut Fair::seeded(1));
    assert_eq!(table.game().creature(added.unwrap().subject.unwrap()).unwrap().name, "Goblin 2");
    assert_eq!(shown(&table), before);
}

#[test]
fn a_stray_spell_neither_names_nor_counts_a_secret_monster() {
    let mut table = table();
    table.run(&EditSheet(ODO, Edit::Skill(Skill::MagicCasting)), &mut Fair::seeded(1)).unwrap();
    // A mishap, a Stray Spell, and of the two others the Lurker.
    let light = Cast { push_luck: true, ..Cast::new(ODO, Spell::Light, &[ODO]) };
    table.run(&light, &mut Scripted::new(&[1, 3, 1])).unwrap();
    assert_eq!(table.game().creature(LURKER).unwrap().statuses[0].name, "Glowing");
    assert_eq!(news(&table), ["Odo casts Light", "Stray Spell! It has ideas of its own."]);
}

#[test]
fn a_mishap_is_shown_with_its_cast_and_what_it_did() {
    let mut table = table();
    table.run(&EditSheet(ODO, Edit::Skill(Skill::MagicCasting)), &mut Fair::seeded(1)).unwrap();
    let daze = Cast { push_luck: true, ..Cast::new(ODO, Spell::Daze, &[GOBLIN]) };
    table.run(&daze, &mut Scripted::new(&[1, 3, 6, 1, 1])).unwrap();
    assert_eq!(news(&table), ["Odo casts Daze", "Stray Spell! It has ideas of its own.", "Goblin is Dazed (6 turns)."]);
}

#[test]
fn wounds_cures_and_deaths_are_news_until_a_whole_round_has_gone_by() {
    let mut table = table();
    let mut after = |command: &dyn Command| {
        table.run(command, &mut Fair::seeded(1)).unwrap();
        news(&table)
    };
    after(&RollCheck(vec![ODO], Check::new(Stat::Dex, 2)));
    assert_eq!(after(&ByHand::Damage(vec![GOBLIN, LURKER], 7, Harm::ArmorFirst)), ["Goblin takes 7 damage."]);
    assert_eq!(after(&ByHand::Heal(vec![GOBLIN], 2)), ["Goblin regains 2 HP."]);
    let death = ["Goblin takes 8 damage.", "Goblin is dead, thanks to a last blow of 8 damage."];
    assert_eq!(after(&ByHand::Damage(vec![GOBLIN], 8, Harm::ArmorFirst)), death);
    assert_eq!(after(&PassTime(6)), death);
    assert_eq!(after(&PassTime(6)), [""; 0]);
}

#[test]
fn a_secret_monsters_turn_looks_like_the_turn_after_it() {
    let mut table = table();
    table.run(&Turn::Next, &mut Fair::seeded(1)).unwrap();
    assert!(table.game().is_turn_of(LURKER));
    let during = table.game().seats_in_view();
    assert_eq!(
        during.iter().map(|seat| (seat.is_acting, seat.is_next)).collect::<Vec<_>>(),
        [(false, true), (true, false)]
    );
    table.run(&Turn::Next, &mut Fair::seeded(1)).unwrap();
    assert_eq!(table.game().seats_in_view(), during);
}
