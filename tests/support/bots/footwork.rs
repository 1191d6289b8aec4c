//! What a bot does with a map, and what must hold of one.

use std::collections::HashSet;

use d4::Id;
use d4::game::board::OnMap;
use d4::game::{Cast, Game, Topic};
use d4::map::{Map, Square, Terrain};
use d4::rules::spell::Spell;

use super::Bot;

impl Bot {
    fn any_map(&mut self) -> Map {
        let mut map = Map::filled(5 + self.below(12), 4 + self.below(8), Terrain::Floor).unwrap();
        for square in map.squares() {
            if self.below(3) == 0 {
                map.set(square, self.any());
            }
        }
        map
    }

    pub(super) fn footwork(&mut self, game: &Game, by: Id, other: Id) -> Box<dyn Topic> {
        let Some(board) = game.board() else {
            return Box::new(OnMap::LayOut { map: self.any_map(), feet_apart: [None, Some(20)][self.below(2)] });
        };
        // Now and then it is off the edge.
        let [column, row] = [board.map.width(), board.map.height()].map(|side| self.below(usize::from(side) + 1) as u8);
        let square = Square::new(column, row);
        Box::new(match self.below(16) {
            0 => OnMap::PutAway,
            1 => OnMap::SetApart(5 * self.below(12) as u32),
            2 => OnMap::Put(other, square),
            3 => OnMap::ToggleDoor(board.map.squares().find(|&it| board.map.at(it).is_door()).unwrap_or(square)),
            4 => OnMap::CoverRoom(square, self.below(3) == 0),
            5 => OnMap::Cover(board.map.within(square, 10).collect(), self.below(2) == 0),
            6 => OnMap::Paint(vec![square], self.any()),
            7 => OnMap::Repaint(self.any_map()),
            8..=10 => {
                let spells = [Spell::Fireball, Spell::KineticBurst, Spell::Light, Spell::LightningBolt];
                let cast = Cast::new(by, spells[self.below(4)], &[]);
                return Box::new(Cast { at: Some(square), push_luck: true, conducted: true, ..cast });
            }
            _ => {
                let who = game.straggler().filter(|_| self.below(2) == 0).unwrap_or(by);
                OnMap::Walk(who, self.pick(&game.destinations(who)).map_or(square, |(square, _)| square))
            }
        })
    }
}

pub(super) fn check_board(before: &Game, after: &Game) {
    let Some(board) = after.board() else { return };
    assert!(after.order().iter().all(|seat| seat.square.is_some()), "someone has no square");
    assert!(after.occupants().all(|(_, square)| !board.map.at(square).is_solid()), "someone is in a wall");
    // Only the dead who are raised by a pencil can find their square taken.
    let sharing =
        |game: &Game| game.occupants().count() - game.occupants().map(|it| it.1).collect::<HashSet<_>>().len();
    let is_raised = after.occupants().any(|(seat, _)| before.creature(seat.id).is_ok_and(|was| was.is_dead()));
    assert!(is_raised || sharing(after) <= sharing(before), "two have come to share a square");
}
