//! Brings any part of a version 1 save, file or link up to version 2. Each kind of record is known by its fields.

use serde_json::{Map, Value, json};

type Fields = Map<String, Value>;

pub fn upgrade(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(upgrade),
        Value::Object(fields) => {
            // Causes of death and traces of casts were sentences, and stay so.
            for name in ["cause_of_death", "deed"] {
                if let Some(text @ Value::String(_)) = fields.get_mut(name) {
                    *text = json!({ "written": text.take() });
                }
            }
            name_the_steps(fields);
            give_effects(fields);
            fields.values_mut().for_each(upgrade);
            keep_the_lines(fields);
        }
        _ => {}
    }
}

/// A monster in a fight had its number only in its name. This is for a game's creatures, and not for stat blocks.
pub fn number_monster(creature: &mut Value) {
    let Some(name) = creature.get("name").and_then(Value::as_str) else { return };
    let numbered = name.rsplit_once(' ').and_then(|(kind, number)| Some((kind, number.parse().ok()?)));
    let (kind, number): (&str, u16) = numbered.filter(|(_, number)| (1..1_000).contains(number)).unwrap_or((name, 1));
    let kind = json!(kind);
    if let Some(Value::Object(monster)) = creature.get_mut("monster") {
        monster.insert("kind".into(), kind);
        monster.insert("number".into(), number.into());
    }
}

/// The steps of chosen creation were numbered.
fn name_the_steps(chosen: &mut Fields) {
    for field in ["step", "reached"] {
        if let Some(step) = chosen.get_mut(field)
            && let Some(name) = step.as_u64().and_then(|step| ["stats", "race", "skills", "gear"].get(step as usize))
        {
            *step = json!(name);
        }
    }
}

/// These spells' statuses were only a name and a timer.
fn give_effects(status: &mut Fields) {
    let effect = match status.get("name").and_then(Value::as_str) {
        Some("Levitating") => json!("levitating"),
        Some("Dark-Seeing") => json!("sees_in_the_dark"),
        Some("Glowing") => json!({ "light": 15 }),
        Some("Shrouded in Darkness") => json!({ "darkness": 15 }),
        Some("Keeping Up Light" | "Keeping Up Darkness") => json!("elsewhere"),
        _ => return,
    };
    if let Some(Value::Array(effects)) = status.get_mut("effects")
        && effects.is_empty()
    {
        effects.push(effect);
    }
}

/// A log entry had a title and lines, all in words.
fn keep_the_lines(entry: &mut Fields) {
    let Some(title @ Value::String(_)) = entry.get_mut("title") else { return };
    *title = json!({ "deed": { "written": title.take() } });
    let Some(Value::Array(mut lines)) = entry.remove("lines") else { return };
    for line in &mut lines {
        let who = line.get("who").filter(|who| !who.is_null()).map(|id| json!({ "id": id.clone(), "name": "" }));
        *line = json!({ "who": who, "fact": { "written": line.take() } });
    }
    entry.insert("events".into(), lines.into());
}
