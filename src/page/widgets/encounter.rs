//! Who an encounter is for, and sending them into it.

use d4::dice::Fair;
use d4::game::encounter::Encounter;
use d4::game::fight::{LineUp, Side};
use d4::game::forecast::newcomers;
use d4::game::{Attendance, Game, Roster, USUAL_PARTY};
use d4::{Id, words};
use leptos::prelude::*;

use super::Matchup;
use crate::app::{App, Route, use_app};
use crate::kit::{Button, Checkbox, EachId, Fold, Glyph, Hint, Look, Modal, Show};

/// The living characters, but for any who are sitting out.
#[derive(Clone, Copy)]
pub struct Participants {
    app: App,
    living: Memo<Vec<Id>>,
    pub ids: Memo<Vec<Id>>,
}

impl Participants {
    pub fn new(app: App) -> Self {
        Self { app, living: app.ids(Game::living_characters), ids: app.ids(Game::party) }
    }

    /// A game with only them in it, or with stand-ins, the same every time, while there is nobody.
    pub fn game(self) -> Game {
        match &self.ids.read()[..] {
            [] => newcomers(USUAL_PARTY as usize, self.app.house(), &mut Fair::seeded(4)),
            ids => self.app.world().game.with_only(ids),
        }
    }

    pub fn against(self, encounter: &Encounter) -> Matchup {
        Matchup::Planned(self.game(), encounter.roster(), encounter.map.clone())
    }

    /// They sit out, or if any of them already does, they all come back.
    pub fn toggle(self, who: Vec<Id>) {
        let are_in = who.iter().all(|id| self.ids.read().contains(id));
        self.app.send_quietly(if are_in { Attendance::SitOut(who) } else { Attendance::ComeBack(who) });
    }
}

/// Says who is taking part, and lets the AAID change that.
#[component]
pub fn ParticipantsPicker(participants: Participants) -> impl IntoView {
    let Participants { app, living: party, ids } = participants;
    let summary = move || match (ids.read().len(), party.read().len() as u32) {
        (0, _) => "For four stand-ins".into(),
        (some, all) if some < all as usize => format!("For {some} of {}", words::count(all, "character")),
        (_, all) => format!("For {}", words::count(all, "character")),
    };
    let chip = move |id: Id| {
        let label = app.creature(id).read().called().to_owned();
        let checked = Signal::derive(move || ids.read().contains(&id));
        view! { <Checkbox chip=true label checked on_toggle=move || participants.toggle(vec![id]) /> }.into_any()
    };
    let is_everyone = move || ids.read().len() == party.read().len();
    let toggle_all = move || participants.toggle(party.get());
    let roll = move || {
        app.send_then(Roster::RollParty(USUAL_PARTY), move |outcome| {
            app.notices.toast(outcome.entry.title.to_string())
        });
    };
    let nobody = move || {
        view! {
            <div class="banner gentle">
                <p>"No characters yet, so four new ones stand in for forecasts."</p>
                <Button on_press=roll>"Roll a party"</Button>
            </div>
        }
    };
    view! {
        <Show when=move || !party.read().is_empty() fallback=nobody>
            <Fold summary=move || summary>
                <div class="row">
                    <EachId ids=party item=chip />
                    <Button look=Look::Quiet on_press=toggle_all>
                        {move || if is_everyone() { "Nobody" } else { "Everyone" }}
                    </Button>
                </div>
            </Fold>
        </Show>
    }
}

/// One tap to the tracker. Into a fight that is going on, the monsters come as reinforcements.
#[component]
pub fn StartButtons(
    encounter: Memo<Encounter>,
    participants: Participants,
    /// Offered only when the fight would start at once. Otherwise the tracker's line-up asks.
    #[prop(optional)]
    with_surprise: bool,
) -> impl IntoView {
    let (app, is_asking) = (use_app(), RwSignal::new(false));
    let joins = app.watch(Game::has_open_fight);
    let start = move |surprised| {
        let command = LineUp::Encounter { encounter: encounter.get(), party: participants.ids.get(), surprised };
        is_asking.set(false);
        app.send_then(command, move |_| app.go(Route::Fight));
    };
    let buttons = move || {
        let (name, is_empty) = encounter.with(|it| (it.called().to_owned(), it.groups.is_empty()));
        let verb = if joins.get() { "Add to the fight" } else { "Start the fight" };
        let can_surprise = with_surprise && !is_empty && !joins.get() && !participants.ids.read().is_empty();
        let surprise = can_surprise.then(|| {
            view! {
                <Button label=format!("Start with surprise: {name}") on_press=move || is_asking.set(true)>
                    "Start with surprise"
                </Button>
            }
        });
        view! {
            <Button
                look=Look::Primary
                icon=Glyph::SWORD
                label=format!("{verb}: {name}")
                disabled=is_empty
                on_press=move || start(None)
            >
                {verb}
            </Button>
            {surprise}
        }
    };
    view! {
        {buttons}
        <Show when=move || is_asking.get()>
            <WhoIsSurprised on_pick=move |side| start(Some(side)) on_close=move || is_asking.set(false) />
        </Show>
    }
}

#[component]
pub fn WhoIsSurprised(#[prop(into)] on_pick: Callback<(Side,)>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <Modal title="Who is surprised?" on_close>
            <div class="stack">
                <Hint>"That side loses its first turn."</Hint>
                <div class="row even">
                    <Button on_press=move || on_pick.run((Side::Foes,))>"The foes"</Button>
                    <Button on_press=move || on_pick.run((Side::Party,))>"The party"</Button>
                </div>
            </div>
        </Modal>
    }
}
