//! A phone keeps its character in a game of its own, where it can go on playing them alone.

use std::sync::Arc;

use super::SeatView;
use crate::Id;
use crate::game::copies::Merge;
use crate::game::parcel::Parcel;
use crate::rules::creature::Creature;
use crate::save::{Session, json};

/// The fingerprint of each character's copy as last kept, a line each. While the phone's is still that, the table's
/// replaces it, even after an undo.
const KEPT: &str = "seat-copy";
const MOST_KEPT: usize = 20;
/// While a clash is unanswered: the fingerprint of the phone's copy, then that copy as it was before it followed the table's.
const DISPUTED: &str = "seat-dispute";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keeping {
    InStep,
    /// The phone's copy has changes that the table's lacks. It stays as it is until they are merged.
    Ahead(Arc<Creature>),
    /// The same, and both have changed some one thing. Meanwhile the phone's copy follows the table's in all else.
    Clashing(Arc<Creature>),
}

fn fingerprint(who: &Creature) -> String {
    format!("{} {}", who.id, Id::named(json::write(who).get()))
}

/// What a copy was before it followed the table's, unless it has been written on since.
fn before_following(session: &Session, own: &Creature) -> Option<Arc<Creature>> {
    json::read(session.notebook().get(DISPUTED).strip_prefix(&fingerprint(own))?).ok()
}

/// It starts from the disputed copy each time, so that it follows the table's undo too.
fn follow_for_now(session: &mut Session, disputed: &Creature, theirs: &Creature) {
    let following = Merge::between(disputed, theirs).provisional();
    if session.table().game().creature(theirs.id) != Ok(&following) {
        let note = format!("{}{}", fingerprint(&following), json::write(disputed).get());
        if session.keep_copy(following.into()).is_ok() {
            session.notebook().set(DISPUTED, &note);
        }
    }
}

pub fn keep_character(session: &mut Session, view: &SeatView) -> Keeping {
    let Some(theirs) = view.player().map(|player| &player.who) else { return Keeping::InStep };
    if session.table().game().creature(theirs.id).is_err() {
        session.catch_up_on_all();
        if let Some(key) = session.home_of(&Parcel::of(&[theirs])).map(|(key, _)| key.to_owned()) {
            session.play_game(&key);
        }
    }
    let game = session.table().game();
    // In another tab of the AAID's own browser, this game is the table's.
    if game.id == view.game && super::Host::can_reopen(session.notebook()) {
        return Keeping::InStep;
    }
    let own = game.place_of(theirs.id).ok().map(|place| game.creatures[place].clone());
    let kept = session.notebook().get(KEPT);
    let is_as_kept = |own: &Arc<Creature>| own == theirs || kept.contains(&fingerprint(own));
    if let Some(own) = own.clone().filter(|own| !is_as_kept(own)) {
        let own = before_following(session, &own).unwrap_or(own);
        let merge = Merge::between(theirs, &own);
        if merge.has_clashes() {
            follow_for_now(session, &own, theirs);
            return Keeping::Clashing(own);
        }
        if merge.brings_news() {
            return Keeping::Ahead(own);
        }
        session.notebook().set(DISPUTED, "");
    }
    if own.as_ref() == Some(theirs) || session.keep_copy(theirs.clone()).is_ok() {
        let (id, now) = (theirs.id.to_string(), fingerprint(theirs));
        if !kept.starts_with(&now) {
            let others = kept.lines().filter(|line| !line.starts_with(&id)).take(MOST_KEPT);
            session.notebook().set(KEPT, &[&*now].into_iter().chain(others).collect::<Vec<_>>().join("\n"));
        }
    }
    Keeping::InStep
}
