//! serde_json, with errors that name the field at fault.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::ser::PrettyFormatter;
use serde_json::value::RawValue;
use strum::VariantNames;

use crate::game::collection::Homemade;
use crate::rules::fact::{Cause, Traced};
use crate::rules::item::ItemKind;
use crate::rules::status::{Effect, Lasts};

pub fn write<T: Serialize + ?Sized>(value: &T) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("every map that is saved has text for keys")
}

/// `text` is on one line, as [`write`] leaves it. The error is a sentence.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| sentence(&error, text))
}

fn sentence(error: &serde_json::Error, text: &str) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // serde_json gives a place and no path, so the field is the last one named before that place.
    let read = text.get(..error.column()).filter(|read| !read.ends_with('}'));
    match read.and_then(|read| read.rsplit_once("\":")?.0.rsplit_once('"')) {
        Some((_, field)) => format!("“{field}” is wrong: {cause}."),
        None => format!("Something is wrong: {cause}."),
    }
}

/// Laid out for people to read.
pub fn indented(compact: &RawValue) -> String {
    let mut text = Vec::new();
    let mut writer = serde_json::Serializer::with_formatter(&mut text, PrettyFormatter::with_indent(b"\t"));
    serde_transcode::transcode(&mut serde_json::Deserializer::from_str(compact.get()), &mut writer)
        .expect("we wrote it");
    String::from_utf8(text).expect("JSON is text")
}

/// A file may have unknown fields wherever people might edit it, but serde reads an enum only from an object with one key.
pub fn drop_unknown_variants(value: &mut Value, field: &str) {
    let variants = match field {
        "kind" => ItemKind::VARIANTS,
        "thing" => Homemade::VARIANTS,
        "lasts" => Lasts::VARIANTS,
        "effects" => Effect::VARIANTS,
        "cause_of_death" | "deaths" => Cause::VARIANTS,
        "spell" => &["printed", "reversed"],
        "deed" => Traced::VARIANTS,
        "mishap_table" => &["own"],
        "credit" | "loot" | "gold" => &["one"],
        _ => &[],
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| drop_unknown_variants(item, field)),
        Value::Object(fields) => {
            if fields.keys().any(|key| variants.contains(&key.as_str())) {
                fields.retain(|key, _| variants.contains(&key.as_str()));
            }
            fields.iter_mut().for_each(|(field, value)| drop_unknown_variants(value, field));
        }
        _ => {}
    }
}
