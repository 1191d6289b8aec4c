//! The tray's box: what it holds, how that was read, and where it goes wrong.

use std::cell::OnceCell;
use std::rc::Rc;

use d4::dice::{BadNotation, Notation, Odds, percent};

use super::rolls::{self, Rolled};
use crate::ui::kit::*;

/// How many characters are quoted on each side of a fault.
const QUOTED: usize = 14;

pub struct Expression {
    pub text: String,
    pub read: Result<Notation, BadNotation>,
    odds: OnceCell<Result<Odds, BadNotation>>,
}

impl Expression {
    pub fn new(text: String) -> Rc<Self> {
        Rc::new(Self { read: text.parse(), text, odds: OnceCell::new() })
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Worked out when first wanted, so that a tray without a chart pays nothing.
    pub fn odds(&self) -> Result<&Odds, BadNotation> {
        self.odds.get_or_init(|| self.read.as_ref().map_err(|fault| *fault)?.odds()).as_ref().map_err(|fault| *fault)
    }

    pub fn chance_to_pass(&self) -> Option<String> {
        let versus = self.read.as_ref().ok()?.versus()?;
        Some(percent(self.odds().ok()?.at_most(versus)))
    }

    /// The message, and the text around the place with the place marked.
    pub fn point_at(&self, fault: BadNotation) -> El {
        let (before, rest) = self.text.split_at_checked(fault.at).unwrap_or((&self.text, ""));
        let before = &before[before.char_indices().nth_back(QUOTED).map_or(0, |(at, _)| at)..];
        let up_to = |letters| rest.char_indices().nth(letters).map_or(rest.len(), |(at, _)| at);
        let place = el("mark").text(if rest.is_empty() { "?" } else { &rest[..up_to(1)] });
        let quote = el("code").text(before).child(place).text(&rest[up_to(1)..up_to(QUOTED)]);
        el("p.tray-reading bad").with([quote.only_if(!self.is_blank()), format!(" {fault}").into()])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Writing,
    Rolled,
    Refused(BadNotation),
}

state! {
    pub IN_BOX: Rc<Expression> = Expression::new(String::new());
    pub STAGE: Stage = Stage::Writing;
    /// A modifier set by tapping, which the d4 buttons add too.
    pub CARRIED: i32 = 0;
}

pub fn write(text: String) {
    STAGE.set(Stage::Writing);
    if IN_BOX.read(|old| old.text != text) {
        IN_BOX.set(Expression::new(text));
    }
}

/// Puts something in the box that owes nothing to what was there.
pub fn replace(text: String) {
    CARRIED.set(0);
    write(text);
}

pub fn roll() {
    roll_then(|_| ());
}

pub fn roll_then(then: fn(&Rolled)) {
    let rolled = move |rolled: &Rolled| {
        STAGE.set(Stage::Rolled);
        then(rolled);
    };
    rolls::roll(&IN_BOX.get().text, Rc::new(rolled), |fault| STAGE.set(Stage::Refused(fault)));
}

pub fn notation_field(name: &'static str, text: &str, on_text: fn(String)) -> El {
    input("input.notation", text, on_text)
        .label(name)
        .attr("autocapitalize", "off")
        .attr("autocorrect", "off")
        .attr("spellcheck", "false")
}

/// The box, with `beside` to its right.
pub fn view(beside: El) -> El {
    let expression = IN_BOX.get();
    let reading = match (STAGE.get(), &expression.read) {
        (Stage::Refused(fault), _) => expression.point_at(fault).attr("role", "alert").key(1),
        _ if expression.is_blank() => el("p.tray-reading").child("Tap some dice, or type any roll and press Enter."),
        // Half-typed text is no emergency, so this is not an alert.
        (_, Err(fault)) => expression.point_at(*fault),
        (_, Ok(notation)) => el("p.tray-reading")
            .child(notation.reading())
            .child(expression.chance_to_pass().map(|chance| el("b").child(format!(" {chance} to pass.")))),
    };
    let field = notation_field("Dice expression", &expression.text, replace)
        .attr("placeholder", "2d4+1")
        .attr("enterkeyhint", "go");
    el("form.tray-box").with([field, beside, reading]).on("submit", |event| {
        event.prevent_default();
        roll();
    })
}
