//! The characters of an expression as the parser sees them.

// What `fold` gives for characters with no ASCII twin, and what the parser puts for no character or a whole word.
pub const END: u8 = 0x80;
pub const AT_MOST: u8 = 0x81;
pub const AT_LEAST: u8 = 0x82;
pub const NOT: u8 = 0x83;
pub const OTHER: u8 = 0x84;
pub const WORD: u8 = 0x85;

/// The lower-case ASCII that a typed or pasted character stands for.
pub fn fold(letter: char) -> u8 {
    match letter {
        '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => b' ',
        '\0'..='~' => (letter as u8).to_ascii_lowercase(),
        '！'..='～' => ((letter as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' | '✕' | '·' | '⋅' | '∗' => b'*',
        '÷' | '∕' => b'/',
        '≤' => AT_MOST,
        '≥' => AT_LEAST,
        '≠' => NOT,
        _ => OTHER,
    }
}

/// The letters with which `text` starts.
pub fn leading_letters(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len())]
}

/// Whether `word` is in a list of lower-case words with spaces between.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.bytes().eq(word.chars().map(fold)))
}
