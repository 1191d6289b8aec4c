//! The articles that are written from the rules' own data. What `rules.md` says under the same name follows that.

use std::collections::BTreeMap;

use strum::{IntoEnumIterator, VariantArray};

use super::{Article, ArticleKind, Book};
use crate::markdown::paragraph;
use crate::rules::drink::DRINKS;
use crate::rules::item::ItemKind;
use crate::rules::mishap::Mishap;
use crate::rules::skill::SKILLS;
use crate::rules::spell::SPELLS;
use crate::rules::stat::Stat;
use crate::rules::status::{Condition, Lasts};
use crate::rules::{catalogue, listing};

/// Puts `text` first in the article, which is taken out of the book if `rules.md` began it.
fn add<'a>(
    entries: &'a mut BTreeMap<&'static str, Article>,
    book: &mut Book,
    kind: ArticleKind,
    chapter: &'static str,
    name: &'static str,
    text: String,
) -> &'a mut Article {
    let article = entries.entry(name).or_insert_with(|| {
        let written = book.articles.iter().position(|article| article.name == name);
        written.map_or_else(|| Article { name, chapter, ..Article::default() }, |place| book.articles.remove(place))
    });
    article.kind = kind;
    article.paragraphs.insert(0, paragraph(&text));
    article
}

pub(super) fn add_to(book: &mut Book) {
    let mut entries = BTreeMap::new();
    for skill in SKILLS.results() {
        add(&mut entries, book, ArticleKind::Skill, "Every skill", skill.name(), skill.about().into());
    }
    for condition in Condition::iter() {
        let status = condition.status();
        let lasts = if status.lasts == Lasts::UntilRemoved { String::new() } else { format!("**{}.** ", status.lasts) };
        add(&mut entries, book, ArticleKind::Status, "Every status", condition.name(), lasts + &status.about());
    }
    for spell in SPELLS.results() {
        let card = spell.card();
        let text = format!("**Difficulty {}. {}.** {}", card.difficulty, card.range, card.effect);
        let article = add(&mut entries, book, ArticleKind::Spell, "Every spell", card.name, text);
        if let Some(form) = spell.reversed() {
            article.also.push(form.name());
            article.paragraphs.push(paragraph(&format!("[Reversed] (ours): **{}** · {}", form.name(), form.effect())));
        }
    }
    for mishap in Mishap::VARIANTS {
        add(&mut entries, book, ArticleKind::Mishap, "Every mishap", mishap.name(), mishap.about().into());
    }
    // Backwards, so that upper armor ends up before lower armor of the same name.
    for item in catalogue::all().into_iter().rev() {
        let rule = match item.kind {
            ItemKind::Weapon(_) => "[Weapon]",
            ItemKind::Armor(_) => "[Armor]",
            _ => "[Equipment]",
        };
        add(&mut entries, book, ArticleKind::Item, "Every item", &item.name, priced(rule, &listing::item(item)));
    }
    for drink in DRINKS.results() {
        let status = drink.label().on_failure.name();
        let text = priced("[Drink|Tavern]", &listing::drink(drink)).replace(status, &format!("[{status}]"));
        add(&mut entries, book, ArticleKind::Item, "Every item", drink.name(), text);
    }
    add(&mut entries, book, ArticleKind::Item, "Every item", "Flask", "One serving from the [Tavern], to go.".into());
    // In alphabetical order, after each chapter's introduction.
    book.articles.extend(entries.into_values());

    if let Some(article) = book.articles.iter_mut().find(|article| article.name == "Stats") {
        for stat in Stat::iter() {
            article.paragraphs.push(paragraph(&format!("**{} ({}).** {}", stat.name(), stat.short(), stat.about())));
        }
    }
}

/// From the cells of a price list: name, details and price.
fn priced(kind: &str, cells: &[String]) -> String {
    let details = if cells[1].is_empty() { "Does what you would expect" } else { &cells[1] };
    format!("{kind}, **{}.** {details}.", cells[2])
}
