//! Where the `live` fuzz target starts from.

use std::fs;
use std::path::Path;

use d4::dice::Answer;
use d4::game::fight::Turn;
use d4::game::{Cast, Edit, EditSheet, FreeRoll, Topic};
use d4::live::Wish;
use d4::rules::spell::Spell;
use serde_json::{json, to_string};

use crate::table::Table;

#[test]
#[ignore = "it writes the fuzzer's corpus"]
fn write_the_corpus() {
    let mut table = Table::in_a_fight(1);
    table.run(Turn::Play);
    let (me, id) = (table.phones[0].player().who, table.character(0));
    let commands = [
        table.phones[0].strikes()[0].to_command(),
        Cast::new(id, Spell::HealWounds, &[id]).to_command(),
        EditSheet(id, Edit::Notes("Hello".into())).to_command(),
        FreeRoll::Dice("4d6kh3".into()).to_command(),
    ];
    let sent = commands.map(|command| Wish::Send { command: command.into(), turn: id, typed_in: Some(1) });
    let answer = Wish::Answer { roll: id, after: 0, answer: Some(Answer::Total(3)) };
    let wishes = sent.into_iter().chain([answer, Wish::Bring(Box::new((*me).clone())), Wish::PlayAs(id)]);
    let view = json!({ "view": table.phones[0].view(), "handled": null }).to_string();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/corpus/live");
    fs::create_dir_all(&folder).unwrap();
    for (number, seed) in wishes.map(|wish| to_string(&wish).unwrap()).chain([view]).enumerate() {
        fs::write(folder.join(number.to_string()), seed).unwrap();
    }
}
