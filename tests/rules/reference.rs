//! The rules in words, and search.

use std::sync::Arc;
use strum::IntoEnumIterator;

use d4::Id;
use d4::game::collection::{Collection, Homemade, Kept};
use d4::game::{Game, World};
use d4::reference::search::{AppScreen, Destination, Index};
use d4::reference::{Piece, book, pieces, plain, slug};
use d4::rules::catalogue;
use d4::rules::creature::Creature;
use d4::rules::house::{ArmorReturns, HouseRule, HouseRules};
use d4::rules::own_table::OwnTable;
use d4::rules::skill::SKILLS;
use d4::rules::spell::SPELLS;
use d4::rules::status::Condition;

fn text(name: &str, house: &HouseRules) -> String {
    book().article(name).unwrap().text().map(|paragraph| plain(paragraph, house)).collect()
}

fn houses_under(rule: HouseRule) -> Vec<HouseRules> {
    rule.options(HouseRules::default()).into_iter().map(|(_, house)| house).collect()
}

#[test]
fn every_skill_status_spell_and_item_has_its_own_address() {
    let names = (SKILLS.results().map(|skill| skill.name()))
        .chain(Condition::iter().map(Condition::name))
        .chain(SPELLS.results().map(|spell| spell.name()))
        .chain(catalogue::all().into_iter().map(|item| &*item.name))
        .chain(book().articles.iter().map(|article| article.name));
    for name in names {
        let article = book().article(&slug(name)).unwrap_or_else(|| panic!("{name} has no article"));
        assert_eq!(article.name, name);
        assert!(article.text().count() > 0 && book().chapters.contains(&article.chapter), "{name}");
        assert!(book().chapters.iter().all(|chapter| slug(chapter) != slug(name)), "{name} is also a chapter");
    }
    assert_eq!(book().article("Flask of Troll-whomper").unwrap().name, "Troll-whomper");
    assert_eq!(book().article("Cause Wounds").unwrap().name, "Heal Wounds");
    assert!(book().article("Sword of Someone's Own").is_none());
}

#[test]
fn no_other_name_is_hidden_by_another_article() {
    for article in &book().articles {
        for other in &article.also {
            assert_eq!(book().article(other).unwrap().name, article.name, "{other}");
        }
    }
}

#[test]
fn every_link_leads_somewhere_under_every_house_rule() {
    for house in HouseRule::iter().flat_map(houses_under) {
        for paragraph in book().articles.iter().flat_map(|article| article.text()) {
            assert!(!plain(paragraph, &house).contains(['{', '}', '[', ']', '|', '*']), "{paragraph:?}");
            for piece in pieces(paragraph, &house) {
                if let Piece::Link { article, .. } = piece {
                    assert!(book().article(article).is_some(), "{article} in {paragraph:?}");
                }
            }
        }
    }
}

#[test]
fn every_ruling_and_table_that_is_written_down_is_shown() {
    let written = |file: &str, start| file.lines().filter(|line| line.starts_with(start)).count();
    let articles = &book().articles;
    let rulings: usize = articles.iter().map(|article| article.rulings.len()).sum();
    assert_eq!(rulings, written(include_str!("../../docs/rulings.md"), "- "));
    let tables: usize = articles.iter().map(|article| article.tables.len()).sum();
    assert_eq!(tables, written(include_str!("../../src/reference/rules.md"), "table: "));
}

#[test]
fn every_house_rule_has_a_ruling_and_changes_the_text() {
    for rule in HouseRule::iter().filter(|&rule| rule != HouseRule::RealDice) {
        let has_ruling =
            |article: &&d4::reference::Article| article.rulings.iter().any(|ruling| ruling.topic == rule.name());
        let article = book().articles.iter().find(has_ruling).unwrap_or_else(|| panic!("{}", rule.name()));
        assert_ne!(text(article.name, &houses_under(rule)[0]), text(article.name, &houses_under(rule)[1]));
    }
    let house = HouseRules { armor_returns: ArmorReturns::AtMidnight, ..HouseRules::default() };
    assert!(text("Armor", &house).ends_with("come back at midnight."));
}

fn index() -> Index {
    let mut game = Game::new(Id(1), "Tuesday");
    game.creatures.push(Arc::new(Creature::blank(Id(2), "Zoë O’Łaszczyk")));
    let mut collection = Collection::default();
    let table = OwnTable::read("Gossip", "", "The miller is two badgers\nHer armour is haunted").unwrap().table;
    collection.keep(Kept { id: Id(3), thing: Homemade::Table(table) }).unwrap();

    Index::of(&World { game, collection: Arc::new(collection) })
}

fn found(index: &Index, typed: &str) -> Vec<String> {
    index.find(typed).iter().map(|(thing, _)| format!("{} {}", thing.kind, thing.name)).collect()
}

#[track_caller]
fn best_matches_are(cases: &[(&str, &str)]) {
    let index = index();
    for &(typed, best) in cases {
        assert_eq!(found(&index, typed).first().map(String::as_str), Some(best), "{typed}");
    }
}

