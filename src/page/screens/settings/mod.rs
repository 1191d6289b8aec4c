//! Games, backups, the bin, house rules, and what belongs to this device.

mod backup;
mod bin;
mod damage;
mod device;
mod for_good;
mod game_list;
mod games;
mod house_rules;
mod import;
mod import_picker;
mod relay;

use leptos::prelude::*;

pub use self::backup::BackupDialog;
use self::backup::BackupPanel;
use self::bin::BinPanel;
use self::damage::UnreadableData;
use self::device::DevicePanel;
use self::games::GamesPanel;
use self::house_rules::HouseRulesPanel;
use crate::kit::Screen;

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <Screen title="Settings">
            <UnreadableData />
            <div class="settings">
                <div class="screen">
                    <GamesPanel />
                    <BackupPanel />
                    <BinPanel />
                </div>
                <div class="screen">
                    <HouseRulesPanel />
                    <relay::RelayPanel />
                    <DevicePanel />
                </div>
            </div>
        </Screen>
    }
}
