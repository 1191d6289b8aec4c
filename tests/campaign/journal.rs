//! The journal: notes, the recap, and the Markdown file.

use d4::dice::Scripted;
use d4::game::campaign::{GiveTreasure, Recipient, Stash, WriteJournal, journal_as_markdown};
use d4::game::collection::{Collect, Homemade};
use d4::game::encounter::Encounter;
use d4::game::fight::{EndFight, LineUp, improvised};
use d4::game::{Advance, Award, ByHand, Cast, Edit, EditSheet, PassTime, Payout, Setup};
use d4::rules::Harm;
use d4::rules::figure::Figure;
use d4::rules::level::Gain;
use d4::rules::listing;
use d4::rules::skill::Skill;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;
use d4::save::{Document, SavedGame};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::{ODO, Party, UNA, printed, seeded};

impl Party {
    fn on(date: u32) -> Self {
        let mut party = Self::new();
        party.0.date = Some(date);
        party
    }

    /// Against two trolls, who die in the first round.
    fn win(&mut self, name: &str) {
        let mut encounter = Encounter { name: name.into(), ..improvised("Troll", 1, 0, 1, 10).alone() };
        encounter.groups[0].count = 2;
        self.play(LineUp::Encounter { encounter, party: vec![ODO, UNA], surprised: None });
        self.slay_the_foes();
        self.play(EndFight::Finish);
    }

    fn recap(&self, date: u32) -> Vec<String> {
        self.0.log().recap_of(date).told().into_iter().flat_map(|(_, lines)| lines).map(|line| line.concat()).collect()
    }

    fn markdown(&self) -> String {
        journal_as_markdown(self.0.game(), self.0.log(), &|date| format!("Day {date}"))
    }
}

#[test]
fn a_recap_has_fights_deaths_levels_and_treasure_but_no_edits() {
    let mut party = Party::on(7);
    party.play(Collect::Add(Homemade::Encounter(Encounter { name: "Toll Bridge".into(), ..Encounter::default() })));
    party.play(EditSheet(ODO, Edit::Figure(Figure::Gold, 900)));
    party.play(Stash::Deposit(ODO, 500));
    party.play(Stash::ShareOut);
    assert_eq!((party.recap(7).len(), party.0.game().journal_pages(party.0.log(), &[]).len()), (0, 0));

    party.win("Toll Bridge");
    party.play(Advance::AwardGold(vec![ODO, UNA], Payout::Each(6)));
    party.play(GiveTreasure(printed("Mace").into(), Recipient::One(ODO)));
    party.play(GiveTreasure(printed("Mace").into(), Recipient::Party));
    party.play(Advance::AwardExp(vec![ODO], Award::Flat(2_000)));
    party.play(Advance::LevelUp(ODO, Gain::Stat(Stat::Str)));
    party.play(ByHand::Damage(vec![UNA], 13, Harm::StraightToHp));
    party.play(EditSheet(ODO, Edit::Figure(Figure::Hp, -1)));
    let recap = party.recap(7);
    assert_eq!(recap[0], "Toll Bridge, against 2 × Troll: won in 1 round, for 20 EXP and 0 GP.");
    assert!(recap[1].starts_with("Una died, thanks to "), "{recap:?}");
    assert_eq!(recap[2..], ["Odo reached level 2.", "12 GP", "2 × Mace"]);
    assert!(party.recap(8).is_empty());
}

#[test]
fn a_mishap_is_in_the_recap_by_name() {
    let mut party = Party::with(|odo| odo.skills.push(Skill::MagicCasting));
    party.0.date = Some(7);
    let cast = Cast { push_luck: true, ..party.0.game().suggest_cast(party.odo(), Spell::Light) };
    // A 1 on the d6 is a mishap, and the d8 picks its row.
    party.0.run(&cast, &mut Scripted::new(&[1; 20])).unwrap();
    assert_eq!(party.recap(7), [format!("Odo had a mishap: {}.", listing::named("Mishaps").unwrap().rows[0][0])]);
}

#[test]
fn an_undone_step_leaves_the_recap_and_a_redone_one_returns() {
    let mut party = Party::on(7);
    party.win("Toll Bridge");
    party.0.undo().unwrap().unwrap();
    assert!(party.recap(7).is_empty());
    party.0.redo().unwrap().unwrap();
    assert_eq!(party.recap(7).len(), 1);
}

