//! Keeps notes out of the quotations around them, since those are shown to the players.

/// The signs that a line is quoted with, and the rest of it.
pub(super) fn split_quoted(line: &str) -> (&str, &str) {
    let signs = &line[..line.len() - line.trim_start_matches(['>', ' ', '\t']).len()];
    line.split_at(signs.trim_end().len())
}

/// Makes each callout a quotation of its own, however it is nested.
#[derive(Default)]
pub(super) struct Callouts {
    /// The depth and the `[!kind]` of each that is open, the innermost last.
    open: Vec<(usize, String)>,
    /// Whether a paragraph is under way. Markdown lets that go on with fewer signs.
    is_in_paragraph: bool,
}

impl Callouts {
    /// The lines to write for a quoted one. `goes_on` if the line before was quoted too.
    pub fn flatten(&mut self, line: &str, goes_on: bool) -> Vec<String> {
        let (signs, words) = split_quoted(line);
        let (depth, were_open) = (signs.matches('>').count(), self.open.len());
        let kind = words.trim_start_matches([' ', '\t', '*', '_', '\\']).strip_prefix("[!");
        let kind = kind.and_then(|kind| kind.split([']', '|', '\\']).next());
        let is_blank = words.trim().is_empty();
        if kind.is_some() || is_blank || !self.is_in_paragraph {
            self.open.retain(|open| open.0 < depth + usize::from(kind.is_none()));
        }
        self.is_in_paragraph = !is_blank;
        if let Some(kind) = kind {
            self.open.push((depth, format!("> [!{}]", kind.chars().take(20).collect::<String>())));
            return vec![String::new(), format!("> {}", words.trim_start())];
        }
        let mut lines = Vec::new();
        if self.open.len() < were_open || !goes_on {
            lines.push(String::new());
            lines.extend(self.open.last().map(|open| open.1.clone()));
        }
        lines.push(format!(">{words}"));
        lines
    }
}