#[test]
fn search_forgives_case_accents_apostrophes_and_other_words() {
    best_matches_are(&[
        ("armour", "Rule Armor"),
        ("armou", "Rule Armor"),
        ("GM", "Rule AAID"),
        ("xp", "Rule Experience"),
        ("initiative", "Rule Turns"),
        ("initi", "Rule Turns"),
        ("unmemorised", "Rule Unmemorized casting"),
        ("paralysed", "Status Paralyzed"),
        ("SPIDERS web", "Spell Spider's Web"),
        ("spider’s  web ", "Spell Spider's Web"),
        ("fíreb", "Spell Fireball"),
        ("light", "Spell Light"),
        ("plain ol shirt", "Item Plain Ol' Shirt"),
        ("troll whomper", "Item Troll-whomper"),
        ("upper armour", "Table Upper Armor"),
        ("weapons table", "Table Weapons"),
        ("goblin", "Monster Goblin"),
        ("zoe olasz", "Character Zoë O’Łaszczyk"),
        ("Zoe\u{308}", "Character Zoë O’Łaszczyk"),
        ("two badgers", "Your table Gossip"),
    ]);
}

#[test]
fn a_question_finds_its_subject() {
    best_matches_are(&[
        ("how does armor work", "Rule Armor"),
        ("How does armour work?", "Rule Armor"),
        ("can I repair my battered armor", "Rule Armor"),
        ("what is dazed", "Status Dazed"),
        ("what does daze do", "Spell Daze"),
        ("what happens when I die", "Rule Death"),
        ("how do spells work", "Rule Casting"),
        ("how do I level up", "Rule Levels"),
        ("how far can I move", "Rule Movement"),
        ("who goes first", "Rule Turns"),
        ("how much does a dagger cost", "Item Dagger"),
        ("how to play", "Rule How to play"),
        ("to hit", "Rule Attacks"),
        ("about", "Rule Credits"),
    ]);
}

#[test]
fn search_forgives_typos_word_forms_and_spaces() {
    best_matches_are(&[
        ("dazzed", "Status Dazed"),
        ("amror", "Rule Armor"),
        ("intiative", "Rule Turns"),
        ("encumberence", "Rule Equipment"),
        ("gobiln", "Monster Goblin"),
        ("fierba", "Spell Fireball"),
        ("paralysis", "Status Paralyzed"),
        ("paralized", "Status Paralyzed"),
        ("poisoning", "Status Poisoned"),
        ("levelling", "Rule Levels"),
        ("attacking", "Rule Attacks"),
        ("dwarves", "Rule Race"),
        ("defence", "Rule Combat Dice"),
        ("fire ball", "Spell Fireball"),
        ("chainmail", "Item Chain Mail"),
        ("hitpoints", "Rule Hit Points"),
    ]);
}

#[test]
fn a_known_word_is_not_taken_for_a_typo() {
    assert!(!found(&index(), "light").contains(&"In the app Fight tracker".into()));
}

#[test]
fn the_apps_own_features_lead_to_their_screens() {
    let index = index();
    for (typed, wanted) in [
        ("backup", AppScreen::Settings),
        ("how do I back up my game", AppScreen::Settings),
        ("import", AppScreen::Settings),
        ("house rules", AppScreen::Settings),
        ("real dice", AppScreen::Settings),
        ("dark mode", AppScreen::Settings),
        ("printing", AppScreen::Print),
        ("print a character sheet", AppScreen::Print),
        ("share", AppScreen::Characters),
        ("QR code", AppScreen::Characters),
        ("undo", AppScreen::Log),
        ("favorites", AppScreen::Dice),
        ("forecast", AppScreen::Monsters),
        ("players display", AppScreen::Fight),
    ] {
        let best = index.find(typed)[0].0;
        assert!(matches!(best.destination, Destination::Screen(screen) if screen == wanted), "{typed}: {}", best.name);
    }
}

#[test]
fn a_hit_in_the_text_shows_the_line_that_has_it() {
    let index = index();
    assert_eq!(index.find("haunted armor")[0].1, "2. Her armour is haunted");
    assert_eq!(index.find("gossip")[0].1, "1. The miller is two badgers");
}

#[test]
fn search_for_nothing_finds_nothing() {
    let index = index();
    for typed in ["", "  ", "?!", "zzzzq", "armor zzzzq", "what is zzzzq", &"zq".repeat(100_000)] {
        assert_eq!(found(&index, typed), [""; 0], "{typed}");
    }
}

#[test]
fn the_map_of_the_rulebook_points_at_pages_and_code_that_exist() {
    let rows = include_str!("../../docs/rulebook-map.md").lines().filter(|line| line.ends_with("` |"));
    for row in rows {
        let quoted: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let (code, pages) = quoted.split_last().unwrap();
        assert!(std::path::Path::new("src").join(code).exists(), "{code}");
        for page in pages.iter().filter(|page| !["#/tables/new", "#/spells/old-school"].contains(page)) {
            let is_chapter = book().chapters.iter().any(|chapter| slug(chapter) == *page);
            let table = page.strip_prefix("#/tables/").and_then(d4::rules::listing::named);
            assert!(is_chapter || table.is_some() || book().article(page).is_some(), "{page}");
        }
    }
}

#[test]
fn names_are_found_in_a_stat_block() {
    let line = "Café (2 damage, leaves you Knocked Out), Dodge and Your Face!, Never Poisoned, Light Snack, 4 GP";
    let names: Vec<&str> = book().names_in(line).into_iter().map(|name| &line[name]).collect();
    assert_eq!(names, ["Knocked Out", "Dodge", "Your Face!", "Poisoned"]);
}
