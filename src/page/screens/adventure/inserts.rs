//! Buttons that write the brackets, so that nobody has to learn them.

use d4::game::collection::Homemade;
use d4::map::{Map, StockMap};
use d4::rules::catalogue;
use d4::rules::listing;
use d4::rules::skill::{SKILLS, SkillUse};
use d4::rules::stat::Stat;
use d4::rules::status::Condition;
use leptos::prelude::*;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::app::{App, use_app};
use crate::kit::{Button, Checkbox, Form, Fresh, Glyph, Look, Modal, Select, Show, Stepper, TextField, picks};
use crate::widgets::MapPicture;

pub enum Snippet {
    /// It goes into the sentence.
    Words(String),
    /// It has an empty line before it.
    Block(String),
}

impl Snippet {
    /// With whatever gap it needs to follow this text.
    pub fn after(&self, text: &str) -> String {
        let line = text.rsplit('\n').next().unwrap_or_default();
        match self {
            // It would spoil a fence, or become part of a title.
            Self::Words(words) if line.starts_with("```") || line.starts_with('#') => format!("\n\n{words}"),
            Self::Words(words) if text.ends_with(|last: char| !last.is_whitespace()) => format!(" {words}"),
            Self::Block(block) if !text.is_empty() && !text.ends_with("\n\n") => {
                format!("{}{block}", if text.ends_with('\n') { "\n" } else { "\n\n" })
            }
            Self::Words(snippet) | Self::Block(snippet) => snippet.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
enum Insert {
    Check,
    Encounter,
    Reward,
    Map,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, EnumIter, strum::Display)]
enum RewardKind {
    #[default]
    Gold,
    #[strum(to_string = "EXP")]
    Exp,
    Item,
    Damage,
    Healing,
    Status,
    #[strum(to_string = "A roll on a table")]
    Table,
}

/// What the open dialog holds. Each uses the fields that it needs.
#[derive(Clone, Default)]
struct Filled {
    /// Of the stat, the monster, the item or the map. The first on offer, until one is picked.
    name: Option<String>,
    /// What a check is for, or the amount of a reward.
    words: String,
    /// The Difficulty, or how many monsters.
    number: i32,
    passes: i32,
    kind: RewardKind,
    /// The monsters so far.
    listed: Vec<String>,
    is_secret: bool,
    are_reinforcements: bool,
    is_for_each: bool,
}

impl Insert {
    const fn glyph(self) -> Glyph {
        match self {
            Self::Check => Glyph::D4,
            Self::Encounter => Glyph::MONSTER,
            Self::Reward => Glyph::COIN,
            Self::Map => Glyph::MAP,
        }
    }

    fn names(self, kind: RewardKind, app: App) -> Vec<String> {
        let collection = app.collection();
        let with_homemade = |wanted: fn(&Homemade) -> bool, ours: Vec<&str>| {
            let homemade = collection.kept.iter().map(|kept| &kept.thing).filter(|thing| wanted(thing));
            let mut names: Vec<String> = homemade.map(Homemade::name).chain(ours).map(String::from).collect();
            names.sort();
            names.dedup();
            names
        };
        match (self, kind) {
            (Self::Check, _) => {
                let skills =
                    SKILLS.results().filter(|skill| skill.usage() != SkillUse::Automatic).map(|skill| skill.name());
                Stat::iter().map(Stat::short).chain(skills).map(String::from).collect()
            }
            (Self::Encounter, _) => collection.monsters().iter().map(|who| who.called().into()).collect(),
            (Self::Map, _) => StockMap::iter().map(|stock| stock.to_string()).collect(),
            (_, RewardKind::Item) => with_homemade(
                |it| matches!(it, Homemade::Item(_)),
                catalogue::all().iter().map(|item| &*item.name).collect(),
            ),
            (_, RewardKind::Status) => {
                with_homemade(|it| matches!(it, Homemade::Status(_)), Condition::iter().map(Condition::name).collect())
            }
            (_, RewardKind::Table) => {
                let rolled = listing::all().iter().filter(|listing| listing.dice.is_some());
                with_homemade(|it| matches!(it, Homemade::Table(_)), rolled.map(|listing| listing.name).collect())
            }
            _ => Vec::new(),
        }
    }
}

impl Filled {
    fn group(&self, name: &str) -> String {
        format!("{} {}{name}", self.number, if self.is_secret { "secret " } else { "" })
    }

    fn written(&self, insert: Insert, name: &str) -> String {
        let (words, each) = (self.words.trim(), if self.is_for_each { " each" } else { "" });
        match (insert, self.kind) {
            (Insert::Check, _) => {
                let passes = if self.passes > 1 { format!(", {} passes", self.passes) } else { String::new() };
                let check = format!("[{name} at {}{passes}]", self.number);
                if words.is_empty() { check } else { format!("**{words}** {check}") }
            }
            (Insert::Encounter, _) => {
                let groups = [&self.listed[..], &[self.group(name)]].concat().join(", ");
                format!("[{}{groups}]", if self.are_reinforcements { "reinforcements: " } else { "" })
            }
            (Insert::Map, _) => {
                format!("```map\n{}\n```\n", stock_map(name).map(|map| map.to_string()).unwrap_or_default())
            }
            (_, RewardKind::Gold) => format!("[{words} GP{each}]"),
            (_, RewardKind::Exp) => format!("[{words} EXP]"),
            (_, RewardKind::Damage) => format!("[{words} damage]"),
            (_, RewardKind::Healing) => format!("[heal {words}]"),
            (_, RewardKind::Item) => format!("[{name}{each}]"),
            (_, RewardKind::Status | RewardKind::Table) => format!("[{name}]"),
        }
    }
}

fn stock_map(name: &str) -> Option<Map> {
    StockMap::iter().find(|stock| stock.to_string() == name).map(StockMap::map)
}

#[component]
pub fn Inserts(
    #[prop(into)] on_insert: Callback<(Snippet,)>,
    /// What is wrong with a text, if anything.
    #[prop(into)]
    flaw_in: Callback<(String,), Option<String>>,
) -> impl IntoView {
    let (app, open) = (use_app(), RwSignal::new(None::<Insert>));
    let opener = move |insert: Insert| {
        let name: &str = insert.into();
        view! {
            <Button icon=insert.glyph() on_press=move || open.set(Some(insert))>
                {name}
            </Button>
        }
    };
    let finish = move |text: String| {
        if let Some(flaw) = flaw_in.run((text.clone(),)) {
            return app.notices.problem(flaw);
        }
        let snippet = if open.get() == Some(Insert::Map) { Snippet::Block } else { Snippet::Words };
        app.notices.clear_problem();
        open.set(None);
        on_insert.run((snippet(text),));
    };
    let dialog = move |insert: Insert| {
        let title: &str = insert.into();
        view! {
            <Modal title on_close=move || open.set(None)>
                <InsertForm insert on_finish=finish />
            </Modal>
        }
    };
    view! {
        <div class="row adventure-inserts" role="group" aria-label="Insert">
            <Button icon=Glyph::PLUS on_press=move || on_insert.run((Snippet::Block("## ".into()),))>
                "Scene"
            </Button>
            <Button icon=Glyph::BOOK on_press=move || on_insert.run((Snippet::Block("> ".into()),))>
                "Read aloud"
            </Button>
            {Insert::iter().map(opener).collect_view()}
        </div>
        <Show when=move || open.read().is_some()>{open.get_untracked().map(dialog)}</Show>
    }
}

#[component]
fn InsertForm(insert: Insert, #[prop(into)] on_finish: Callback<(String,)>) -> impl IntoView {
    let app = use_app();
    let words = if insert == Insert::Reward { "2d4".into() } else { String::new() };
    let form = RwSignal::new(Filled { words, number: 2, passes: 1, ..Filled::default() });
    let kind = Memo::new(move |_| form.read().kind);
    let names = Memo::new(move |_| insert.names(kind.get(), app));
    let name = move || form.read().name.clone().or_else(|| names.read().first().cloned()).unwrap_or_default();
    // These signs would end the brackets, and names are matched without them.
    let plain_name =
        move || if insert == Insert::Map { name() } else { name().replace(['[', ']', '|', '*', '`'], " ") };
    let written = move || form.read().written(insert, &plain_name());

    let choose = move |label: &'static str| {
        let options = move || {
            picks(names.get().into_iter().map(|name| (name.clone(), name)), name(), move |name| {
                form.write().name = Some(name)
            })
        };
        view! { <Select label options /> }.into_any()
    };
    let text = move |label: &'static str| {
        let value = Signal::derive(move || form.read().words.clone());
        view! { <TextField label value on_input=move |words| form.write().words = words /> }.into_any()
    };
    let number = move |label: &'static str, most: i32, field: fn(&mut Filled) -> &mut i32| {
        let value = Signal::derive(move || *field(&mut form.get()));
        view! { <Stepper label value range=1..=most on_change=move |to| *field(&mut form.write()) = to /> }.into_any()
    };
    let tick = move |label: &'static str, field: fn(&mut Filled) -> &mut bool| {
        let checked = Signal::derive(move || *field(&mut form.get()));
        view! { <Checkbox label checked on_toggle=move || *field(&mut form.write()) ^= true /> }.into_any()
    };
    let add_another = move || {
        let group = form.read().group(&plain_name());
        form.update(|form| {
            form.listed.push(group);
            (form.number, form.is_secret) = (1, false);
        });
    };
    let kinds = move || {
        picks(RewardKind::iter().map(|kind| (kind, kind)), kind.get(), move |kind| {
            form.update(|form| (form.kind, form.name) = (kind, None))
        })
    };
    let of_kind = move || {
        let what = if names.read().is_empty() { text("How much? A number, or dice") } else { choose("Which?") };
        (
            what,
            matches!(kind.get(), RewardKind::Gold | RewardKind::Item)
                .then(|| tick("For each character", |form| &mut form.is_for_each)),
        )
    };
    let fields = move || match insert {
        Insert::Check => vec![
            text("What do they try? (optional)"),
            choose("Stat or skill"),
            number("Difficulty", 20, |form| &mut form.number),
            number("Passes to win", 20, |form| &mut form.passes),
        ],
        Insert::Encounter => vec![
            choose("Monster"),
            number("How many", 100, |form| &mut form.number),
            tick("Secret until you reveal them", |form| &mut form.is_secret),
            view! { <Button icon=Glyph::PLUS on_press=add_another>"Add another kind"</Button> }.into_any(),
            tick("They are reinforcements", |form| &mut form.are_reinforcements),
        ],
        Insert::Reward => vec![
            view! { <Select label="Kind" options=kinds /> }.into_any(),
            view! { <Fresh key=Signal::derive(move || Some(d4::Id(kind.get() as u64)))>{of_kind()}</Fresh> }.into_any(),
        ],
        Insert::Map => vec![choose("Start from")],
    };
    let sample = move || match stock_map(&name()).filter(|_| insert == Insert::Map) {
        Some(map) => view! {
            <figure class="scene-map">
                <MapPicture map />
            </figure>
        }
        .into_any(),
        None => view! { <code class="adventure-sample">{written()}</code> }.into_any(),
    };
    view! {
        <Form on_submit=move || {
            on_finish.run((written(),))
        }>
            {fields()} {sample} <div class="actions">
                <Button look=Look::Primary>"Insert"</Button>
            </div>
        </Form>
    }
}
