//! Small pieces of English that the log and the page share.

use unicode_normalization::char::decompose_canonical;

/// "1 turn", "3 turns".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "+2", "−1".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

/// "3", "−3".
pub fn number(number: i32) -> String {
    if number < 0 { signed(number) } else { number.to_string() }
}

/// "29,000".
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1,200 GP".
pub fn gp(amount: u32) -> String {
    grouped(amount) + " GP"
}

/// The start of a name, in quotation marks.
pub fn quoted(name: &str) -> String {
    format!("“{}”", name.chars().take(40).collect::<String>())
}

/// Text that is longer than `most` letters, cut after a whole word and ended with "…".
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", text[..cut].rsplit_once(' ').map_or(&text[..cut], |(words, _)| words)),
        None => text.into(),
    }
}

/// "Odo", of "Odo the Damp".
pub fn first_name(name: &str) -> &str {
    name.split(' ').next().unwrap_or_default()
}

/// Whether a word, in any case, is in a list with spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// "A", "A and B", "A, B and C".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The two largest units of a stretch of time: "5 min", "1 h 30 min", "2 d".
pub fn span(seconds: u32) -> String {
    let units = [(seconds / 86_400, "d"), (seconds / 3600 % 24, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let first = units.iter().position(|unit| unit.0 > 0).unwrap_or(3);
    let shown = units[first..].iter().take(2).filter(|unit| unit.0 > 0 || seconds == 0);
    shown.map(|(number, unit)| format!("{number} {unit}")).collect::<Vec<_>>().join(" ")
}

/// Text as names are compared: lower case, no accents or apostrophes, and one space between words.
pub fn folded(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    text.chars().for_each(|letter| decompose_canonical(letter, |part| bare.extend(part.to_lowercase().map(unstroked))));
    bare.retain(|letter| !matches!(letter, '\u{300}'..='\u{36f}' | '\'' | '‘' | '’' | 'ʼ' | '`' | '´'));
    // Past the general punctuation, signs count as letters, so that a name may be an emoji.
    let is_gap = |letter: char| letter < '\u{2c00}' && !letter.is_alphanumeric();
    bare.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Unicode does not count a stroke, or the lack of a dot, as an accent.
fn unstroked(letter: char) -> char {
    match letter {
        'đ' | 'ð' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        _ => letter,
    }
}

/// Anything, as the name of a file that every system accepts: "Odo's <b>game</b>" is "Odo-s-b-game-b".
pub fn file_name(name: &str) -> String {
    let mut safe = String::new();
    for letter in name.chars().take(60) {
        // Past the Latin-1 signs, only punctuation is left out: it has the marks that reverse a name.
        if letter.is_ascii_alphanumeric() || (letter >= 'À' && !('\u{2000}'..='\u{206f}').contains(&letter)) {
            safe.push(letter);
        } else if !safe.is_empty() && !safe.ends_with('-') {
            safe.push('-');
        }
    }
    if safe.is_empty() { "d4-table".into() } else { safe.trim_end_matches('-').into() }
}

const ODD_PLURALS: [(&str, &str); 10] = [
    ("geese", "goose"),
    ("mice", "mouse"),
    ("lice", "louse"),
    ("men", "man"),
    ("teeth", "tooth"),
    ("feet", "foot"),
    ("children", "child"),
    ("oxen", "ox"),
    ("ves", "f"),
    ("us", "i"),
];

/// "Goblins", "Dire Geese", "Spiders of Concern". A name that could not be read back from its plural stays as it is.
pub fn plural(name: &str) -> String {
    let (head, tail) = name.split_at(
        [" of ", " with ", " in ", " by ", " Who ", " who "]
            .iter()
            .filter_map(|joint| name.find(joint))
            .min()
            .unwrap_or(name.len()),
    );
    let last = head.rsplit(' ').next().unwrap_or(head).to_ascii_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| last.ends_with(ending));
    let (cut, ending) = match ODD_PLURALS.iter().find(|(_, one)| one.len() > 1 && *one == last) {
        Some((many, one)) => (one.len() - 1, &many[1..]),
        None if ends(&["ss", "us", "x", "z", "ch", "sh"]) => (0, "es"),
        None if ends(&["s"]) || !last.ends_with(char::is_alphabetic) => (0, ""),
        None if ends(&["lf", "arf", "thief"]) => (1, "ves"),
        None if ends(&["y"]) && !ends(&["ay", "ey", "oy", "uy"]) => (1, "ies"),
        None => (0, "s"),
    };
    let many = [&head[..head.len() - cut], ending, tail].concat();
    if stem(&folded(&many)) == stem(&folded(name)) { many } else { name.into() }
}

/// What a folded name has in common with its plural. Any word may be the one that changes: "Spiders of Concern".
pub fn stem(folded: &str) -> String {
    let mut stem = String::new();
    for word in folded.split(' ') {
        // "Walruses" is first "walrus".
        let word = word.strip_suffix("es").filter(|root| root.ends_with("us")).unwrap_or(word);
        let odd = ODD_PLURALS.iter().find_map(|(many, one)| Some([word.strip_suffix(many)?, one].concat()));
        let word = odd.as_deref().unwrap_or(word);
        let root = Some(word.trim_end_matches(['s', 'e'])).filter(|root| root.len() > 1).unwrap_or(word);
        stem += &root.strip_suffix('y').map_or(root.into(), |root| [root, "i"].concat());
        stem.push(' ');
    }
    stem
}

/// A mark for each name: its initial, and one more of its letters if another name starts alike. Their order changes nothing.
pub fn initials(names: &[&str]) -> Vec<String> {
    let mut marks = vec![String::new(); names.len()];
    let unmarked = |marks: &[String]| {
        (0..names.len()).filter(|&at| marks[at].is_empty() && !names[at].is_empty()).min_by_key(|&at| names[at])
    };
    while let Some(at) = unmarked(&marks) {
        let mut letters = names[at].chars();
        let initial = String::from_iter(letters.next());
        let is_shared = names.iter().filter(|name| name.starts_with(&initial)).count() > 1;
        let mut pairs = letters.filter(|it| is_shared && it.is_alphanumeric()).map(|it| format!("{initial}{it}"));
        marks[at] = pairs.find(|pair| !marks.contains(pair)).unwrap_or(initial);
    }
    marks
}
