//! Undoes what word processors, web pages and Obsidian do to text, so that it reads as clean Markdown does.

use super::quotes::{Callouts, split_quoted};
use super::rows::{TableWidth, with_bars_kept};

const BULLETS: [char; 10] = ['•', '◦', '▪', '■', '●', '○', '‣', '·', '\u{f0b7}', '\u{f0a7}'];
/// In letters, of a heading that is made by underlining it.
const LONGEST_UNDERLINED: usize = 60;
const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Default)]
pub(super) struct Tidied {
    pub text: String,
    /// From the front matter.
    pub title: Option<String>,
    /// The byte that each line starts at, and the line of the original that it came from.
    starts: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Blank,
    Quote,
    Item,
    Row,
    Prose,
}

/// Whether a line that ends so has been wrapped in mid-sentence, and the next goes on with it.
pub(super) fn runs_on(line: &str, next: &str) -> bool {
    let is_finished =
        line.trim_end().trim_end_matches(['"', '”', '’', '\'', ')', '*', '_']).ends_with(['.', '!', '?', '…', ':']);
    !is_finished && (next.starts_with(char::is_lowercase) || line.ends_with(','))
}

/// Whether a line could be a heading, and so is no sentence.
fn is_a_title(line: &str) -> bool {
    let bare = line.trim_end_matches(['"', '”', '’', '\'', ')', '*', '_']);
    line.chars().count() <= LONGEST_UNDERLINED && !line.contains('[') && !bare.ends_with(['.', '!', '?', '…', ':', ','])
}

/// A note without its front matter, to go in the middle of another.
pub fn without_properties(note: &str) -> String {
    let lines: Vec<(usize, &str)> = note.lines().enumerate().collect();
    Tidied::default().unwrap(&lines).iter().flat_map(|(_, line)| [line, "\n"]).collect()
}

impl Tidied {
    pub fn of(pasted: &str) -> Self {
        let plain = plain_letters(pasted);
        let numbered = plain.lines().enumerate();
        let mut lines: Vec<(usize, &str)> = Vec::new();
        for (number, line) in numbered {
            match line.is_ascii() && !line.bytes().any(|byte| (0xb..=0xd).contains(&byte)) {
                true => lines.push((number, line)),
                false => lines.extend(line.split(LINE_ENDS).map(|line| (number, line))),
            }
        }
        let mut tidied = Self::default();
        let body = tidied.unwrap(&lines);
        tidied.write(body);
        tidied
    }

    /// The line of the original, from 0, that a byte of the tidied text came from.
    pub fn line_at(&self, byte: usize) -> usize {
        let after = self.starts.partition_point(|&(start, _)| start <= byte);
        self.starts.get(after.saturating_sub(1)).map_or(0, |start| start.1)
    }

