//! The controls under the thumb: whose turn it is, what they can do, and what just happened.

use d4::Id;
use d4::game::Game;
use d4::game::fight::{LineUp, Side, Turn};
use d4::game::title::Deed;
use d4::game::wording::Weight;
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;

use super::{attack, deeds, muster, send, short_name};
use crate::ui::kit::*;
use crate::ui::{app, route, spells};

const KEYS: &str = "Keys: 1–9 attack that target, A attack again, S switch attack, C cast, O other actions, W wait, \
    N next turn, M play the monsters.";

/// A horde's whole round would be slow to draw, and too long to read here.
const MOST_LINES: usize = 30;

state! {
    SURPRISED: Option<Side> = None;
    /// The log entry that a phone shows whole, and not just the end of.
    UNFOLDED: Option<Id> = None;
}

pub fn view(game: &Game) -> El {
    let deck = el("section.panel fight-deck").label("This turn");
    if game.round() == 0 {
        return deck.with(line_up(game));
    }
    let acting = game.turn().and_then(|id| game.creature(id).ok());
    let monsters_next = Turn::PlayMonsters.check(game).is_ok();
    let buttons = el(".fight-go").with([
        button("Next turn", || send(Turn::Next)).class("fight-next").only_if(acting.is_some()),
        if game.is_decided() {
            link("fight/end", "EXP and loot").class("button primary")
        } else {
            // It keeps its place on a character's turn, so that it keeps the focus too.
            let play = button("Play the monsters", move || {
                if monsters_next {
                    send(Turn::PlayMonsters)
                }
            });
            play.class("fight-play").class_if(monsters_next, "primary").flag("aria-disabled", !monsters_next)
        },
    ]);
    let verdict = game.is_decided().then(|| {
        el("p.headline").child(match game.winner() {
            Some(Side::Party) => "The party wins!",
            Some(Side::Foes) => "The foes win.",
            None => "Nobody is left.",
        })
    });
    deck.class_if(acting.is_some_and(|who| game.side_of(who.id) == Side::Foes), "foes").with([
        acting.map(|who| heading(game, who)).into(),
        verdict.into(),
        acting.map(|who| options(game, who)).into(),
        buttons,
        working(),
        hint(KEYS).class("fight-keys"),
    ])
}

fn line_up(game: &Game) -> [El; 4] {
    let surprised = SURPRISED.get();
    let start = move || {
        send(LineUp::Start { surprised });
        SURPRISED.set(None);
    };
    [
        muster::shortcuts(game),
        choice(
            "Taken by surprise",
            &["Nobody", "Party", "Foes"],
            surprised.map_or(0, |side| side as usize + 1),
            |place| SURPRISED.set([Side::Party, Side::Foes].get(place.wrapping_sub(1)).copied()),
        ),
        action(Icon::SWORD, "Start the fight", start).class("primary big"),
        working(),
    ]
}

fn heading(game: &Game, who: &Creature) -> El {
    let id = who.id;
    let can_act = who.must_be_able_to_act().is_ok();
    let is_secret = game.combatant(id).is_some_and(|combatant| combatant.secret);
    el(".fight-actor").with([
        el(".grow").with([
            el("small").child(format!("Round {}, now acting", game.round())),
            el("h2").child(short_name(who.called())),
        ]),
        (can_act && !game.is_decided()).then(|| attack::switch(game, who)).into(),
        button("Reveal", move || send(LineUp::SetSecret(id, false))).only_if(is_secret),
        action(Icon::SPELL, "Cast", move || spells::open_casting(id)).only_if(can_act && who.has(Skill::MagicCasting)),
        button("Other", move || deeds::open(id)).label("Other actions").only_if(can_act),
    ])
}

fn options(game: &Game, who: &Creature) -> El {
    match who.must_be_able_to_act() {
        Err(why) => hint(&why.to_string()),
        Ok(()) => el(".fight-options")
            .with([(!game.is_decided()).then(|| attack::weapons(game, who)).into(), attack::targets(game, who)]),
    }
}

/// It comes from the log, so it is still there after a reload and follows an undo.
fn working() -> El {
    let last = app::table(|table| {
        table
            .log()
            .entries
            .iter()
            .rfind(|entry| !entry.undone && !matches!(entry.title.deed, Deed::RollDice(_)))
            .cloned()
    });
    let Some(entry) = last else { return El::NONE };
    // Tie-breaks only settle the order, which is on show. The log has them.
    let mut lines = entry.story().lines;
    lines.retain(|told| told.dice.is_none() || told.weight > Weight::Routine);
    let skipped = lines.len().saturating_sub(MOST_LINES);
    let (id, is_open) = (entry.id, UNFOLDED.get() == Some(entry.id));
    let story = el("").with([
        el("p").text(&entry.title.to_string()),
        link("log", "The start is in the log").class("button quiet").only_if(skipped > 0),
        el("ol.report").with(lines[skipped..].iter().map(line)),
    ]);
    let unfold = icon_button(Icon::BACK, "All of the last action", move || UNFOLDED.set((!is_open).then_some(id)));
    el(".fight-last").class_if(is_open, "open").with([
        el("section.fight-working").label("Last action").attr("tabindex", "0").key(id.0).child(story),
        unfold.attr("aria-expanded", if is_open { "true" } else { "false" }),
    ])
}

/// Says whether the key meant anything.
pub fn shortcut(key: &str) -> bool {
    let (world, (screen, rest)) = (app::world(), route::current());
    let game = &world.game;
    let Some(who) = game.turn().and_then(|id| game.creature(id).ok()) else { return false };
    let ("fight", "", &[key]) = (screen.path, &*rest, key.as_bytes()) else { return false };
    let strikes = attack::strikes(game, who);
    let strike = match key.to_ascii_lowercase() {
        digit @ b'1'..=b'9' => strikes.get(usize::from(digit - b'1')),
        b'a' => strikes.iter().find(|strike| attack::was_last_target(who, strike.target)).or(strikes.first()),
        letter => {
            match letter {
                b'n' => send(Turn::Next),
                b'm' => send(Turn::PlayMonsters),
                b'w' => send(Turn::Wait),
                b's' => attack::choose_next(game, who),
                b'o' => deeds::open(who.id),
                b'c' if who.has(Skill::MagicCasting) => spells::open_casting(who.id),
                _ => return false,
            }
            return true;
        }
    };
    strike.map(|&strike| send(strike)).is_some()
}
