//! The answers given to an unfinished roll, kept so that a reload or a stray tap does not cost a whole character.

use d4::dice::{Answer, Faces, Heard, Need, Wanted};

use crate::ui::app;

/// A draft, with a line for each answer: what was asked, a tab, and what was said.
const TRAIL: &str = "real dice";

/// It leaves out who is rolling, since a new character gets another name next time.
fn asked(need: &Need) -> String {
    match need {
        Need::Roll { count, sides, why, .. } => format!("{count}d{sides} {why}\t").replace('\n', " "),
        Need::Choice(_) => "\t".into(),
    }
}

pub fn lines() -> Vec<String> {
    app::draft(TRAIL).lines().map(String::from).collect()
}

pub fn add(need: &Need, answer: &Answer) {
    let said = match answer {
        Answer::Total(total) => total.to_string(),
        Answer::Faces(faces) => faces.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    };
    app::set_draft(TRAIL, &format!("{}{}{said}\n", app::draft(TRAIL), asked(need)));
}

pub fn take_back() {
    let trail = app::draft(TRAIL);
    app::set_draft(TRAIL, &trail[..trail.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1)]);
}

pub fn forget() {
    app::set_draft(TRAIL, "");
}

/// The line's answer, if it was given to this same roll. A choice is always asked afresh.
pub fn answer_to(need: &Need, line: &str) -> Option<Answer> {
    let &Need::Roll { count, sides, read, .. } = need else { return None };
    match line.strip_prefix(&asked(need))? {
        "" => Some(Answer::RollForMe),
        said => match (Wanted { count, sides, read }).hear(&Faces::new(), said) {
            Ok(Heard::All(answer)) => Some(answer),
            _ => None,
        },
    }
}
