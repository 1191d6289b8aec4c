//! One rule explained, as it reads under the open game's house rules.

use d4::markdown::Span;
use d4::reference::{Article, Piece, Ruling, book, pieces};
use d4::rules::house::HouseRules;
use d4::rules::listing::Listing;
use leptos::prelude::*;

use super::{Link, LookUpTable, Term, TermsAt, rule_route};
use crate::app::{Dialog, Route, use_app};
use crate::kit::{Button, Glyph, Hint, Look, Tag};

#[component]
pub fn RuleDialog(name: &'static str) -> impl IntoView {
    view! {
        <div class="stack">
            {book().article(name).map(|article| view! { <ArticleBody article /> })} <div class="row">
                <Link to=rule_route(name) look=Look::Quiet>
                    "Open in the rules"
                </Link>
            </div>
        </div>
    }
}

/// Everything but the heading.
#[component]
pub fn ArticleBody(article: &'static Article) -> impl IntoView {
    let app = use_app();
    let (rolled, looked_up): (Vec<&Listing>, Vec<_>) = article.tables.iter().partition(|table| table.dice.is_some());
    let words = move || {
        let house = app.house();
        let prose = article.paragraphs.iter().map(|text| paragraph(text, house)).collect_view();
        let steps: Vec<_> = article.steps.iter().map(|text| view! { <li>{paragraph(text, house)}</li> }).collect();
        (prose, (!steps.is_empty()).then(|| view! { <ol class="article-steps">{steps}</ol> }))
    };
    let opener = move |&Listing { name, .. }| {
        view! {
            <Button icon=Glyph::TABLE on_press=move || app.open(Dialog::Table(name))>
                {name}
            </Button>
        }
    };
    let grids = looked_up.into_iter().map(|listing| view! { <LookUpTable listing /> }).collect_view();
    let rulings =
        move || article.rulings.iter().map(|ruling| view! { <OurRuling ruling house=app.house() /> }).collect_view();
    view! {
        <div class="stack article">
            {words}{grids}<div class="row">{rolled.into_iter().map(opener).collect_view()}</div>{rulings}
        </div>
    }
}

fn paragraph(text: &[Span], house: HouseRules) -> AnyView {
    let piece = |piece| match piece {
        Piece::Bold(words) => view! { <b>{words.to_owned()}</b> }.into_any(),
        Piece::Words(words) => view! { <TermsAt text=words.into() /> }.into_any(),
        Piece::Link { words, article } => match book().article(article) {
            Some(article) => view! { <Term words article /> }.into_any(),
            None => words.to_owned().into_any(),
        },
    };
    view! { <p>{pieces(text, &house).into_iter().map(piece).collect_view()}</p> }.into_any()
}

#[component]
fn OurRuling(ruling: &'static Ruling, house: HouseRules) -> impl IntoView {
    let in_force = ruling.setting().map(|rule| {
        let option = rule.options(house).get(rule.in_force(house)).map_or("One of your own", |option| option.0);
        view! { <p>{format!("This game: {option}. ")}<Link to=Route::Settings>"Change"</Link></p> }
    });
    view! {
        <div class="ruling">
            <p>
                <Tag text="Our ruling" class="ours" />
                <b>{format!(" {}. ", ruling.topic)}</b>
                {ruling.text.as_str()}
            </p>
            <Hint>{format!("Why: {}", ruling.why)}</Hint>
            {in_force}
        </div>
    }
}
