//! Links: their size, what they carry, and what happens to them on the way.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use d4::Id;
use d4::dice::Fair;
use d4::game::collection::{Homemade, Kept};
use d4::game::parcel::{Clash, Parcel, Receive, Standing};
use d4::game::{Game, Roster, Tabletop};
use d4::rules::Referee;
use d4::rules::creation::{Calling, roll_character};
use d4::rules::creature::Creature;
use d4::rules::house::HouseRules;
use d4::save::link::{self, BadLink, LONGEST_LINK};
use d4::save::qr::Qr;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::version_1::first_link;

const SITE: &str = "https://example.org/games/d4/";

fn caster(seed: u64) -> Creature {
    roll_character(&mut Referee::silent(&mut Fair::seeded(seed), HouseRules::default()), Calling::Caster)
}

fn link_to(who: &Creature) -> String {
    link::to(SITE, &Parcel::of(&[who])).unwrap()
}

#[test]
fn a_fresh_character_arrives_whole_in_300_characters() {
    for seed in 0..500 {
        let who = Creature { passed_shield: None, ..caster(seed) };
        let link = link_to(&who);
        assert!(link.len() - SITE.len() <= 300, "{link}");
        assert_eq!(link::decode(&link).unwrap().characters, [who]);
    }
}

#[test]
fn the_reader_of_characters_leaves_homemade_things_to_the_whole_one() {
    let odo = Creature::blank(Id(1), "Odo");
    assert_eq!(link::decode_characters(&link_to(&odo)).unwrap().unwrap().characters, std::slice::from_ref(&odo));

    let impossible = link_to(&Creature { level: 0, ..odo.clone() });
    assert!(matches!(link::decode_characters(&impossible), Err(BadLink::Impossible(_))));

    let homemade = vec![Kept { id: Id(2), thing: Homemade::Roll("2d4 # Healing".into()) }];
    let mixed = link::to(SITE, &Parcel { homemade, ..Parcel::of(&[&odo]) }).unwrap();
    assert_eq!(link::decode_characters(&mixed), Ok(None));
}

#[test]
fn a_link_opens_as_people_paste_it() {
    for link in [&*link_to(&caster(1)), first_link().0] {
        let (code, (start, end)) = (link.split("#/s/").nth(1).unwrap(), link.split_at(70));
        let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        let filtered =
            |text: &str| format!("https://filter.example/1.0/?url={}&data=05%7C02&reserved=0", escaped(text));
        for pasted in [
            code.into(),
            format!("“{code}”"),
            format!("<{link}>"),
            format!("Here you go: {link}. Enjoy!\n"),
            format!("Player 2. Odo, level 1 {code} (v1.2)"),
            format!("[Odo]({link})"),
            format!("{start}\r\n {end}"),
            format!("> > {start}\n> > {end}\n"),
            format!("{start}%20{end}"),
            format!("{start}%0D%0A{end}"),
            link.replace('#', "%23"),
            link.replace('.', "%2E"),
            link.replace("#/s/", "#%2Fs%2F"),
            filtered(link),
            filtered(&filtered(link)),
        ] {
            assert_eq!(link::decode(&pasted), Ok(link::decode(link).unwrap()), "{pasted}");
        }
    }
}

#[test]
fn the_first_link_ever_made_is_less_than_half_as_long_now() {
    let parcel = link::decode(first_link().0).unwrap();
    let code = link::to("", &parcel).unwrap();
    let packed = URL_SAFE_NO_PAD.decode(code.split('.').nth(1).unwrap()).unwrap();
    assert!(packed.len() <= 1_033, "{} bytes", packed.len());
    assert_eq!(link::decode(&code), Ok(parcel));
}

#[test]
fn a_link_cut_anywhere_says_so_and_one_changed_anywhere_is_refused() {
    let link = link_to(&caster(2));
    let start = SITE.len() + "#/s/1".len();
    for end in start..link.len() {
        assert_eq!(link::decode(&link[..end]), Err(BadLink::Cut));
    }
    for place in (start + 1..link.len()).filter(|&place| &link[place..=place] != ".") {
        let other = if &link[place..=place] == "7" { "8" } else { "7" };
        assert_eq!(link::decode(&[&link[..place], other, &link[place + 1..]].concat()), Err(BadLink::Altered));
    }
}

#[test]
fn other_links_name_their_trouble() {
    assert_eq!(link::decode("https://example.org/"), Err(BadLink::Foreign));
    assert_eq!(link::decode(&link_to(&caster(3)).replace("/s/2.", "/s/3.")), Err(BadLink::Newer));
    assert_eq!(link::decode(&format!("1.{}.00000000", "A".repeat(LONGEST_LINK))), Err(BadLink::TooBig));
    let immortal = link::decode(&link_to(&Creature { hp: 500, max_hp: 9, ..caster(3) })).unwrap_err();
    assert!(immortal.to_string().contains(&format!("“{}”: HP must be from", caster(3).name)), "{immortal}");
}

fn table_with(who: &Creature) -> Tabletop {
    let mut table = Tabletop::new(Game::new(Id(1), "Test"));
    table.run(&Roster::Add(vec![who.clone()]), &mut Fair::seeded(7)).unwrap();
    table
}

#[test]
fn whoever_receives_decides_which_copy_wins() {
    let mine = Creature { gold: 5, ..caster(4) };
    let parcel = Arc::new(Parcel::of(&[&Creature { gold: 40, ..mine.clone() }]));
    for (clash, purses) in [(Clash::Update, &[40][..]), (Clash::KeepBoth, &[5, 40]), (Clash::KeepMine, &[5])] {
        let mut table = table_with(&mine);
        assert_eq!(parcel.standing(&parcel.characters[0], table.game()), Standing::Differs);
        table.run(&Receive(parcel.clone(), vec![(mine.id, clash)]), &mut Fair::seeded(8)).unwrap();
        assert_eq!(table.game().party().iter().map(|who| who.gold).collect::<Vec<_>>(), purses);
    }
}

#[test]
fn a_qr_code_drops_long_notes_and_updating_from_it_keeps_them() {
    let mine = Creature { notes: (10..90).map(|seed| caster(seed).name + "\n").collect(), ..caster(5) };
    let parcel = Parcel::of(&[&Creature { gold: 99, ..mine.clone() }]);
    assert!(Qr::of(&parcel, SITE).unwrap().without_notes);
    assert!(!Qr::of(&Parcel::of(&[&caster(5)]), SITE).unwrap().without_notes);
    let mut table = table_with(&mine);
    table
        .run(&Receive(Arc::new(parcel.without_notes()), vec![(mine.id, Clash::Update)]), &mut Fair::seeded(8))
        .unwrap();
    assert_eq!(*table.game().party()[0], Creature { gold: 99, ..mine });
}

#[test]
fn a_code_for_a_screen_holds_997_characters() {
    assert_eq!([997, 998].map(|length| Qr::new(&"x".repeat(length)).is_some()), [true, false]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_survives_a_link(name in prop::collection::vec(any::<char>(), 0..40), notes in prop::collection::vec(any::<char>(), 0..200)) {
        let who = Creature { name: name.iter().collect(), notes: notes.iter().collect(), passed_shield: None, ..caster(6) };
        prop_assert_eq!(link::decode(&link_to(&who)).unwrap().characters, [who]);
    }

    #[test]
    fn noise_is_never_a_link(noise in prop::collection::vec(any::<char>(), 0..60)) {
        let pasted = format!("1.AAAA.{}", noise.iter().collect::<String>());
        prop_assert!(link::decode(&pasted).is_err());
    }
}
