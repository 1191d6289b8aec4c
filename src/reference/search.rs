//! Finding anything by a few letters.

use super::{Article, book, plain};
use crate::Id;
use crate::game::World;
use crate::game::collection::Homemade;
use crate::rules::bestiary;
use crate::rules::creature::Creature;
use crate::rules::listing::{self, Listing};
use crate::words::folded;

pub const MOST_HITS: usize = 20;
const LONGEST_EXCERPT: usize = 90;
/// Words past these are ignored, so that pasting a novel costs nothing.
const MOST_WORDS: usize = 12;

/// What people type, and what the text says. Other names for a single rule are in `rules.md`.
const SPELLINGS: [(&str, &str); 10] = [
    ("armour", "armor"),
    ("unmemorised", "unmemorized"),
    ("memorised", "memorized"),
    ("paralysed", "paralyzed"),
    ("paralysis", "paralyzed"),
    ("defence", "defense"),
    ("xp", "exp"),
    ("gm", "aaid"),
    ("dm", "aaid"),
    ("trousers", "pants"),
];

#[derive(Clone, Copy)]
pub enum Target {
    Article(&'static Article),
    Printed(&'static Listing),
    OwnTable(Id),
    Monster(Id),
    Encounter(Id),
    Character(Id),
    /// A homemade item or status, which its text says all about.
    Homemade,
}

pub struct Entry {
    pub name: String,
    /// "Spell", "Table", "Monster".
    pub kind: &'static str,
    pub target: Target,
    /// Lines of text.
    pub text: String,
    /// Folded, each with a space before it and a bar after: the name, its kind and other names, and all of the text.
    keys: [String; 3],
}

#[derive(Default)]
pub struct Index(Vec<Entry>);

fn key(text: &str) -> String {
    format!(" {}|", folded(text))
}

impl Index {
    pub fn of(world: &World) -> Self {
        let mut index = Self::default();
        for who in world.game.creatures.iter().filter(|who| who.is_character()) {
            index.add(who.called(), &[], "Character", Target::Character(who.id), who.billing());
        }
        for article in &book().articles {
            let mut text = String::new();
            for paragraph in &article.paragraphs {
                text += &(plain(paragraph, &world.game.house) + "\n");
            }
            for ruling in &article.rulings {
                text += &format!("{}: {}\n", ruling.topic, ruling.text);
            }
            index.add(article.name, &article.also, article.kind(), Target::Article(article), text);
        }
        for listing in listing::all() {
            let mut text = listing.heads.join(" · ");
            for row in &listing.rows {
                text += "\n";
                text += &listing.details(row, 0);
            }
            index.add(listing.name, &[], "Table", Target::Printed(listing), text);
        }
        for kept in &world.collection.kept {
            let name = kept.thing.name();
            match &kept.thing {
                Homemade::Monster(monster) => index.add_monster(kept.id, monster),
                Homemade::Item(item) => {
                    index.add(name, &[], "Your item", Target::Homemade, format!("{} GP. {}", item.price, item.about()));
                }
                Homemade::Status(status) => index.add(name, &[], "Your status", Target::Homemade, status.about()),
                Homemade::Table(table) => {
                    index.add(name, &[], "Your table", Target::OwnTable(kept.id), table.written().1)
                }
                Homemade::Encounter(encounter) => {
                    let text = format!("{}\n{}", encounter.summary(), encounter.notes);
                    index.add(name, &[], "Your encounter", Target::Encounter(kept.id), text);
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
        self.add(who.called(), &[], "Monster", Target::Monster(id), text);
    }

    fn add(&mut self, name: &str, also: &[&str], kind: &'static str, target: Target, text: String) {
        let mut others = key(name) + &key(kind);
        for other in also {
            others += &key(other);
        }
        let all = others.clone() + &key(&text);
        self.0.push(Entry { name: name.into(), kind, target, text, keys: [key(name), others, all] });
    }

    /// The best matches first, each with the line that shows why.
    pub fn find(&self, typed: &str) -> Vec<(&Entry, String)> {
        let query = Query::new(typed);
        let mut ranks: [Vec<&Entry>; Query::RANKS] = Default::default();
        for entry in &self.0 {
            if let Some(rank) = query.rank(entry) {
                ranks[rank].push(entry);
            }
        }
        let mut hits = Vec::new();
        for (rank, entries) in ranks.iter().enumerate() {
            for &entry in entries.iter().take(MOST_HITS - hits.len()) {
                let line = (rank == Query::RANKS - 1).then(|| query.line_of(entry)).flatten();
                hits.push((entry, excerpt(line.or(entry.text.lines().next()).unwrap_or_default())));
            }
        }
        hits
    }
}

impl Article {
    fn kind(&self) -> &'static str {
        match self.chapter {
            _ if ["Skills", "Statuses"].contains(&self.name) => "Rule",
            "Every skill" => "Skill",
            "Every status" => "Status",
            "Every spell" => "Spell",
            "Every mishap" => "Mishap",
            "Every item" => "Item",
            _ => "Rule",
        }
    }
}

fn excerpt(line: &str) -> String {
    match line.char_indices().nth(LONGEST_EXCERPT) {
        Some((cut, _)) => format!("{}…", line[..cut].rsplit_once(' ').map_or(&line[..cut], |(words, _)| words)),
        None => line.into(),
    }
}

struct Query {
    /// The whole of it, in our spelling, as a key.
    whole: String,
    /// For each word, the starts of words that satisfy it.
    words: Vec<Vec<String>>,
}

impl Query {
    const RANKS: usize = 5;

    fn new(typed: &str) -> Self {
        let (mut whole, mut words) = (String::new(), Vec::new());
        for word in folded(typed).split(' ').filter(|word| !word.is_empty()).take(MOST_WORDS) {
            let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
            let (mut forms, mut ours) = (vec![format!(" {singular}")], word);
            for (theirs, spelling) in SPELLINGS {
                if theirs == word || word.len() > 4 && theirs.starts_with(singular) {
                    forms.push(format!(" {spelling}"));
                    ours = spelling;
                }
            }
            whole += &format!(" {ours}");
            words.push(forms);
        }
        Self { whole: whole + "|", words }
    }

    fn words_in(&self, key: &str) -> usize {
        self.words.iter().filter(|forms| forms.iter().any(|form| key.contains(form.as_str()))).count()
    }

    fn rank(&self, entry: &Entry) -> Option<usize> {
        let [name, others, all] = &entry.keys;
        let is_in = |key| self.words_in(key) == self.words.len();
        if self.words.is_empty() || !is_in(all) {
            return None;
        }
        let is_other_name = others.contains(&format!("|{}", self.whole));
        [*name == self.whole, is_other_name, is_in(name), is_in(others), true].iter().position(|&fits| fits)
    }

    /// The line with all of the words, or else the first with any.
    fn line_of<'a>(&self, entry: &'a Entry) -> Option<&'a str> {
        let mut best = None;
        for line in entry.text.lines() {
            match self.words_in(&key(line)) {
                0 => {}
                found if found == self.words.len() => return Some(line),
                _ => best = best.or(Some(line)),
            }
        }
        best
    }
}
