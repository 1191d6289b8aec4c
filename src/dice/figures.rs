//! Fractions as text. Halves round up, as people expect; `format!` alone would make 6.25 into 6.2.

/// A chance to a tenth of a percent. Only the impossible is "0%" and only the certain is "100%".
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0).round() / 10.0 {
        0.0 if chance > 0.0 => "<0.1%".into(),
        100.0 if chance < 1.0 => ">99.9%".into(),
        // An empty sum of floats is −0.
        rounded => format!("{}%", rounded.abs()),
    }
}

/// A number to two decimal places.
pub fn decimal(value: f64) -> String {
    // Adding zero turns −0 into 0.
    format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0)
}
