//! Whatever paste becomes a table is within the limits and can be shown and edited.
#![no_main]

use d4::rules::own_table::OwnTable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (dice, rows) = text.split_once('\0').unwrap_or(("", text));
    let Ok(pasted) = OwnTable::read("Fuzz", dice, rows) else { return };
    pasted.table.validate().unwrap();
    _ = (pasted.table.chances(), pasted.table.flaws(), pasted.table.written());
});
