//! The live table's two ends, joined to their carriers. Only the Live download reaches this.

mod hosting;
mod relays;
mod room;
mod visiting;

use std::time::Duration;

use d4::live::{BadRelay, Guest, PUBLIC_RELAYS, RelayAddress};
pub use hosting::Hosting;
use leptos::prelude::*;
pub use room::Pairing;
pub use visiting::Visiting;

use super::{App, LiveEnd, use_app};
use crate::browser::{page, time};

const TICK: Duration = Duration::from_millis(250);
/// A gap between ticks that means that the device has slept.
const NAP_MILLISECONDS: u64 = 3_000;
/// The preference that names relays in place of the usual ones.
pub const OWN_RELAYS: &str = "relays";

#[derive(Clone, Copy)]
pub struct Live {
    pub hosting: Hosting,
    pub visiting: Visiting,
}

/// It is made on first use, and then outlives every screen.
pub fn use_live() -> Live {
    use_context().unwrap_or_else(|| {
        let app = use_app();
        app.owner.get_value().with(|| untrack(|| Live::provide(app)))
    })
}

/// Those that a new table would use.
pub fn chosen_relays(app: App) -> Result<Vec<RelayAddress>, BadRelay> {
    let own = app.session(|session| session.notebook().get(OWN_RELAYS));
    RelayAddress::read_all(if own.trim().is_empty() { PUBLIC_RELAYS } else { &own })
}

impl Live {
    fn provide(app: App) -> Self {
        let live = Self { hosting: Hosting::new(app), visiting: Visiting::new(app) };
        provide_context(live);
        match (app.live_end(), Guest::last_invitation(&app.notebook())) {
            (Some(LiveEnd::Host), _) => live.hosting.reopen(),
            (Some(LiveEnd::Guest), Some(invitation)) => live.visiting.rejoin(invitation),
            _ => app.set_live_end(None),
        }
        // A locked phone's socket dies with no event, so waking is no time to wait out a back-off.
        for event in ["visibilitychange", "online", "pageshow"] {
            page::listen(event, move |_| live.wake());
        }
        let last_tick = StoredValue::new(time::wall_clock());
        let tick = move || {
            let now = time::wall_clock();
            if now.abs_diff(std::mem::replace(&mut last_tick.write_value(), now)) > NAP_MILLISECONDS {
                live.wake();
            }
            live.hosting.tick();
            live.visiting.tick();
        };
        set_interval(tick, TICK);
        live
    }

    fn wake(self) {
        if !document().hidden() {
            self.hosting.wake();
            self.visiting.wake();
        }
    }
}
