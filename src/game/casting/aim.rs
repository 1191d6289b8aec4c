//! Casting on a map: the walk into range, and whom the spell would land on.

use smallvec::SmallVec;

use super::Cast;
use crate::Id;
use crate::game::board::{Approach, Extent, OutOfReach};
use crate::game::{Game, Play};
use crate::map::{Map, Square, Terrain};
use crate::rules::fact::Happening;
use crate::rules::refusal::Refusal;
use crate::rules::spell::{Range, Reach, Spell};

/// How a cast would land, if it worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The caster's walk into range, or why there is none. An overruled cast needs none.
    pub approach: Result<Approach, OutOfReach>,
    /// The squares that it would fill.
    pub area: Vec<Square>,
    /// Everyone whom it would land on: friends, foes, secret creatures and the caster.
    pub caught: SmallVec<Id, 4>,
}

impl Spell {
    /// How far it can be aimed on a map. Whatever flies or needs seeing is stopped by a wall, and a retort is not.
    pub fn extent(self) -> Extent {
        match self.card().range {
            Range::Caster | Range::Radius(_) | Range::Touch => Extent::TOUCH,
            Range::Feet(feet) | Range::InSight(feet) => Extent { feet, needs_sight: self != Self::YourFace },
        }
    }
}

impl Cast {
    /// Whether [`Cast::at`] means anything to it: a blast, Light, or Lightning Bolt into water.
    pub fn takes_a_square(&self) -> bool {
        self.reach() == Reach::Crowd || self.spell == Spell::Light && self.targets.is_empty()
    }

    /// The square that it is aimed at, if it takes one and the caster is on a map.
    pub(super) fn square(&self, game: &Game) -> Option<Square> {
        self.at.filter(|_| self.takes_a_square() && game.square_of(self.who).is_some())
    }

    /// # Errors
    /// What is wrong with the square that it is aimed at.
    pub fn must_suit_the_ground(&self, game: &Game) -> Result<(), Refusal> {
        let (Some(board), Some(square)) = (game.board(), self.square(game)) else { return Ok(()) };
        match board.map.at(square) {
            terrain if terrain.is_solid() => Err(Refusal::because(format!("{square} is a {}.", terrain.name()))),
            terrain if self.is_conducted() && terrain != Terrain::Water => {
                Err(Refusal::because(format!("There is no water at {square}.")))
            }
            _ => Ok(()),
        }
    }

    /// With no map, and for a crowd that was ticked by hand, it lands on its `targets`.
    pub fn landing(&self, game: &Game) -> Landing {
        let (approach, caught) = self.walk_and_catch(game);
        let area = match (game.board(), self.square(game), self.spell.radius()) {
            (Some(board), Some(center), Some(radius)) => board.map.area(center, radius).collect(),
            (Some(board), Some(center), None) => board.map.pool(center),
            _ => Vec::new(),
        };
        Landing { approach, area, caught }
    }

    fn walk_and_catch(&self, game: &Game) -> (Result<Approach, OutOfReach>, SmallVec<Id, 4>) {
        let (Some(board), Some(start)) = (game.board(), game.square_of(self.who)) else {
            return (Ok(Approach::default()), self.targets.clone());
        };
        let center = self.square(game);
        let target =
            self.targets.first().filter(|_| matches!(self.reach(), Reach::OneCreature | Reach::CreatureOrObject));
        let goal = center.or_else(|| game.square_of(*target?));
        let approach =
            game.approach(self.who, goal.filter(|_| !self.overruled && !self.out_of_range), self.spell.extent());
        let from = approach.as_ref().ok().and_then(|walk| walk.path.last().copied()).unwrap_or(start);
        let caught = match (center, goal) {
            (Some(center), _) if self.reach() == Reach::Crowd => self.caught_around(game, &board.map, from, center),
            (None, Some(goal)) if self.spell == Spell::SpidersWeb && !self.overruled => {
                let in_the_way = |square| game.occupant(square).filter(|&other| other != self.who);
                from.line_to(goal).find_map(in_the_way).or(target.copied()).into_iter().collect()
            }
            _ => self.targets.clone(),
        };
        (approach, caught)
    }

    fn caught_around(&self, game: &Game, map: &Map, caster: Square, center: Square) -> SmallVec<Id, 4> {
        let pool = if self.is_conducted() { map.pool(center) } else { Vec::new() };
        let is_caught = |who: Id, square: Square| match self.spell.radius() {
            Some(feet) => Extent { feet, needs_sight: true }.spans(map, center, square),
            None => pool.contains(&square) && game.creature(who).is_ok_and(|who| !who.is_airborne()),
        };
        let everyone =
            game.occupants().map(|(seat, square)| (seat.id, if seat.id == self.who { caster } else { square }));
        everyone.filter(|&(who, square)| is_caught(who, square)).map(|(who, _)| who).collect()
    }

    /// Walks into range, and gives the cast as the map has settled it.
    pub(super) fn take_aim(&self, play: &mut Play<'_>) -> Result<Self, Refusal> {
        let (approach, targets) = self.walk_and_catch(play.game);
        play.walk(self.who, &approach?.path)?;
        let at = self.square(play.game);
        let centered_on_caster = at.map_or(self.centered_on_caster, |at| play.game.square_of(self.who) == Some(at));
        if let (Spell::SpidersWeb, &[first]) = (self.spell, &targets[..])
            && targets != self.targets
        {
            play.tell(first, Happening::InTheWay)?;
        }
        Ok(Self { targets, at, centered_on_caster, ..self.clone() })
    }
}

impl Game {
    /// Those whom a blast of this radius around `center` reaches, or `None` if they are not on a map.
    pub(super) fn within_blast_of(&self, center: Id, feet: u32) -> Option<Vec<Id>> {
        let (map, from, blast) = (&self.board()?.map, self.square_of(center)?, Extent { feet, needs_sight: true });
        Some(self.occupants().filter(|&(_, square)| blast.spans(map, from, square)).map(|(seat, _)| seat.id).collect())
    }
}
