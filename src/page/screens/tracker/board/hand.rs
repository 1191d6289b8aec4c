//! A hand on the board: which tool it holds, and what it is in the middle of.

use d4::Id;
use d4::game::Game;
use d4::game::board::OnMap;
use d4::map::Square;
use leptos::prelude::*;

use crate::app::App;
use crate::widgets::{AttackPlan, Dragging, Mark, Trail};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    /// Moving and attacking, by the rules.
    #[default]
    Play,
    Ruler,
    /// Anyone anywhere, and doors.
    Arrange,
    Cover,
}

/// What has been begun and not finished. Any change to the game drops it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pending {
    /// Picked up, to be put on the next square that is tapped.
    Lifted(Id),
    /// Whoever has just acted is using the rest of their movement.
    Straggling(Id),
    /// A move that the rules refused, and the AAID may allow.
    Refused(Id, Square),

    /// The ruler's first end.
    Pinned(Square),
    /// The corners of what is about to be covered or uncovered.
    Spanning(Square, Square),
}

#[derive(Clone, Copy)]
pub struct Hand {
    pub app: App,
    pub plan: AttackPlan,
    /// It is on a phone at someone else's table, and so can only measure, and play its own character by the rules.
    pub is_guest: bool,
    pub player: Option<Id>,
    chosen: RwSignal<Tool>,
    /// How many times the game has changed. The next two count only in the step that they began in.
    step: Memo<usize>,
    pending: RwSignal<Option<(usize, Pending)>>,
    line: RwSignal<(usize, Trail)>,
    pub trail: Signal<Trail>,
    /// Whose dialog is open.
    pub opened: RwSignal<Option<Id>>,
}

fn name(game: &Game, who: Id) -> &str {
    game.creature(who).map_or("", |who| who.called())
}

impl Hand {
    pub fn new(app: App, plan: AttackPlan) -> Self {
        let step = Memo::new(move |last: Option<&usize>| {
            app.world();
            last.map_or(0, |last| last + 1)
        });
        let line = RwSignal::new((0, Trail::default()));
        let trail = Signal::derive(move || Some(line.get()).filter(|it| it.0 == step.get()).unwrap_or_default().1);
        let (chosen, pending, opened) = Default::default();
        let (is_guest, player) = (app.is_guest(), untrack(|| app.own_character()));
        Self { app, plan, is_guest, player, chosen, pending, line, step, trail, opened }
    }

    pub fn tool(self) -> Tool {
        match self.chosen.get() {
            Tool::Play if self.app.world().game.round() == 0 && !self.is_guest => Tool::Arrange,
            tool => tool,
        }
    }

    pub fn toggle(self, tool: Tool) {
        self.chosen.update(|chosen| *chosen = if *chosen == tool { Tool::Play } else { tool });
        self.begin(None);
        self.draw(None);
    }

    pub fn pending(self) -> Option<Pending> {
        self.pending.get().filter(|(step, _)| *step == self.step.get()).map(|(_, pending)| pending)
    }

    pub fn begin(self, pending: Option<Pending>) {
        self.pending.set(pending.map(|pending| (self.step.get(), pending)));
    }

    pub fn draw(self, trail: Option<Trail>) {
        self.line.set((self.step.get(), trail.unwrap_or_default()));
    }

    /// Whom a tap on a square would move.
    pub fn mover(self) -> Option<Id> {
        match self.pending() {
            Some(Pending::Straggling(who) | Pending::Lifted(who) | Pending::Refused(who, _)) => Some(who),
            _ => self.app.world().game.turn().filter(|&who| !self.is_guest || Some(who) == self.player),
        }
    }

    pub fn holds(self, who: Id) -> bool {
        matches!(self.pending(), Some(Pending::Lifted(held) | Pending::Straggling(held)) if held == who)
    }

    pub fn dragging(self) -> Dragging {
        match self.tool() {
            Tool::Play | Tool::Arrange => Dragging::Carries,
            Tool::Ruler | Tool::Cover => Dragging::Draws,
        }
    }

    pub fn marks(self, game: &Game) -> Option<(Mark, Vec<Square>)> {
        let squares = match (self.pending(), self.tool()) {
            (Some(Pending::Spanning(one, other)), _) => one.block_to(other),
            (_, Tool::Play) if !game.is_decided() => {
                let who = self.mover()?;
                let ends = game.destinations(who).into_iter().map(|(square, _)| square);
                // With the mover's own square, so that the patch has no hole in it.
                ends.chain(game.square_of(who)).collect()
            }
            _ => return None,
        };
        Some((Mark::Reach, squares))
    }

    /// What the bar says.
    pub fn advice(self, game: &Game) -> String {
        match (self.tool(), self.pending(), self.mover()) {
            (Tool::Ruler, ..) if !self.trail.read().label.is_empty() => self.trail.get().label,
            (Tool::Ruler, ..) => "Drag, or tap two squares.".into(),
            (Tool::Cover, ..) => "Tap a room or drag, to cover or uncover.".into(),
            (Tool::Arrange, Some(Pending::Lifted(who)), _) => format!("Tap a square for {}.", name(game, who)),
            (Tool::Arrange, ..) => match game.feet_apart().filter(|_| game.round() == 0) {
                Some(feet) => format!("{feet}\u{a0}ft apart. Drag anyone anywhere."),
                None => "Tap someone to move, or a door.".into(),
            },
            (Tool::Play, _, Some(who)) if !game.is_decided() => match game.feet_left(who) {
                0 => format!("{} has no move left.", name(game, who)),
                feet => format!("{} can move {feet}\u{a0}ft.", name(game, who)),
            },
            (Tool::Play, ..) => String::new(),
        }
    }

    /// The one button that the bar may offer in place of its advice.
    pub fn offer(self, game: &Game) -> Option<(String, Pending)> {
        match self.pending() {
            _ if self.tool() != Tool::Play => None,
            Some(refused @ Pending::Refused(_, square)) => Some((format!("Go to {square} anyway"), refused)),

            Some(staying @ Pending::Straggling(who)) => Some((format!("Leave {} there", name(game, who)), staying)),
            _ => {
                let who = game.straggler()?;
                Some((
                    format!("Move {} {}\u{a0}ft more", name(game, who), game.feet_left(who)),
                    Pending::Straggling(who),
                ))
            }
        }
    }

    pub fn accept_offer(self) {
        match self.offer(&self.app.world().game).map(|(_, offer)| offer) {
            Some(Pending::Refused(who, square)) => self.app.send_quietly(OnMap::Put(who, square)),

            offer => self.begin(offer.filter(|_| self.pending().is_none())),
        }
    }
}
