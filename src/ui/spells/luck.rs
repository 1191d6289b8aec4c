//! The chances before a roll, and the rules of pushing your luck.

use d4::dice::percent;
use d4::game::Prospect;
use d4::rules::house::MishapTable;
use d4::rules::mishap::{Mishap, risk};
use d4::rules::table::Row;

use super::panel::attempts;
use crate::ui::kit::*;
use crate::ui::{app, dice};

/// The faces of a d6, with those that bring a mishap marked.
pub fn faces(risk: u32) -> El {
    let die = |face| dice::die(6, face).class_if(face <= risk, "cursed");
    el("span.luck-faces").attr("role", "img").label(format!("Mishap on {risk} or less")).with((1..=6).map(die))
}

/// `earlier` is how many unmemorized attempts have been made today.
pub fn odds(prospect: &Prospect, earlier: u32) -> El {
    let (mut figures, mut bar) = (el(".figures"), el(".luck-bar"));
    for (chance, name) in prospect.chances().into_iter().zip(["success", "fizzle", "mishap"]) {
        if name == "success" || chance > 0.0 {
            figures = figures.child(figure(name, &percent(chance)).class(name));
            bar = bar.child(el("i").class(name).attr("style", format!("flex:{}", (chance * 1000.0) as u32)));
        }
    }
    let check = prospect.check.as_ref().map(|terms| dice::remark(&format!("Int check: {terms}")));
    let luck = prospect.risk.map(|risk| el(".row").with([faces(risk), hint(&attempts(earlier))]));
    el("section.luck").label("Chances").class_if(luck.is_some(), "risky").with([
        figures,
        bar,
        luck.into(),
        check.into(),
    ])
}

pub fn rules(table: MishapTable) -> El {
    let step = |(earlier, name): (u32, &'static str)| el("li").with([faces(risk(earlier)), el("small").child(name)]);
    let steps = [(0, "First try of the day"), (1, "Second and third"), (3, "After that")];
    let row = |(row, face): (&Row<Mishap>, u32)| {
        let (name, about) = match *row {
            Row::Gives(mishap) => (mishap.name(), mishap.about()),
            Row::RollAgain => ("Roll again", ""),
        };
        let text = el(".grow").with([el("b").child(name), dice::remark(about)]);
        el("li.item").with([dice::die(table.rows().len() as u32, face), text])
    };
    let own = if let MishapTable::Own(id) = table {
        app::world().collection.get(id).map(|own| own.name().to_owned())
    } else {
        None
    };
    let rows = match own {
        Some(name) => {
            el("p").with(["This game's mishaps come from your own table, ".into(), link("tables", name), ".".into()])
        }
        None => fold("mishap rows", "What could go wrong".into(), &|| {
            el("ol.items").with(table.rows().iter().zip(1..).map(row))
        }),
    };
    panel("Pushing your luck").with([
        el("p").child(dice::prose(
            "A caster may try a spell that is not memorized, but a d6 comes first. The filled faces bring a mishap.",
        )),
        el("ul.luck-steps").with(steps.map(step)),
        rows,
        hint("From the post “Casting Unmemorized Spells” (26 May 2011). The names of the mishaps are ours."),
    ])
}