#[test]
fn every_session_outlives_the_trimming_of_the_log_and_a_trip_through_a_file() {
    let mut party = Party::new();
    for date in 1..=80 {
        party.0.date = Some(date);
        party.win(&format!("Fight {date}"));
        (0..5).for_each(|_| _ = party.play(Advance::AwardGold(vec![ODO, UNA], Payout::Each(date))));
        party.play(WriteJournal::Notes(date, format!("Notes {date}")));
        party.play(Advance::AwardGold(vec![ODO], Payout::Each(999)));
        party.0.undo();
    }
    assert!(party.0.log().entries.iter().all(|entry| entry.date > Some(20)), "the log was not trimmed");
    for date in 1..=80 {
        let fight = format!("Fight {date}, against 2 × Troll: won in 1 round, for 20 EXP and 0 GP.");
        assert_eq!(party.recap(date), [fight, format!("{} GP", 10 * date)]);
    }
    let saved = SavedGame { log: party.0.log().clone(), ..SavedGame::new(party.0.game().clone()) };
    assert_eq!(Document::from_file(&Document::of_game(saved.clone()).to_file()).unwrap().games, [saved]);
}

#[test]
fn undo_never_takes_back_what_the_recap_would_go_on_telling() {
    let mut party = Party::on(7);
    (0..190).for_each(|_| _ = party.play(Advance::AwardGold(vec![ODO; 12], Payout::Each(1))));
    party.play(PassTime(1));
    while party.0.undo().is_some() {}
    assert!(party.odo().gold > 50);
    assert_eq!(party.0.log().recap_of(7).gold, party.odo().gold - 50);
}

#[test]
fn sessions_are_numbered_by_date_and_one_rubbed_out_is_gone() {
    let mut party = Party::on(9);
    party.win("");
    party.play(WriteJournal::Title(12, "Plans".into()));
    party.play(WriteJournal::Notes(3, "Met in a tavern.".into()));
    let pages = |party: &Party| {
        Vec::from_iter(
            party.0.game().journal_pages(party.0.log(), &[]).iter().map(|page| (page.date, page.to_string())),
        )
    };
    assert_eq!(pages(&party), [(3, "Session 1".into()), (9, "Session 2".into()), (12, "Session 3: Plans".into())]);
    party.play(WriteJournal::Notes(3, String::new()));
    assert_eq!(pages(&party)[0], (9, "Session 1".into()));
    party.0.undo().unwrap().unwrap();
    assert_eq!(party.0.game().notes_of(3).text, "Met in a tavern.");
    assert!(party.refusal(WriteJournal::Notes(3, "a".repeat(50_001))).contains("the limit is 50000"));
}

#[test]
fn the_markdown_file_reads_well_as_it_is() {
    let mut party = Party::on(7);
    party.win("Toll Bridge");
    party.play(WriteJournal::Title(7, "Trolls!".into()));
    party.play(WriteJournal::Notes(7, "They didn't pay.\r\nNor did we.\n\n\n1. Buy *rope*".into()));
    assert_eq!(
        party.markdown(),
        "# Test\n\n## Session 1: Trolls!\n\n*Day 7*\n\nThey didn't pay.  \nNor did we.\n\n1\\. Buy \\*rope\\*\n\n\
         ### Fights\n\n- Toll Bridge, against 2 × Troll: won in 1 round, for 20 EXP and 0 GP.\n"
    );
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn whatever_is_typed_stays_text_in_the_markdown(typed in r"x?([ -~\n\t]|<b>|&amp;|```|---|\[a\]\(b\)|!\[|\n#|\n- |\n1\) |\n: |\n {4}){1,20}x") {
        let mut party = Party::on(7);
        party.play(Setup::Rename(typed.clone()));
        party.play(WriteJournal::Title(7, typed.clone()));
        party.play(WriteJournal::Notes(7, typed.clone()));
        party.play(GiveTreasure(d4::rules::item::Item { name: typed.clone().into(), ..printed("Mace") }.into(), Recipient::Party));
        let (mut read, mut structure) = (String::new(), Vec::new());
        for event in Parser::new_ext(&party.markdown(), Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(text) => read += &text,
                Event::Start(Tag::Paragraph) | Event::HardBreak | Event::End(_) => {}
                other => structure.push(format!("{other:?}")),
            }
        }
        // The three headings, the date's emphasis, and a list of one item.
        prop_assert_eq!(structure.len(), 6, "{:?}", structure);
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        prop_assert_eq!(bare(&read), bare(&format!("{typed} Session 1: {typed} Day 7 {typed} Treasure {typed}")));
    }
}
