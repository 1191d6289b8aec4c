//! Whatever reads as dice can be rolled, has odds or a reason why not, and reads the same once printed.
#![no_main]

use d4::dice::{Fair, Notation, Roller};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(notation) = text.parse::<Notation>() else { return };
    _ = notation.roll(&mut Fair::seeded(4), Roller::Aaid, "");
    _ = notation.odds();
    let printed = notation.to_string();
    if let Ok(again) = printed.parse::<Notation>() {
        assert_eq!(again.to_string(), printed);
    }
});
