//! The dice tray.

pub mod ask;
mod prose;
mod rolls;
mod shapes;

pub use ask::with_dice;
pub use prose::prose;
pub use shapes::die;

use d4::dice::RealDice;
use d4::game::SetHouseRules;
use d4::rules::house::SETTINGS;

use super::app;
use super::kit::*;

pub fn view(_rest: &str) -> El {
    screen("Dice", El::NONE).child(real_dice_switch())
}

pub fn dock() -> El {
    El::NONE
}

pub fn open_tray() {}

/// Whose rolls the game asks for.
pub fn real_dice_switch() -> El {
    let ([setting, ..], house) = (&SETTINGS, app::world().game.house);
    let switch = choice(setting.name, setting.options, (setting.chosen)(&house), move |place| {
        let mut house = house;
        (setting.choose)(&mut house, place);
        app::send(SetHouseRules(house));
    });
    let meaning = match house.real_dice {
        RealDice::Nobody => "The app rolls. Love your own dice? Roll them, and it does the rest.",
        RealDice::Characters => "You roll for the characters. The app rolls for monsters, tables and the tray.",
        RealDice::Everyone => "The app asks for every roll, and says what it is for.",
    };
    el(".field").with([switch, hint(meaning)])
}
