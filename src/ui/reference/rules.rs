//! The rules: how to play, the chapters, and a page for each rule.

use d4::reference::{Article, book, slug};

use super::article::{body, path};
use super::open_search;
use crate::ui::kit::*;

/// A chapter's card names this many of its rules.
const MOST_NAMED: usize = 9;

pub fn view(rest: &str) -> El {
    if let Some(place) = book().chapters.iter().position(|chapter| slug(chapter) == rest) {
        return chapter(place);
    }
    match book().article(rest) {
        Some(article) => screen(article.name, back(&path(article.chapter), article.chapter))
            .class("reading")
            .child(el(".panel").child(body(article))),
        None => contents(rest),
    }
}

pub fn back(path: &str, name: &'static str) -> El {
    link(path, icon(Icon::BACK)).child(name).class("button")
}

fn section(article: &'static Article) -> El {
    let own_link = link(&path(article.name), article.name).class("article-name");
    el("section.panel").with([el("h2").child(own_link), body(article)])
}

fn contents(unknown: &str) -> El {
    let mut cards = el("ul.cards");
    for &chapter in &book().chapters {
        let names: Vec<&str> = book().chapter(chapter).iter().map(|article| article.name).collect();
        let more = if names.len() > MOST_NAMED { " …" } else { "" };
        let names = hint(&(names[..names.len().min(MOST_NAMED)].join(" · ") + more));
        cards = cards
            .child(el("li").child(link(&path(chapter), el("h3").child(chapter)).class("panel chapter").child(names)));
    }
    let named = |name| book().article(name).map(section).into();
    screen("Rules", action(Icon::SEARCH, "Look up", open_search)).with([
        el("p.banner").child("There is no rule at that address. Here are all the others.").only_if(!unknown.is_empty()),
        named("How to play"),
        el("h2").child("Everything else"),
        cards,
        named("Credits"),
    ])
}

fn chapter(place: usize) -> El {
    let name = book().chapters[place];
    let next = book().chapters.get(place + 1);
    screen(name, back("rules", "Rules"))
        .class("reading")
        .with(book().chapter(name).into_iter().map(section))
        .child(next.map(|next| link(&path(next), format!("Next: {next}")).class("button primary")))
}
