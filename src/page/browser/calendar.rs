//! The date where the user is.

use js_sys::Date;

const DAY_MILLISECONDS: f64 = 86_400_000.0;

/// Days since the start of 1970.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MILLISECONDS) as u32
}

/// "2027-01-31".
pub fn date() -> String {
    Date::new(&(f64::from(today()) * DAY_MILLISECONDS).into()).to_iso_string().slice(0, 10).into()
}
