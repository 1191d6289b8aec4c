//! The date where the user is.

use js_sys::{Date, Object, Reflect};

const HOUR_MILLISECONDS: f64 = 3_600_000.0;
const DAY_MILLISECONDS: f64 = 24.0 * HOUR_MILLISECONDS;
/// Play that runs past midnight keeps the evening's date until this hour.
const LATEST_NIGHT: f64 = 5.0;

fn local_milliseconds() -> f64 {
    let now = Date::new_0();
    now.get_time() - now.get_timezone_offset() * 60_000.0
}

/// Days since the start of 1970.
pub fn today() -> u32 {
    (local_milliseconds() / DAY_MILLISECONDS) as u32
}

/// The date that play is filed under now.
pub fn session_day() -> u32 {
    ((local_milliseconds() - LATEST_NIGHT * HOUR_MILLISECONDS) / DAY_MILLISECONDS) as u32
}

fn midnight_utc(day: u32) -> Date {
    Date::new(&(f64::from(day) * DAY_MILLISECONDS).into())
}

/// "2027-01-31".
pub fn iso(day: u32) -> String {
    midnight_utc(day).to_iso_string().slice(0, 10).into()
}

/// The day that a date field holds, unless it is blank or before 1970, as it is while a year is half typed.
pub fn day_of(date: &str) -> Option<u32> {
    let time = Date::parse(date);
    (time >= 0.0).then_some((time / DAY_MILLISECONDS) as u32)
}

thread_local! {
    /// Making a format takes far longer than using one, and the journal has a date for each session.
    static FORMATS: [js_sys::Function; 2] = ["full", "medium"].map(|style| {
        let options = Object::new();
        _ = Reflect::set(&options, &"dateStyle".into(), &style.into());
        _ = Reflect::set(&options, &"timeZone".into(), &"UTC".into());
        js_sys::Intl::DateTimeFormat::new(&js_sys::Array::of1(&"en-GB".into()), &options).format()
    });
}

fn worded(day: u32, format: &js_sys::Function) -> String {
    format.call1(&Object::new(), &midnight_utc(day)).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// "Sunday, 31 January 2027".
pub fn long(day: u32) -> String {
    FORMATS.with(|[full, _]| worded(day, full))
}

/// "31 Jan 2027".
pub fn short(day: u32) -> String {
    FORMATS.with(|[_, medium]| worded(day, medium))
}
