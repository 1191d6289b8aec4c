//! A phone keeps its character in its own game.

use d4::live::SeatView;

use super::Visiting;

impl Visiting {
    pub(super) fn keep_character(self, view: &SeatView) {
        let Some(player) = view.player() else { return };
        _ = self.app.change_session(|session| session.keep_copy(player.who.clone()));
    }
}
