//! Finding anything by a few letters, or by a question.

use strum::IntoEnumIterator;

pub use super::features::AppScreen;
use super::features::FEATURES;
use super::query::{Keywords, Query};
use super::vocabulary::{Vocabulary, without_fillers, words_of};
use super::{Article, book, plain};
use crate::Id;
use crate::game::World;
use crate::game::collection::Homemade;
use crate::rules::bestiary;
use crate::rules::creature::Creature;
use crate::rules::house::HouseRule;
use crate::rules::listing::{self, Listing};
use crate::words::excerpt;

pub const MOST_HITS: usize = 20;
const LONGEST_EXCERPT: usize = 90;

#[derive(Clone, Copy)]
pub enum Destination {
    Article(&'static Article),
    Printed(&'static Listing),
    OwnTable(Id),
    Monster(Id),
    Encounter(Id),
    Adventure(Id),
    Character(Id),
    Screen(AppScreen),
    /// A homemade item or status, which its text says all about.
    Homemade,
}

pub struct Findable {
    pub name: String,
    /// "Spell", "Table", "Monster".
    pub kind: &'static str,
    pub destination: Destination,
    /// Lines of text.
    pub text: String,
    keywords: Keywords,
}

#[derive(Default)]
pub struct Index {
    /// Of equally good answers, the earlier is listed first.
    things: Vec<Findable>,
    vocabulary: Vocabulary,
}

impl Index {
    pub fn of(world: &World) -> Self {
        let mut index = Self::default();
        for who in world.game.creatures.iter().filter(|who| who.is_character()) {
            index.add(who.called(), &[], "Character", Destination::Character(who.id), who.billing());
        }
        for who in world.game.people() {
            index.add(who.called(), &[], "Person", Destination::Screen(AppScreen::People), who.notes.clone());
        }
        for article in &book().articles {
            let mut text = String::new();
            for paragraph in article.text() {
                text += &(plain(paragraph, &world.game.house) + "\n");
            }
            for ruling in &article.rulings {
                text += &format!("{}: {}\n", ruling.topic, ruling.text);
            }
            index.add(article.name, &article.also, article.kind.into(), Destination::Article(article), text);
        }
        for listing in listing::all() {
            let mut text = listing.heads.join(" · ");
            for row in &listing.rows {
                text += "\n";
                text += &listing.details(row, 0);
            }
            index.add(
                listing.name,
                &[],
                if listing.is_ours { "Our table" } else { "Table" },
                Destination::Printed(listing),
                text,
            );
        }
        for feature in FEATURES {
            let also: Vec<&str> = feature.also.split(',').collect();
            index.add(feature.name, &also, "In the app", Destination::Screen(feature.screen), feature.about.into());
        }
        for rule in HouseRule::iter() {
            let options: Vec<&str> = rule.options(world.game.house).into_iter().map(|(name, _)| name).collect();
            let text = format!("{}\n{}", rule.about(), options.join(" · "));
            index.add(rule.name(), &[], "House rule", Destination::Screen(AppScreen::Settings), text);
        }
        for kept in &world.collection.kept {
            let name = kept.thing.name();
            match &kept.thing {
                Homemade::Monster(monster) => index.add_monster(kept.id, monster),
                Homemade::Item(item) => {
                    index.add(
                        name,
                        &[],
                        "Your item",
                        Destination::Homemade,
                        format!("{} GP. {}", item.price, item.about()),
                    );
                }
                Homemade::Status(status) => index.add(name, &[], "Your status", Destination::Homemade, status.about()),
                Homemade::Table(table) => {
                    let text = table.rows.iter().map(|row| format!("{}. {}\n", row.rolls(), row.text)).collect();
                    index.add(name, &[], "Your table", Destination::OwnTable(kept.id), text);
                }
                Homemade::Encounter(encounter) => {
                    let text = format!("{}\n{}", encounter.summary(), encounter.notes);
                    index.add(name, &[], "Your encounter", Destination::Encounter(kept.id), text);
                }
                Homemade::Adventure(_) => {
                    index.add(name, &[], "Your adventure", Destination::Adventure(kept.id), String::new())
                }
                Homemade::Roll(_) => {}
            }
        }
        for monster in bestiary::all() {
            index.add_monster(monster.id, &monster);
        }
        index
    }

    fn add_monster(&mut self, id: Id, who: &Creature) {
        let mut text = who.monster.as_ref().map(|monster| monster.blurb.to_string()).unwrap_or_default();
        for (heading, line) in who.stat_lines() {
            text += &format!("\n{heading}: {line}");
        }
        self.add(who.called(), &[], "Monster", Destination::Monster(id), text);
    }

    fn add(&mut self, name: &str, also: &[&str], kind: &'static str, destination: Destination, text: String) {
        let mut learn = |words| self.vocabulary.learn(words);
        let mut keywords = Keywords {
            names: [name].iter().chain(also).map(|name| learn(without_fillers(words_of(name)))).collect(),
            kind: learn(without_fillers(words_of(kind))),
            text: learn(words_of(&format!("{name} {text}"))),
        };
        keywords.text.sort_unstable();
        keywords.text.dedup();
        self.things.push(Findable { name: name.into(), kind, destination, text, keywords });
    }

    /// The best matches first, each with the line that shows why.
    pub fn find(&self, typed: &str) -> Vec<(&Findable, String)> {
        let query = Query::new(typed, &self.vocabulary);
        let places = query.rank(self.things.iter().map(|thing| &thing.keywords));
        let hit = |place: usize| {
            let thing = &self.things[place];
            (thing, excerpt(query.best_line(&thing.keywords, &thing.text).unwrap_or_default(), LONGEST_EXCERPT))
        };
        places.into_iter().take(MOST_HITS).map(hit).collect()
    }
}
