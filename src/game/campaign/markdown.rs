//! The journal as a Markdown file.

use crate::game::Game;
use crate::game::log::Log;

/// Oldest session first. `date_of` words a real date.
pub fn journal_as_markdown(game: &Game, log: &Log, date_of: &dyn Fn(u32) -> String) -> String {
    let mut blocks = vec![format!("# {}", as_text(game.called()))];
    for page in game.journal_pages(log, &[]) {
        blocks.push(format!("## {}", as_text(&page.to_string())));
        blocks.push(format!("*{}*", as_text(&date_of(page.date))));
        let notes = game.notes_of(page.date).text;
        let lines: Vec<String> = notes.lines().flat_map(|line| line.split('\r')).map(as_text).collect();
        // Two spaces keep a line break, and a blank line ends the paragraph.
        blocks.extend(lines.split(String::is_empty).filter(|lines| !lines.is_empty()).map(|lines| lines.join("  \n")));
        for (topic, lines) in log.recap_of(page.date).told() {
            blocks.push(format!("### {topic}"));
            blocks
                .push(lines.iter().map(|line| format!("- {}", as_text(&line.concat()))).collect::<Vec<_>>().join("\n"));
        }
    }
    blocks.join("\n\n") + "\n"
}

/// One line in which nothing is markup, in CommonMark or in GitHub's and Obsidian's additions to it.
/// Other punctuation is left alone, so that the file can be read as it is.
fn as_text(line: &str) -> String {
    let line = line.trim();
    let after_number = line.len() - line.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    let mut text = String::new();
    for (at, letter) in line.char_indices() {
        let begins_a_block = at == after_number && "-+.):".contains(letter);
        if begins_a_block || "\\`*_[]<>&#|~$=^%{".contains(letter) {
            text.push('\\');
        }
        text.push(if letter.is_control() { ' ' } else { letter });
    }
    text
}
