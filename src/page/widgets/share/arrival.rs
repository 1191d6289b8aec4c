//! Characters who arrive by link or file, set beside the copies that are already on the device.

use std::sync::Arc;

use d4::Id;
use d4::game::Game;
use d4::game::copies::{Difference, Merge, Picks};
use d4::game::parcel::{Clash, Parcel, Receive, Standing};
use d4::rules::creature::Creature;
use d4::save::Session;
use d4::words;
use leptos::prelude::*;

use super::clashes::{ClashFields, UNANSWERED};
use crate::app::App;
use crate::kit::Hint;

/// Where a parcel is bound: the game that its characters live in, or else the open one.
#[derive(Clone, PartialEq)]
pub struct Destination {
    parcel: Arc<Parcel>,
    game: Game,
    /// Its key, unless it is the open game.
    elsewhere: Option<String>,
}

impl Destination {
    pub fn of(parcel: Arc<Parcel>, session: &Session) -> Self {
        match session.home_of(&parcel).filter(|home| home.0 != session.key()) {
            Some((key, game)) => Self { parcel, game: game.clone(), elsewhere: Some(key.into()) },
            None => Self::here(parcel, session),
        }
    }

    pub fn here(parcel: Arc<Parcel>, session: &Session) -> Self {
        Self { parcel, game: session.table().game().clone(), elsewhere: None }
    }

    /// Says so, if it is not the open game.
    pub fn notice(&self) -> Option<String> {
        let found = self.elsewhere.as_ref().map(|_| words::quoted(self.game.called()))?;
        Some(format!("Found in another of your games, {found}. Going on opens that game."))
    }

    pub fn merge(&self, id: Id) -> Option<Merge> {
        let arriving = self.parcel.characters.iter().find(|who| who.id == id)?;
        Some(Merge::between(self.game.creature(id).ok()?, &self.parcel.copy_of(arriving)))
    }

    pub fn standing(&self, arriving: &Creature) -> Standing {
        match self.merge(arriving.id) {
            None => Standing::New,
            Some(merge) if merge.differs() => Standing::Differs,
            Some(_) => Standing::Same,
        }
    }

    pub fn open(&self, app: App) {
        self.elsewhere.iter().for_each(|key| app.change_session(|session| session.play_game(key)));
    }

    /// Opens the game and gives the command to send there, unless a question is still to be answered.
    pub fn command(&self, app: App, choices: Vec<(Id, Clash)>) -> Option<Receive> {
        let is_open = |who: &Creature| match Clash::chosen(&choices, who.id) {
            Clash::Merge(picks) => self.merge(who.id).is_some_and(|merge| !merge.is_settled_by(&picks)),
            _ => false,
        };
        if self.parcel.characters.iter().any(is_open) {
            app.notices.problem(UNANSWERED);
            return None;
        }
        self.open(app);
        Some(Receive(self.parcel.clone(), choices))
    }
}

/// What a merge would take, what it would leave alone, and what it has to ask.
#[component]
pub fn MergePreview(
    merge: Arc<Merge>,
    /// `None` while the copies are not to be merged.
    #[prop(into)]
    picks: Signal<Option<Picks>>,
    #[prop(into)] on_pick: Callback<Picks>,
) -> impl IntoView {
    let row = |Difference { what, ours, theirs, .. }| {
        view! {
            <tr>
                <th>{what}</th>
                <td>{ours}</td>
                <td>{theirs}</td>
            </tr>
        }
    };
    let news = merge.news();
    let news = (!news.is_empty()).then(|| {
        view! {
            <table class="share-differences" aria-label="Differences">
                <thead>
                    <tr>
                        <th>"What"</th>
                        <th>"Yours"</th>
                        <th>"Becomes"</th>
                    </tr>
                </thead>
                <tbody>{news.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    });
    let mut kept: Vec<String> = merge.kept().into_iter().map(|kept| kept.what).collect();
    kept.dedup();
    let kept = (!kept.is_empty()).then(|| {
        let text = format!("Your later changes stay: {}.", words::list(&kept));
        view! { <Hint>{text}</Hint> }
    });
    let questions = merge.has_clashes().then(|| {
        let (clashes, names) = (merge.clashes(), ["Yours", "Theirs"].map(String::from));
        let picked = Signal::derive(move || picks.get().unwrap_or_default());
        view! {
            <div hidden=move || picks.read().is_none()>
                <ClashFields clashes names picks=picked on_pick />
            </div>
        }
    });
    view! { <div class="stack merge-preview">{news} {kept} {questions}</div> }
}
