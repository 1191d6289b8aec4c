//! Before any table: the two ways to open one, and the ways to join.

use d4::live::{Carrier, Guest, Host};
use leptos::prelude::*;

use super::{by_way_of, follow_invitation, relay_names};
use crate::app::live::{chosen_relays, use_live};
use crate::app::{Route, use_app};
use crate::kit::{Button, Hint, Look, Panel};
use crate::widgets::{CodeReader, Link};

#[component]
pub fn Doorway() -> impl IntoView {
    let (app, live) = (use_app(), use_live());
    let relays = untrack(|| chosen_relays(app));
    let contacts = match &relays {
        Ok(relays) => format!("Contacts {}, which pass on sealed messages and can read none. ", relay_names(relays)),
        Err(bad) => format!("{bad} "),
    };
    let open_online = move || match relays.clone() {
        Ok(relays) => live.hosting.open(relays),
        Err(bad) => app.notices.problem(bad),
    };
    let reopen = Host::can_reopen(&app.notebook()).then(|| {
        view! {
            <div class="banner">
                <p>"You left a table open. Its link and its seats are as they were."</p>
                <Button look=Look::Primary on_press=move || live.hosting.reopen()>
                    "Reopen the table"
                </Button>
            </div>
        }
    });
    let last = Guest::last_invitation(&app.notebook()).filter(|it| matches!(it.carrier, Carrier::Relays(_)));
    let rejoin = last.map(|invitation| {
        let about = format!("You have a seat at a table: {}.", by_way_of(&invitation.carrier));
        view! {
            <div class="banner">
                <p>{about}</p>
                <Button look=Look::Primary on_press=move || live.visiting.rejoin(invitation.clone())>
                    "Rejoin the table"
                </Button>
            </div>
        }
    });
    view! {
        <p>"One game on every phone. The AAID's device keeps it and rolls the dice. Nobody needs an account."</p>
        {reopen}
        {rejoin}
        <div class="live-columns">
            <Panel title="Open a table" class="stack">
                <div class="live-way">
                    <Button look=Look::Primary class="big" on_press=open_online>
                        "Over the internet"
                    </Button>
                    <Hint>
                        "One link for everyone, and a reload rejoins by itself. " {contacts}
                        <Link to=Route::Settings>"Choose a relay"</Link>
                    </Hint>
                </div>
                <div class="live-way">
                    <Button class="big" on_press=move || live.hosting.open(Vec::new())>
                        "In this room"
                    </Button>
                    <Hint>
                        "One Wi-Fi or hotspot, with no internet. Contacts only the devices that you pair, a code each way, so it asks for the camera."
                    </Hint>
                </div>
            </Panel>
            <Panel title="Join one" class="stack">
                <Hint>"Point your phone's camera at the AAID's code, or scan or paste it here."</Hint>
                <CodeReader
                    label="The AAID's code"
                    verb="Join"
                    on_code=move |code: String| follow_invitation(app, live, &code)
                />
            </Panel>
        </div>
    }
}
