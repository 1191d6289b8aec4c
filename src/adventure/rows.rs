//! Keeps every cell of a table. Markdown drops those that its first row has no column for.

/// The bar of `[the toll|5 GP]` ends no cell.
pub(super) fn with_bars_kept(line: String) -> String {
    let Some(last_bracket) = line.rfind(']').filter(|_| line.contains('|')) else { return line };
    let (mut kept, mut is_in_brackets, mut is_in_code) = (String::new(), false, false);
    for (at, letter) in line.char_indices() {
        match letter {
            '`' => is_in_code ^= true,
            '[' | ']' if !is_in_code => is_in_brackets = letter == '[' && at < last_bracket,
            '|' if is_in_brackets && !is_in_code && !kept.ends_with('\\') => kept.push('\\'),
            _ => {}
        }
        kept.push(letter);
    }
    kept
}

fn is_closed(row: &str) -> bool {
    row.ends_with('|') && !row.ends_with("\\|")
}

/// Of a row that starts with a bar.
fn cells(row: &str) -> usize {
    row.matches('|').count() - row.matches("\\|").count() - usize::from(is_closed(row))
}

#[derive(Default)]
pub(super) struct TableWidth {
    widest: usize,
    /// What to widen the heads and the rule under them with. The next is last.
    fillers: Vec<&'static str>,
}

impl TableWidth {
    /// Of the table that these numbered lines start with.
    pub fn of(lines: &[(usize, &str)]) -> Self {
        let rows = lines.iter().map(|(_, line)| line.trim()).take_while(|line| line.starts_with('|'));
        let is_a_rule = |row: &str| row.contains('-') && row.trim_matches(['|', '-', ':', ' ']).is_empty();
        if !rows.clone().nth(1).is_some_and(is_a_rule) {
            return Self::default();
        }
        let widest = rows.map(|row| cells(&with_bars_kept(row.into()))).max().unwrap_or(0);
        Self { widest, fillers: vec![" --- |", " |"] }
    }

    /// Takes each row in turn.
    pub fn widen(&mut self, row: String) -> String {
        let Some(filler) = self.fillers.pop() else { return row };
        let end = if is_closed(&row) { "" } else { " |" };
        [&row, end, &filler.repeat(self.widest.saturating_sub(cells(&row)))].concat()
    }
}