    /// Leaves out front matter, and a fence around the whole.
    fn unwrap<'a, 'b>(&mut self, mut lines: &'a [(usize, &'b str)]) -> &'a [(usize, &'b str)] {
        let is_blank = |line: &&(usize, &str)| line.1.trim().is_empty();
        lines = &lines[lines.iter().take_while(is_blank).count()..];
        lines = &lines[..lines.len() - lines.iter().rev().take_while(is_blank).count()];
        if let [(_, first), inside @ .., (_, last)] = lines
            && matches!(
                first.trim().strip_prefix("```").map(|label| label.trim_start_matches('`')),
                Some("md" | "markdown")
            )
            && last.trim().starts_with("```")
        {
            lines = inside;
        }
        let [(_, first), rest @ ..] = lines else { return lines };
        let is_a_property = |line: &str| {
            line.starts_with([' ', '\t'])
                || line.starts_with("- ")
                || line.split_once(':').is_some_and(|(key, _)| !key.contains('[') && !key.starts_with(['#', '>']))
        };
        let end = rest.iter().position(|(_, line)| !is_a_property(line) && !line.is_empty());
        let Some(end) = end.filter(|&end| first.trim_end() == "---" && rest[end].1.trim_end() == "---") else {
            return lines;
        };
        let title = rest[..end].iter().find_map(|(_, line)| line.strip_prefix("title:"));
        self.title = title.map(|title| title.trim_matches([' ', '"', '\'']).into());
        &rest[end + 1..]
    }

    fn write(&mut self, lines: &[(usize, &str)]) {
        let (mut fence, mut last, mut margin) = (None::<String>, LineKind::Blank, None);
        let mut comment_marks: usize =
            lines.iter().filter(|(_, line)| line.contains('%')).map(|(_, line)| line.matches("%%").count()).sum();
        let (mut is_in_comment, mut previous) = (false, "");
        let last_comment_end = lines.iter().rposition(|(_, line)| line.contains("-->"));
        let (mut is_in_html_comment, mut callouts, mut table) = (false, Callouts::default(), TableWidth::default());
        // Whoever writes `##` means a rule by `---`.
        let has_hashes = lines.iter().any(|(_, line)| line.trim_start().starts_with("##"));
        let (mut starts_a_block, mut may_be_underlined) = (true, false);
        for (place, &(number, written)) in lines.iter().enumerate() {
            let bare = written.trim();
            if let Some(marks) = &fence {
                let unescaped = bare.replace('\\', "");
                let ends = unescaped.starts_with(marks) && unescaped.trim_start_matches(&marks[..1]).is_empty();
                self.add(number, if ends { &unescaped } else { written });
                fence.take_if(|_| ends);
                continue;
            }
            let (signs, words) = split_quoted(bare);
            let was_hidden = is_in_comment || is_in_html_comment;
            let kept = without_comments(words, &mut is_in_comment, &mut comment_marks);
            let ends_later = last_comment_end.is_some_and(|last| last > place);
            let kept = without_html_comments(kept, &mut is_in_html_comment, ends_later, !signs.is_empty());
            // An empty line in its place would cut a callout in two.
            if kept.trim().is_empty() && (was_hidden || !words.is_empty()) {
                continue;
            }
            let mut line = [signs, &kept].concat().trim().to_owned();
            // An export to Markdown protects the marks that were typed by hand.
            if line.starts_with("\\#") || line.starts_with("\\>") || line.starts_with("\\`") {
                line = line.replace('\\', "");
            }
            let marks = line.bytes().take_while(|&byte| matches!(byte, b'`' | b'~')).count();
            if (line.starts_with("```") || line.starts_with("~~~")) && !line[marks..].contains('`') {
                (fence, last) = (Some(line[..marks].into()), LineKind::Blank);
                self.add(number, &line);
                continue;
            }
            let line = with_bars_kept(with_plain_marks(line));
            let indent = written[..written.len() - written.trim_start().len()]
                .chars()
                .map(|gap| if gap == '\t' { 4 } else { 1 })
                .sum();
            let kind = match kind_of(&line) {
                LineKind::Prose if last == LineKind::Item && indent > 0 && !line.starts_with('#') => {
                    self.add(number, &line);
                    continue;
                }
                LineKind::Prose if last == LineKind::Item && runs_on(previous, &line) => last,
                kind => kind,
            };
            // Markdown would let a quotation swallow the notes under it, and they would be read to the players.
            if kind != last
                && kind != LineKind::Blank
                && matches!(last, LineKind::Quote | LineKind::Item | LineKind::Row)
            {
                self.add(number, "");
            }
            // Markdown would make a heading of the sentence over a rule.
            let is_a_rule = ['-', '='].iter().any(|&sign| line.starts_with(sign) && line.trim_matches(sign).is_empty());
            let underlines = is_a_rule && may_be_underlined && !(has_hashes && line.starts_with('-'));
            if is_a_rule && !underlines && last == LineKind::Prose {
                self.add(number, "");
            }
            may_be_underlined = starts_a_block && kind == LineKind::Prose && !is_a_rule && is_a_title(&line);
            starts_a_block = kind == LineKind::Blank || underlines || line.starts_with('#');
            // Only a list is indented on purpose. Anything else would become code.
            margin.take_if(|_| !matches!(kind, LineKind::Item | LineKind::Blank));
            let indent =
                if kind == LineKind::Item { usize::saturating_sub(indent, *margin.get_or_insert(indent)) } else { 0 };
            match kind {
                LineKind::Quote => {
                    callouts.flatten(&line, last == kind).iter().for_each(|line| self.add(number, line));
                }
                LineKind::Row => {
                    if last != kind {
                        table = TableWidth::of(&lines[place..]);
                    }
                    self.add(number, &table.widen(line));
                }
                LineKind::Blank => {
                    callouts = Callouts::default();
                    self.add(number, "");
                }
                LineKind::Item | LineKind::Prose => self.add(number, &(" ".repeat(indent) + &line)),
            }
            (last, previous) = (kind, bare);
        }
    }

    fn add(&mut self, number: usize, line: &str) {
        self.starts.push((self.text.len(), number));
        self.text += line;
        self.text.push('\n');
    }
}

