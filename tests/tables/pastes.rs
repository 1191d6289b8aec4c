//! Reading pastes, and telling in one line what came of them.

use d4::rules::own_table::{OwnTable, Pasted};

#[track_caller]
pub fn read_all(text: &str) -> Vec<Pasted> {
    OwnTable::read_all("", "", text).unwrap_or_else(|refusal| panic!("{refusal} for {text:?}"))
}

#[track_caller]
pub fn read(text: &str) -> OwnTable {
    let [pasted] = read_all(text).try_into().unwrap_or_else(|_| panic!("{text:?} is not one table"));
    pasted.table
}

/// "1d6: 1–2 Goblin / 3 Rats".
pub fn told(table: &OwnTable) -> String {
    let rows: Vec<String> = table.rows.iter().map(|row| format!("{} {}", row.rolls(), row.text)).collect();
    format!("{}: {}", table.dice, rows.join(" / "))
}

/// Each form must give these tables with no doubt, whatever its line endings. " + " stands between tables.
#[track_caller]
pub fn all_read_as(wanted: &str, forms: &[&str]) {
    let mut wrong = Vec::new();
    for form in forms {
        let windows = format!("\u{feff}{}\r\n\r\n", form.replace('\n', "\r\n"));
        wrong.extend([form.to_string(), windows, form.replace('\n', "\r")].iter().find_map(|text| {
            let all = read_all(text);
            let got =
                Vec::from_iter(all.iter().map(|pasted| told(&pasted.table) + &pasted.doubts.concat())).join(" + ");
            (got != wanted).then(|| format!("{text:?}\n  gave {got}"))
        }));
    }
    assert!(wrong.is_empty(), "wanted {wanted}\n{}", wrong.join("\n"));
}
