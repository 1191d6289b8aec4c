//! A stack of fresh characters, which stay outside the game until they are added.

use std::sync::Arc;

use d4::game::{MOST_AT_ONCE, Roster};
use d4::rules::creature::Creature;
use d4::rules::pregens::Recipe;
use d4::{Id, words};
use leptos::prelude::*;

use crate::app::{App, use_app};
use crate::kit::{Button, Checkbox, Form, Hint, Show, Stepper};

/// The draft that holds the recipe of the stack.
const DRAFT: &str = "pregens";
const USUAL_COUNT: u32 = 6;
const USUAL_CASTER_EVERY: u32 = 3;

#[derive(Clone, Copy)]
pub struct Pregens {
    app: App,
    recipe: Memo<Option<Recipe>>,
    as_rolled: Memo<Vec<Arc<Creature>>>,
}

impl Pregens {
    pub fn new() -> Self {
        let app = use_app();
        let recipe = Memo::new(move |_| {
            app.session(|session| Recipe::read(&session.notebook().draft(DRAFT), MOST_AT_ONCE as u32))
        });
        let as_rolled = Memo::new(move |_| recipe.get().into_iter().flat_map(Recipe::follow).map(Arc::new).collect());
        Self { app, recipe, as_rolled }
    }

    /// Those who have joined the game are printed as they are now.
    pub fn as_they_stand(self) -> Vec<Arc<Creature>> {
        let game = &self.app.world().game;
        let now = |who: &Arc<Creature>| game.place_of(who.id).map_or(who, |place| &game.creatures[place]).clone();
        self.as_rolled.read().iter().map(now).collect()
    }

    fn outsiders(self) -> Vec<Arc<Creature>> {
        let game = &self.app.world().game;
        self.as_rolled.get().into_iter().filter(|who| game.place_of(who.id).is_err()).collect()
    }

    fn roll(self, count: u32, caster_every: Option<u32>) {
        let recipe = Recipe { seed: Id::fresh(&mut self.app.fresh_dice()), count, caster_every };
        self.app.change_session(|session| session.notebook().set_draft(DRAFT, &recipe.to_string()));
        self.app.notices.announce(format!("Rolled {}.", words::count(count, "pregen")));
    }
}

/// It starts with the options that the stack was rolled with.
#[component]
pub fn PregenForm(pregens: Pregens) -> impl IntoView {
    let (app, last) = (use_app(), pregens.recipe.get_untracked());
    let count = RwSignal::new(last.map_or(USUAL_COUNT, |last| last.count) as i32);
    let last_every = last.and_then(|last| last.caster_every);
    let (with_casters, every) =
        (RwSignal::new(last_every.is_some()), RwSignal::new(last_every.unwrap_or(USUAL_CASTER_EVERY) as i32));
    let roll = move || pregens.roll(count.get() as u32, with_casters.get().then(|| every.get() as u32));
    let is_first = move || pregens.recipe.read().is_none();
    let are_in = Memo::new(move |_| pregens.outsiders().is_empty());
    let add = move || {
        let outsiders: Vec<Creature> = pregens.outsiders().into_iter().map(Arc::unwrap_or_clone).collect();
        let news = format!("{} joined the game.", words::count(outsiders.len() as u32, "character"));
        app.send_then(Roster::Add(outsiders), move |_| app.notices.toast(news.clone()));
    };
    view! {
        <Form on_submit=roll>
            <Stepper label="Number of pregens" value=count range=1..=MOST_AT_ONCE on_change=move |to| count.set(to) />
            <Checkbox
                label="Make some of them casters"
                checked=with_casters
                on_toggle=move || with_casters.set(!with_casters.get())
            />
            <Show when=move || with_casters.get()>
                <Stepper
                    label="One caster in every"
                    value=every
                    range=1..=MOST_AT_ONCE
                    on_change=move |to| every.set(to)
                />
            </Show>
            <div class="row even">
                <Button class:primary=is_first>"Roll pregens"</Button>
                <Show when=move || !is_first()>
                    <Button disabled=are_in on_press=add>
                        {move || if are_in.get() { "They are in the game" } else { "Add them to the game" }}
                    </Button>
                </Show>
            </div>
            <Show when=move || !are_in.get()>
                <Hint>"They wait here, outside the game, until you add them or roll again."</Hint>
            </Show>
        </Form>
    }
}
