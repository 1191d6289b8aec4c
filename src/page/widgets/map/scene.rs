//! What stands on a fight's map, as the AAID sees it and as the players do.

use d4::game::board::{BoardView, Litter};
use d4::game::players_view::{Health, Seat};
use d4::game::{Game, PlayersView};
use d4::map::{Region, Square};

use super::{Mark, Token};

impl Token {
    /// Everyone on the game's map, secret or not, each with how far they are from `from`.
    pub fn all_in(game: &Game, from: Option<Square>) -> Vec<Self> {
        let tokens = game.order().iter().filter_map(|seat| {
            let (who, at) = (game.creature(seat.id).ok()?, game.square_of(seat.id)?);
            let (health, is_acting) = (Health::of(who, seat.exit), game.is_turn_of(who.id));
            let note = match from {
                _ if !health.is_standing() => health.to_string().to_lowercase(),
                _ if is_acting && from.is_none_or(|from| from == at) => "acting".into(),
                Some(from) if from != at => format!("{} ft away", from.feet_to(at)),
                _ => String::new(),
            };
            let mut about = vec![
                seat.side.to_string(),
                if who.is_unknown() { health.to_string() } else { format!("{} of {} HP", who.hp, who.max_hp) },
            ];
            about.extend(seat.secret.then(|| "Secret".into()));
            about.extend(who.statuses.iter().map(|status| status.name.to_string()));
            Some(Self {
                likeness: Some(who.likeness()),
                health: Some((who.hp, who.max_hp)),
                statuses: who.statuses.len(),
                is_acting,
                is_secret: seat.secret,
                is_out: !health.is_standing(),
                note,
                about: about.join(", "),
                ..Self::new(who.id, who.called(), seat.side, at)
            })
        });
        Self::initialled(tokens.collect())
    }

    pub fn seen_by_players(seen: &PlayersView) -> Vec<Self> {
        let token = |seat: &Seat| {
            let (_, at) = *seen.board.as_ref()?.tokens.iter().find(|(id, _)| *id == seat.id)?;
            Some(Self {
                likeness: Some(seat.likeness),
                health: seat.health.bar(),
                statuses: seat.statuses.len(),
                is_acting: seat.is_acting,
                is_out: !seat.health.is_standing(),
                about: seat.health.to_string(),
                ..Self::new(seat.id, &seat.name, seat.side, at)
            })
        };
        Self::initialled(seen.seats.iter().filter_map(token).collect())
    }
}

impl Mark {
    /// What is dark now, what is covered, and what lies on the floor.
    pub fn all_in(game: &Game) -> Vec<(Self, Vec<Square>)> {
        let marks =
            game.board().map(|board| Self::three(&game.gloom(), (Self::Covered, &board.covered), &game.litter()));
        marks.unwrap_or_default()
    }

    pub fn seen_by_players(board: &BoardView) -> Vec<(Self, Vec<Square>)> {
        Self::three(&board.gloom, (Self::Unknown, &board.unknown), &board.litter)
    }

    fn three(gloom: &Region, (kept, under): (Self, &Region), litter: &[Litter]) -> Vec<(Self, Vec<Square>)> {
        vec![
            (Self::Gloom, gloom.squares().collect()),
            (kept, under.squares().collect()),
            (Self::Litter, litter.iter().map(|litter| litter.square).collect()),
        ]
    }
}
