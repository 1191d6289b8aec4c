//! What a tap or a drag on the board means, and what is shown beforehand.

use d4::Id;
use d4::dice::percent;
use d4::game::Game;
use d4::game::board::OnMap;
use d4::game::fight::Strike;
use d4::map::{Square, Terrain};
use d4::rules::attack::Aim;

use leptos::prelude::*;

use super::hand::{Hand, Pending, Tool};
use crate::widgets::{Drag, Trail};

impl Hand {
    /// The attack that a tap on this square would make.
    fn strike_at(self, game: &Game, square: Square) -> Option<Strike> {
        let whom = game.occupant(square).filter(|_| self.mover() == game.turn())?;
        self.plan.strikes().into_iter().find(|it| it.target_id() == Some(whom) && it.attack.aim != Aim::Web)
    }

    fn walk(self, game: &Game, who: Id, to: Square) {
        self.app.send_quietly(OnMap::Walk(who, to));
        if !self.is_guest && game.path_for(who, to).is_err() && game.must_have_room(who, to).is_ok() {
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
                (_, Some(who), _) if self.is_guest => {
                    game.creature(who).iter().for_each(|who| app.notices.toast(who.name_and_health()))
                }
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
                Ok(walk) => {
                    let chance = strike.swing(game).ok().and_then(|swing| strike.known_chance(game, &swing));
                    ([walk.path, vec![to]].concat(), chance.map(percent).unwrap_or_default(), false)
                }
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
        let is_theirs = |who| !self.is_guest || Some(who) == self.player;
        let may_walk = |who| game.is_turn_of(who) || game.straggler() == Some(who);
        let walks = |who| self.tool() == Tool::Play && is_theirs(who) && may_walk(who);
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
                    None if self.is_guest => {}
                    // With a toast, since a pan that began on a token would otherwise move it unnoticed.
                    None if self.tool() == Tool::Play => app.send(OnMap::Put(who, to)),
                    None => app.send_quietly(OnMap::Put(who, to)),
                }
            }
            (Drag::Over { from, to, .. }, Tool::Cover) => self.begin(Some(Pending::Spanning(from, to))),
            (Drag::Dropped { from, to, .. }, Tool::Cover) => {
                self.begin(None);
                let covers = game.board().is_some_and(|board| !board.covered.contains(from));
                app.send_quietly(OnMap::Cover(from.block_to(to), covers));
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
