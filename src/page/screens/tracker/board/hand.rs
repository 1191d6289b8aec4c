//! What a tap or a drag on the board means, and what is shown beforehand.

use d4::Id;
use d4::dice::percent;
use d4::game::Game;
use d4::game::board::OnMap;
use d4::game::fight::Strike;
use d4::map::{Square, Terrain};
use d4::rules::attack::Aim;
use leptos::prelude::*;

use crate::app::App;
use crate::widgets::{AttackPlan, Drag, Dragging, Mark, Trail};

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
    app: App,
    plan: AttackPlan,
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

fn between(one: Square, other: Square) -> Vec<Square> {
    let columns = one.column.min(other.column)..=one.column.max(other.column);
    let rows = one.row.min(other.row)..=one.row.max(other.row);
    rows.flat_map(|row| columns.clone().map(move |column| Square::new(column, row))).collect()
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
        Self { app, plan, chosen, pending, line, step, trail, opened }
    }

    pub fn tool(self) -> Tool {
        match self.chosen.get() {
            Tool::Play if self.app.world().game.round() == 0 => Tool::Arrange,
            tool => tool,
        }
    }

    pub fn toggle(self, tool: Tool) {
        self.chosen.update(|chosen| *chosen = if *chosen == tool { Tool::Play } else { tool });
        self.begin(None);
        self.draw(None);
    }

    fn pending(self) -> Option<Pending> {
        self.pending.get().filter(|(step, _)| *step == self.step.get()).map(|(_, pending)| pending)
    }

    fn begin(self, pending: Option<Pending>) {
        self.pending.set(pending.map(|pending| (self.step.get(), pending)));
    }

    fn draw(self, trail: Option<Trail>) {
        self.line.set((self.step.get(), trail.unwrap_or_default()));
    }

    /// Whom a tap on a square would move.
    pub fn mover(self) -> Option<Id> {
        match self.pending() {
            Some(Pending::Straggling(who) | Pending::Lifted(who) | Pending::Refused(who, _)) => Some(who),
            _ => self.app.world().game.turn(),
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
            (Some(Pending::Spanning(one, other)), _) => between(one, other),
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

    /// The attack that a tap on this square would make.
    fn strike_at(self, game: &Game, square: Square) -> Option<Strike> {
        let whom = game.occupant(square).filter(|_| self.mover() == game.turn())?;
        self.plan.strikes().into_iter().find(|it| it.target_id() == Some(whom) && it.attack.aim != Aim::Web)
    }

    fn walk(self, game: &Game, who: Id, to: Square) {
        self.app.send_quietly(OnMap::Walk(who, to));
        if game.path_for(who, to).is_err() && game.must_have_room(who, to).is_ok() {
            self.begin(Some(Pending::Refused(who, to)));
        }
    }

    pub fn pick(self, square: Square) {
        let (app, game) = (self.app, &self.app.world().game);
        let Some(board) = game.board() else { return };
        let (terrain, occupant) = (board.map.at(square), game.occupant(square));
        match (self.tool(), self.pending()) {
            (Tool::Ruler, Some(Pending::Pinned(from))) => {
                self.begin(None);
                self.draw(measured(game, from, square));
                app.notices.announce(self.trail.get().label);
            }
            (Tool::Ruler, _) => {
                self.begin(Some(Pending::Pinned(square)));
                self.draw(Some(Trail { squares: vec![square], ..Trail::default() }));
            }
            (Tool::Cover, _) => app.send_quietly(OnMap::CoverRoom(square, !board.covered.contains(square))),
            (Tool::Arrange, Some(Pending::Lifted(who))) if occupant.is_none() => {
                app.send_quietly(OnMap::Put(who, square))
            }
            (Tool::Arrange, _) if occupant.is_none() && terrain.is_door() => {
                app.send_quietly(OnMap::ToggleDoor(square))
            }
            (Tool::Arrange, _) => self.begin(occupant.filter(|&who| !self.holds(who)).map(Pending::Lifted)),
            (Tool::Play, _) => match (self.strike_at(game, square), occupant, self.mover()) {
                (Some(strike), ..) => self.plan.strike(strike),
                (_, Some(who), _) => self.opened.set(Some(who)),
                _ if terrain == Terrain::ShutDoor => app.send_quietly(OnMap::ToggleDoor(square)),
                (.., Some(who)) => self.walk(game, who, square),
                _ => {}
            },
        }
    }

    /// Shows what a tap there would do.
    pub fn point(self, square: Option<Square>) {
        let game = &self.app.world().game;
        match (self.tool(), self.pending(), square) {
            (Tool::Ruler, Some(Pending::Pinned(from)), Some(to)) => self.draw(measured(game, from, to)),
            (Tool::Play, ..) => self.draw(square.and_then(|square| self.preview(game, self.mover()?, square))),
            _ => {}
        }
    }

    fn preview(self, game: &Game, who: Id, to: Square) -> Option<Trail> {
        let from = game.square_of(who)?;
        let (way, label, is_barred) = match self.strike_at(game, to).filter(|strike| strike.by == who) {
            Some(strike) => match strike.approach(game) {
                Ok(walk) => ([walk.path, vec![to]].concat(), percent(strike.swing(game).ok()?.chance()), false),
                Err(why) => (vec![to], why.to_string(), true),
            },
            None => {
                let (_, feet) = game.destinations(who).into_iter().find(|&(square, _)| square == to)?;
                (game.path_for(who, to).ok()?, format!("{feet}\u{a0}ft"), false)
            }
        };
        Some(Trail { squares: [vec![from], way].concat(), label, is_barred })
    }

    pub fn describe(self, square: Square) -> String {
        let game = &self.app.world().game;
        let states = [
            game.is_unlit(square).then(|| "unlit".into()),
            game.board().is_some_and(|board| board.covered.contains(square)).then(|| "covered".into()),
            Some(self.trail.get().label).filter(|label| !label.is_empty()),
        ];
        let litter = game.litter().into_iter().filter(|it| it.square == square).map(|it| it.name);
        litter.chain(states.into_iter().flatten()).collect::<Vec<_>>().join(", ")
    }

    pub fn drag(self, drag: Drag) {
        let (app, game) = (self.app, &self.app.world().game);
        let walks = |who| self.tool() == Tool::Play && (game.is_turn_of(who) || game.straggler() == Some(who));
        match (drag, self.tool()) {
            (Drag::Over { token: Some(who), from, to }, _) => {
                let by_the_rules = walks(who).then(|| self.preview(game, who, to)).flatten();
                let as_the_crow_flies =
                    || Some(Trail { is_barred: walks(who) && from != to, ..measured(game, from, to)? });
                self.draw(by_the_rules.or_else(as_the_crow_flies));
            }
            (Drag::Dropped { token: Some(who), from, to }, _) => {
                self.draw(None);
                match self.strike_at(game, to).filter(|strike| walks(who) && strike.by == who) {
                    _ if from == to => {}
                    Some(strike) => self.plan.strike(strike),
                    None if walks(who) => self.walk(game, who, to),
                    // With a toast, since a pan that began on a token would otherwise move it unnoticed.
                    None if self.tool() == Tool::Play => app.send(OnMap::Put(who, to)),
                    None => app.send_quietly(OnMap::Put(who, to)),
                }
            }
            (Drag::Over { from, to, .. }, Tool::Cover) => self.begin(Some(Pending::Spanning(from, to))),
            (Drag::Dropped { from, to, .. }, Tool::Cover) => {
                self.begin(None);
                let covers = game.board().is_some_and(|board| !board.covered.contains(from));
                app.send_quietly(OnMap::Cover(between(from, to), covers));
            }
            (Drag::Over { from, to, .. }, _) => self.draw(measured(game, from, to)),
            (Drag::Dropped { .. }, _) => self.begin(None),
            (Drag::Abandoned, _) => {
                self.begin(None);
                self.draw(None);
            }
        }
    }
}

/// The ruler's reading.
fn measured(game: &Game, from: Square, to: Square) -> Option<Trail> {
    let is_barred = !game.board()?.map.sees(from, to);
    let label = format!("{}\u{a0}ft{}", from.feet_to(to), if is_barred { ", out of sight" } else { "" });
    Some(Trail { squares: vec![from, to], label, is_barred })
}
