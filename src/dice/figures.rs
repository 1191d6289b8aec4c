//! Fractions as text, by way of integers: float formatting would add kilobytes to the page.

/// A chance to a tenth of a percent. Only the impossible is "0%" and only the certain is "100%".
pub fn percent(chance: f64) -> String {
    match (chance * 1000.0 + 0.5) as u32 {
        0 if chance > 0.0 => "<0.1%".into(),
        1000 if chance < 1.0 => ">99.9%".into(),
        tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// A number to two decimal places.
pub fn decimal(value: f64) -> String {
    let hundredths = (value.abs() * 100.0 + 0.5) as u64;
    let sign = if value < 0.0 && hundredths > 0 { "-" } else { "" };
    format!("{sign}{}.{}{}", hundredths / 100, hundredths / 10 % 10, hundredths % 10)
}
