//! The articles that are written from the rules' own data. What `rules.md` says under the same name follows that.

use super::{Article, Book};
use crate::rules::drink::DRINKS;
use crate::rules::item::ItemKind;
use crate::rules::mishap::Mishap;
use crate::rules::skill::SKILLS;
use crate::rules::spell::SPELLS;
use crate::rules::stat::Stat;
use crate::rules::status::{Condition, Lasts};
use crate::rules::{catalogue, listing};

/// Puts `text` first in the article, and the article in its alphabetical place after any introduction.
fn add<'a>(
    entries: &'a mut Vec<Article>,
    book: &mut Book,
    chapter: &'static str,
    name: &'static str,
    text: String,
) -> &'a mut Article {
    let place = entries.partition_point(|entry| entry.name < name);
    if entries.get(place).is_none_or(|entry| entry.name != name) {
        let written = book.articles.iter().position(|article| article.name == name);
        let blank = || Article { name, chapter, ..Article::default() };
        entries.insert(place, written.map_or_else(blank, |written| book.articles.remove(written)));
    }
    entries[place].paragraphs.insert(0, text);
    &mut entries[place]
}

pub(super) fn add_to(book: &mut Book) {
    let entries = &mut Vec::new();
    for skill in SKILLS.results() {
        add(entries, book, "Every skill", skill.name(), skill.about().into());
    }
    for condition in Condition::ALL {
        let status = condition.status();
        let lasts = if status.lasts == Lasts::UntilRemoved { String::new() } else { format!("**{}.** ", status.lasts) };
        add(entries, book, "Every status", condition.name(), lasts + &status.about());
    }
    for spell in SPELLS.results() {
        let card = spell.card();
        let text = format!("**Difficulty {}. {}.** {}", card.difficulty, card.range, card.effect);
        let article = add(entries, book, "Every spell", card.name, text);
        if let Some(form) = spell.reversed() {
            article.also.push(form.name);
            article.paragraphs.push(format!("[Reversed] (ours): **{}** · {}", form.name, form.effect));
        }
    }
    for mishap in Mishap::ALL {
        add(entries, book, "Every mishap", mishap.name(), mishap.about().into());
    }
    // Backwards, so that upper armor ends up before lower armor of the same name.
    for item in catalogue::all().into_iter().rev() {
        let rule = match item.kind {
            ItemKind::Weapon(_) => "[Weapon]",
            ItemKind::Armor(_) => "[Armor]",
            _ => "[Equipment]",
        };
        add(entries, book, "Every item", &item.name, priced(rule, &listing::item(item)));
    }
    for drink in DRINKS.results() {
        let status = drink.label().on_failure.name();
        let text = priced("[Drink|Tavern]", &listing::drink(drink)).replace(status, &format!("[{status}]"));
        add(entries, book, "Every item", drink.name(), text);
    }
    book.articles.append(entries);

    if let Some(article) = book.articles.iter_mut().find(|article| article.name == "Stats") {
        for stat in Stat::ALL {
            article.paragraphs.push(format!("**{} ({}).** {}", stat.name(), stat.short(), stat.about()));
        }
    }
}

/// From the cells of a price list: name, details and price.
fn priced(kind: &str, cells: &[String]) -> String {
    let details = if cells[1].is_empty() { "Does what you would expect" } else { &cells[1] };
    format!("{kind}, **{}.** {details}.", cells[2])
}
