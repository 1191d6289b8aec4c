//! The old-school caster: clerics, magic-users and thieves whose sheets are on paper.

use d4::game::old_school::{Class, EditOldSchool as Edit, OldCast, OldCaster, Reader, TOP_SPELL_LEVEL};
use d4::game::{Game, Prospect};
use d4::rules::house::MishapTable;
use d4::rules::limits::MOST_STAT;
use d4::rules::mishap::risk;
use strum::IntoEnumIterator;

use super::{luck, outcome};
use crate::ui::app;
use crate::ui::kit::*;

static LEVELS: [&str; TOP_SPELL_LEVEL as usize + 1] =
    ["None yet (level 1 cleric)", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

state! {
    READER: Reader = Reader::Thief(Class::MagicUser);
    /// The level, and the place on its list.
    SPELL: (u32, usize) = (1, 0);
    EDITING: Class = Class::Cleric;
}

#[inline(never)]
fn send(edit: Edit) {
    app::send(edit);
}

pub fn view() -> El {
    let world = app::world();
    let (game, school) = (&world.game, &world.game.old_school);
    let tools = el(".row even").with([
        action(Icon::PLUS, "Add a cleric", || send(Edit::Add(Class::Cleric))),
        action(Icon::PLUS, "Add a magic-user", || send(Edit::Add(Class::MagicUser))),
        button("Thief's failed scroll", || open(Reader::Thief(Class::MagicUser))),
        button("New day", || send(Edit::NewDay)).only_if(!school.casters.is_empty()),
    ]);
    let nobody = empty(Icon::SPELL, "Add a cleric or a magic-user, and let them try one spell too many.");
    let area = panel("In the area").with([
        text_area("Other PCs and NPCs", &school.bystanders, |names| send(Edit::Bystanders(names))),
        hint("One a line, or with commas. A stray spell rolls for each of them, and for every caster above."),
    ]);
    stack([
        el("p").child("For the old-school game that unmemorized casting was written for. No d4 character is needed, and the d6 alone decides."),
        tools,
        match school.casters.is_empty() {
            true => nobody,
            false => el("ul.cards").label("Casters").with(school.casters.iter().map(|who| caster(who, game))),
        },
        area,
        panel("Spell lists").child(fold("old-school lists", "Edit the lists".into(), &|| lists(game))),
        luck::rules(MishapTable::Posted),
    ])
}

fn caster(who: &OldCaster, game: &Game) -> El {
    let (id, least, attempts) = (who.id, who.class.least_memorized(), who.attempts_today(game));
    let remove = icon_button(Icon::DELETE, &format!("Remove {}", who.called()), move || send(Edit::Remove(id)));
    let name = text_field(who.class.name(), &who.name, move |name| send(Edit::Name(id, name)));
    let levels = &LEVELS[least as usize..];
    let cast = button("Push your luck", move || open(Reader::Caster(id)));
    el("li.panel old-caster").key(id.0).with([
        el(".spell-head").with([name.class("grow"), remove]),
        el(".fields").with([
            select("Highest spell level", levels, (who.memorizes - least) as usize, move |place| {
                send(Edit::Memorizes(id, place as u32 + least))
            }),
            stepper("Attempts today", attempts as i32, 0, MOST_STAT, move |made| send(Edit::Attempts(id, made as u32))),
        ]),
        el(".spell-offer").with([
            luck::faces(risk(attempts)),
            cast.class("reckless").label(format!("Push your luck, {}", who.called())),
        ]),
    ])
}

fn lists(game: &Game) -> El {
    let class = EDITING.get();
    let list = |level: u32| {
        let field = text_area(&format!("Level {level}"), game.old_school.list(class, level), move |names| {
            send(Edit::List(class, level, names))
        });
        field.key(u64::from(level) * 2 + class as u64)
    };
    stack([
        hint("Names from the Basic/Expert rules. Put * after a spell that can be reversed."),
        choice("Class", &Vec::from_iter(Class::iter().map(Class::name)), class as usize, |place| {
            EDITING.set(Vec::from_iter(Class::iter())[place])
        }),
        el(".stack spell-lists").with((1..=TOP_SPELL_LEVEL).map(list)),
        button("Restore both classes' lists", || send(Edit::RestoreLists)),
    ])
}

fn open(reader: Reader) {
    if READER.get() != reader {
        SPELL.set((1, 0));
    }
    READER.set(reader);
    outcome::forget();
    let title = if matches!(reader, Reader::Thief(_)) { "A failed scroll" } else { "An unmemorized spell" };
    dialog::open(title, || outcome::or_form(&form, outcome::forget));
}

fn form() -> [El; 3] {
    let (world, reader, (level, place)) = (app::world(), READER.get(), SPELL.get());
    let school = &world.game.old_school;
    let (name, class, highest) = match school.describe(reader) {
        Ok(described) => described,
        Err(gone) => return [hint(&gone.to_string()), El::NONE, button("Done", dialog::close)],
    };
    let level = level.min(highest);
    let spells: Vec<&str> = school.spells(class, level).iter().map(|spell| spell.name).collect();
    let place = if place < spells.len() { place } else { 0 };
    let cast = OldCast { reader, level, spell: spells.get(place).copied().unwrap_or_default().into() };
    let (verb, top, odds) = match reader {
        Reader::Caster(id) => {
            let earlier = school.caster(id).map_or(0, |who| who.attempts_today(&world.game));
            ("Push your luck", el("h3").text(name), luck::odds(&Prospect::of_luck(earlier), earlier))
        }
        Reader::Thief(_) => {
            let kind =
                choice("Kind of scroll", &Vec::from_iter(Class::iter().map(Class::name)), class as usize, |place| {
                    READER.set(Reader::Thief(Vec::from_iter(Class::iter())[place]))
                });
            ("Roll the mishap", kind, hint("No d6 this time: it goes straight to the table."))
        }
    };
    let body = stack([
        top,
        select("Spell level", &LEVELS[1..=highest as usize], level as usize - 1, |place| {
            SPELL.set((place as u32 + 1, 0))
        }),
        match spells.is_empty() {
            true => el("p.banner").child("No spells are listed at this level. Add some under Spell lists."),
            false => select("Spell", &spells, place, move |place| SPELL.set((level, place))),
        },
        odds,
    ]);
    let go = action(Icon::SPELL, verb, move || outcome::send(cast.clone()));
    [body, El::NONE, go.class("reckless").flag("aria-disabled", spells.is_empty())]
}
