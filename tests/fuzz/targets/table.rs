//! Whatever paste becomes tables is within the limits and can be shown and edited.
#![no_main]

use d4::rules::own_table::OwnTable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (dice, rows) = text.split_once('\0').unwrap_or(("", text));
    for pasted in OwnTable::read_all("Fuzz", dice, rows).unwrap_or_default() {
        pasted.table.validate().unwrap();
        _ = (pasted.table.chances(), pasted.table.flaws(), pasted.table.written());
    }
});