fn plain_letters(pasted: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(pasted.len()), pasted);
    while let Some(at) = rest.bytes().position(|byte| !byte.is_ascii() || matches!(byte, 0 | 0x1a)) {
        plain += &rest[..at];
        let mut letters = rest[at..].chars();
        plain.extend(match letters.next() {
            Some('\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\0' | '\u{1a}') => None,
            Some('\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}') => Some(' '),
            Some('［') => Some('['),
            Some('］') => Some(']'),
            letter => letter,
        });
        rest = letters.as_str();
    }
    plain + rest
}

/// Obsidian hides what stands between `%%` and `%%`. The last of an odd number of marks opens nothing.
fn without_comments(line: &str, is_in_comment: &mut bool, marks_left: &mut usize) -> String {
    if *marks_left == 0 {
        return line.into();
    }
    let mut kept = String::new();
    for (place, piece) in line.split("%%").enumerate() {
        if place > 0 {
            *marks_left = marks_left.saturating_sub(1);
            match *is_in_comment || *marks_left > 0 {
                true => *is_in_comment ^= true,
                false => kept += "%%",
            }
        }
        kept += if *is_in_comment { "" } else { piece };
    }
    kept
}

/// A comment that never ends stays text, except in a quotation, where it hides the rest of its line.
fn without_html_comments(line: String, is_in_comment: &mut bool, ends_later: bool, is_quoted: bool) -> String {
    if !*is_in_comment && !line.contains("<!--") {
        return line;
    }
    let (mut kept, mut rest) = (String::new(), &*line);
    loop {
        if *is_in_comment {
            let Some((_, after)) = rest.split_once("-->") else { return kept };
            (rest, *is_in_comment) = (if kept.ends_with(' ') { after.trim_start() } else { after }, false);
        }
        match rest.split_once("<!--") {
            Some((before, after)) if ends_later || after.contains("-->") => {
                kept += before;
                (rest, *is_in_comment) = (after, true);
            }
            Some((before, _)) if is_quoted => return kept + before,
            _ => return kept + rest,
        }
    }
}

fn with_plain_marks(mut line: String) -> String {
    if let Some(rest) = line.strip_prefix(BULLETS).or(line.strip_prefix("o\t")).or(line.strip_prefix("– ")) {
        line = format!("- {}", rest.trim_start());
    }
    let hashes = line.bytes().take_while(|&byte| byte == b'#').count();
    if hashes > 1 && line[hashes..].starts_with(char::is_alphabetic) && line.contains(char::is_lowercase) {
        line.insert(hashes, ' ');
    }
    // A block of HTML would take in the lines after it.
    if line.starts_with('<') {
        line.insert(0, '\\');
    }
    if !line.bytes().any(|byte| matches!(byte, b':' | b'*' | b'=' | b'^')) {
        return line;
    }
    // "[Climb]: easy" would define a link, and vanish.
    if let Some(at) = line.find("]:").filter(|_| !line.contains("://") && !line.contains('`')) {
        line.insert(at + 1, '\\');
    }
    // The stars of "2d4*10 and 1d4*100" multiply.
    let bytes = line.as_bytes();
    let is_times = |at: &usize| bytes[*at] == b'*' && bytes[at - 1].is_ascii_digit() && bytes[at + 1].is_ascii_digit();
    for at in (1..bytes.len().saturating_sub(1)).rev().filter(is_times).collect::<Vec<_>>().into_iter().take(20) {
        line.insert(at, '\\');
    }
    // Obsidian's highlights, and its labels for blocks.
    if line.contains("==")
        && !line.contains("===")
        && !line.contains(" == ")
        && line.matches("==").count().is_multiple_of(2)
    {
        line = line.replace("==", "**");
    }
    match line.rsplit_once(" ^") {
        Some((words, label))
            if label.len() > 3 && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') =>
        {
            words.into()
        }
        _ => line,
    }
}

fn kind_of(line: &str) -> LineKind {
    let after_number = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let after_marker = match after_number.len() < line.len() {
        true => after_number.strip_prefix(['.', ')']),
        false => line.strip_prefix(['-', '*', '+']),
    };
    match line.bytes().next() {
        None => LineKind::Blank,
        Some(b'>') => LineKind::Quote,
        Some(b'|') => LineKind::Row,
        _ if after_marker.is_some_and(|rest| rest.starts_with([' ', '\t'])) => LineKind::Item,
        _ => LineKind::Prose,
    }
}
