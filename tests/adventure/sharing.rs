use std::sync::Arc;

use d4::Id;
use d4::adventure::{self, Adventure, ONE_SHOT};
use d4::dice::Fair;
use d4::game::collection::{Collect, Homemade};
use d4::game::fight::improvised;
use d4::game::narration::Manuscript;
use d4::game::parcel::{Parcel, Receive, Standing};
use d4::game::{Game, Tabletop};
use d4::rules::item::{Item, ItemKind};
use d4::rules::own_table::OwnTable;
use d4::save::{Document, link};

const ID: Id = Id(100);
const TEXT: &str = "# Eggs\n## Coop\n[2 Dire Wolves] guard a [golden egg]. Roll on [Noises].";

fn wolf(hp: i32) -> Homemade {
    Homemade::Monster(improvised("Dire Wolf", hp, 0, 2, 50).into())
}

fn table(name: &str, rows: &str) -> Homemade {
    Homemade::Table(OwnTable::read_all(name, "", rows).unwrap().remove(0).table)
}

/// The things get ids from `first` up.
fn device(first: u64, things: Vec<Homemade>) -> Tabletop {
    let mut table = Tabletop::new(Game::new(Id(1), ""));
    for (id, thing) in (first..).zip(things) {
        table.run(&Collect::Change(Id(id), thing), &mut Fair::seeded(id)).unwrap();
    }
    table
}

fn author() -> Tabletop {
    let written = Homemade::Adventure(Manuscript { name: "Eggs".into(), text: TEXT.into(), cast: Vec::new() });
    let egg = Homemade::Item(Item::new("Golden Egg", 99, ItemKind::Plain));
    device(
        ID.0,
        vec![
            written,
            wolf(30),
            egg,
            table("Noises", "Cluck\n[Echoes]"),
            table("Echoes", "Uck\nCk"),
            table("Unused", "A\nB"),
        ],
    )
}

fn parcel() -> Parcel {
    adventure::parcel(&author().world().collection, ID).unwrap()
}

fn received(mut device: Tabletop) -> Adventure {
    let parcel = link::decode(&link::to("", &parcel()).unwrap()).unwrap();
    device.run(&Receive(Arc::new(parcel), Vec::new()), &mut Fair::seeded(7)).unwrap();
    Adventure::open(&device.world().collection, ID).unwrap()
}

#[test]
fn an_adventure_travels_with_what_it_uses_and_nothing_else() {
    let parcel = parcel();
    let names: Vec<&str> = parcel.homemade.iter().map(|kept| kept.thing.name()).collect();
    assert_eq!(names, ["Eggs", "Dire Wolf", "Golden Egg", "Noises", "Echoes"]);
    assert_eq!(Document::from_file(&Document::of_parcel(&parcel).to_file()).unwrap().parcel(), parcel);
    assert_eq!(received(device(0, Vec::new())), Adventure::open(&author().world().collection, ID).unwrap());
    assert_eq!(author().world().collection.standings(&parcel.homemade), [Standing::Same; 5]);
}

#[test]
fn it_keeps_its_own_monsters_and_tables_where_others_have_their_names() {
    // The first device has namesakes, and the second has its own changed copy of the very same wolf.
    for device in [device(500, vec![wolf(1), table("Noises", "Moo\nBaa")]), device(ID.0 + 1, vec![wolf(1)])] {
        let adventure = received(device);
        assert_eq!((adventure.monsters()[0].max_hp, &*adventure.tables()[0].rows[0].text), (30, "Cluck"));
    }
}

#[test]
fn a_homemade_goblin_stands_in_everywhere_but_in_our_own_adventures() {
    let copy = adventure::own_version(&adventure::ours()[0].1);
    let table =
        device(ID.0, vec![Homemade::Adventure(copy), Homemade::Monster(improvised("Goblin", 77, 0, 1, 1).into())]);
    let goblin = |id| {
        let adventure = Adventure::open(&table.world().collection, id).unwrap();
        (adventure.monsters()[1].max_hp, adventure.title)
    };
    assert_eq!(goblin(ONE_SHOT), (6, "The Cheese Comes of Age".into()));
    assert_eq!(goblin(ID), (77, "The Cheese Comes of Age (my version)".into()));
}
