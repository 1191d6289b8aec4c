//! The only way in and out of JSON. A second serializer or deserializer would compile every type's code again.

mod tree;
mod typed;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tree::Tree;
use typed::Mistake;

pub const DEEPEST: usize = 64;
/// In a file, a list or object no longer than this stays on one line.
const SHORT: usize = 90;

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    // Only a map with keys that are not text can fail, and the game has no maps.
    serde_json::to_string(value).unwrap_or_default()
}

/// The error is a sentence that names the field at fault.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    T::deserialize(&parse(text)?).map_err(sentence)
}

#[inline(never)]
fn parse(text: &str) -> Result<Tree<'_>, String> {
    serde_json::from_str(text).map_err(|_| "Its JSON is broken.".into())
}

#[inline(never)]
fn sentence(mistake: Mistake) -> String {
    let words = mistake.to_string();
    [if words.starts_with('“') { "" } else { "It " }, &words, "."].concat()
}

/// The punctuation outside strings, with its place.
fn punctuation(text: &str, each: &mut dyn FnMut(usize, u8) -> bool) {
    let (mut quoted, mut escaped) = (false, false);
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'{' | b'[' | b'}' | b']' | b',' | b':' if !quoted && !each(place, byte) => return,
            _ => {}
        }
    }
}

/// How far the list or object that `text` opens with reaches, unless it is unclosed or nested past [`DEEPEST`].
/// The error is the depth at which the search ended.
pub(super) fn extent(text: &str) -> Result<usize, usize> {
    let (mut depth, mut end) = (0_usize, None);
    punctuation(text, &mut |place, mark| {
        match mark {
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        end = (depth == 0).then_some(place + 1);
        (1..=DEEPEST).contains(&depth)
    });
    end.ok_or(depth)
}

/// Lays compact JSON out for people to read.
pub fn indented(compact: &str) -> String {
    let mut out = String::with_capacity(compact.len() * 2);
    let (mut copied, mut depth, mut one_line_until) = (0, 0_usize, 0);
    punctuation(compact, &mut |place, mark| {
        let opens = matches!(mark, b'{' | b'[');
        if opens && place >= one_line_until {
            let reach = (place..compact.len().min(place + SHORT) + 1).rfind(|&end| compact.is_char_boundary(end));
            one_line_until = extent(&compact[place..reach.unwrap_or(place)]).map_or(0, |length| place + length);
        }
        let breaks = place >= one_line_until && mark != b':';
        let closes = matches!(mark, b'}' | b']');
        let end = if closes { place } else { place + 1 };
        out.push_str(&compact[copied..end]);
        copied = end;
        if breaks {
            depth = (depth + usize::from(opens)).saturating_sub(usize::from(closes));
            out.push('\n');
            (0..depth).for_each(|_| out.push_str("  "));
        } else if !opens && !closes {
            out.push(' ');
        }
        true
    });
    out + &compact[copied..] + "\n"
}
