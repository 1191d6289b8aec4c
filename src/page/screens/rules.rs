//! The rules: how to play, the chapters, and a page for each rule.

use d4::Id;
use d4::reference::{Article, book};
use leptos::prelude::*;

use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, EachId, Glyph, Hint, Look, Screen, gradually};
use crate::widgets::{ArticleBody, BackLink, Link, rule_route};

/// A chapter's card names this many of its rules.
const MOST_NAMED: usize = 9;

#[component]
pub fn RulesScreen(slug: Option<String>) -> impl IntoView {
    let Some(slug) = slug else { return view! { <Contents is_lost=false /> }.into_any() };
    let chapter = book().chapters.iter().position(|chapter| d4::reference::slug(chapter) == slug);
    match (chapter, book().article(&slug)) {
        (Some(place), _) => view! { <RulesChapter place /> }.into_any(),
        (None, Some(article)) => view! { <OneRule article /> }.into_any(),
        (None, None) => view! { <Contents is_lost=true /> }.into_any(),
    }
}

#[component]
fn Contents(
    /// The address named something that is not in the rules.
    is_lost: bool,
) -> impl IntoView {
    let app = use_app();
    let named = |name| book().article(name).map(|article| view! { <RulePanel article /> });
    let card = |&chapter: &&'static str| {
        let names: Vec<&str> = book().chapter(chapter).iter().map(|article| article.name).collect();
        let gist =
            names[..names.len().min(MOST_NAMED)].join(" · ") + if names.len() > MOST_NAMED { " …" } else { "" };
        view! {
            <li>
                <Link to=rule_route(chapter) class="panel chapter">
                    <h3>{chapter}</h3>
                    <Hint>{gist}</Hint>
                </Link>
            </li>
        }
    };
    let look_up = move || {
        view! {
            <Button icon=Glyph::SEARCH on_press=move || app.open(Dialog::Search)>
                "Look up"
            </Button>
        }
    };
    let lost =
        is_lost.then(|| view! { <p class="banner">"There is no rule at that address. Here are all the others."</p> });
    view! {
        <Screen title="Rules" actions=look_up>
            {lost}
            {named("How to play")}
            <h2>"Everything else"</h2>
            <ul class="cards">{book().chapters.iter().map(card).collect_view()}</ul>
            {named("Credits")}
        </Screen>
    }
}

#[component]
fn RulesChapter(place: usize) -> impl IntoView {
    let name = book().chapters[place];
    let articles = book().chapter(name);
    let ids = gradually(Signal::stored((0..articles.len() as u64).map(Id).collect()));
    let item = move |Id(place)| view! { <RulePanel article=articles[place as usize] /> }.into_any();
    let next = book().chapters.get(place + 1).map(|&next| {
        view! {
            <Link to=rule_route(next) look=Look::Primary>
                {format!("Next: {next}")}
            </Link>
        }
    });
    view! {
        <Screen title=name class="reading" actions=|| view! { <BackLink to=Route::Rules(None) name="Rules" /> }>
            <EachId ids item />
            {next}
        </Screen>
    }
}

#[component]
fn OneRule(article: &'static Article) -> impl IntoView {
    let back = || view! { <BackLink to=rule_route(article.chapter) name=article.chapter /> };
    view! {
        <Screen title=article.name class="reading" actions=back>
            <div class="panel">
                <ArticleBody article />
            </div>
        </Screen>
    }
}

#[component]
fn RulePanel(article: &'static Article) -> impl IntoView {
    view! {
        <section class="panel">
            <h2>
                <Link to=rule_route(article.name) class="article-name">
                    {article.name}
                </Link>
            </h2>
            <ArticleBody article />
        </section>
    }
}
