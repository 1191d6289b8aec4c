//! A map as plain text, however it was typed or pasted.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{LONGEST_SIDE, Map, Square, Terrain};

/// Why text cannot be read as a map. Lines count from 1, in the text as it was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMap {
    #[error("The map is empty. Draw it with one character a square, such as . for floor and # for wall.")]
    Empty,
    #[error("Line {line} of the map has {found} squares, but line {like} has {expected}. Every row must be as long.")]
    Ragged { line: usize, found: usize, like: usize, expected: usize },
    #[error("Line {line} of the map has {} as its character {column}. A square is one of . # + / o ~ : P F", shown(*.found))]
    Odd { line: usize, column: usize, found: char },
    #[error("Line {line} goes past the largest map, which is {LONGEST_SIDE} by {LONGEST_SIDE} squares.")]
    TooLarge { line: usize },
    #[error("A map is 1 to {LONGEST_SIDE} squares each way, so it cannot be {width} by {height}.")]
    Size { width: usize, height: usize },
    #[error("A square is named by its column and row, such as D4.")]
    NoSuchSquare,
}

fn shown(odd: char) -> String {
    if odd.is_whitespace() || odd.is_control() { "a blank".into() } else { format!("“{odd}”") }
}

impl BadMap {
    /// The line at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Ragged { line, .. } | Self::Odd { line, .. } | Self::TooLarge { line } => Some(line),
            Self::Empty | Self::Size { .. } | Self::NoSuchSquare => None,
        }
    }

    /// The same fault, for a map that comes after so many lines of a longer text.
    #[must_use]
    pub fn below(mut self, lines: usize) -> Self {
        match &mut self {
            Self::Ragged { line, like, .. } => (*line, *like) = (*line + lines, *like + lines),
            Self::Odd { line, .. } | Self::TooLarge { line } => *line += lines,
            Self::Empty | Self::Size { .. } | Self::NoSuchSquare => {}
        }
        self
    }
}

/// The lines that hold squares, with their numbers.
fn drawn_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.trim_end().split('\r'));
    // A fence of tildes would be a row of water, unless it says that it is a fence.
    let mut is_in_tildes = false;
    (1..).zip(lines.map(str::trim)).filter(move |(_, line)| {
        let after_tildes = line.strip_prefix("~~~").map(|rest| rest.trim_start_matches('~').trim());
        is_in_tildes |= after_tildes == Some("map");
        let is_fence = line.starts_with("```") || after_tildes == Some("map") || is_in_tildes && *line == "~~~";
        !line.is_empty() && !is_fence
    })
}

fn row(line: usize, text: &str) -> Result<Vec<Terrain>, BadMap> {
    let mut row = Vec::new();
    for (column, found) in (1..).zip(text.chars()) {
        match found {
            // What a word processor makes of three full stops.
            '…' => row.extend([Terrain::Floor; 3]),
            _ => row.push(Terrain::of_symbol(found).ok_or(BadMap::Odd { line, column, found })?),
        }
        if row.len() > usize::from(LONGEST_SIDE) {
            return Err(BadMap::TooLarge { line });
        }
    }
    Ok(row)
}

impl FromStr for Map {
    type Err = BadMap;

    fn from_str(text: &str) -> Result<Self, BadMap> {
        let mut rows = Vec::new();
        for (line, text) in drawn_lines(text) {
            if rows.len() == usize::from(LONGEST_SIDE) {
                return Err(BadMap::TooLarge { line });
            }
            rows.push((line, row(line, text)?));
        }
        // The usual length is taken to be the right one, so that a slip in the first row is blamed on that row.
        let as_long = |row: &[Terrain]| rows.iter().filter(|(_, other)| other.len() == row.len()).count();
        let (like, usual) = rows.iter().rev().max_by_key(|(_, row)| as_long(row)).ok_or(BadMap::Empty)?;
        if let Some((line, odd)) = rows.iter().find(|(_, row)| row.len() != usual.len()) {
            return Err(BadMap::Ragged { line: *line, found: odd.len(), like: *like, expected: usual.len() });
        }
        let mut map = Self::filled(usual.len(), rows.len(), Terrain::Floor)?;
        for square in map.squares() {
            map.set(square, rows[usize::from(square.row)].1[usize::from(square.column)]);
        }
        Ok(map)
    }
}

/// Rows are parted by line breaks, with none at the end.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in self.squares() {
            if square.column == 0 && square != Square::default() {
                f.write_char('\n')?;
            }
            f.write_char(self.at(square).symbol())?;
        }
        Ok(())
    }
}

impl From<Map> for String {
    fn from(map: Map) -> Self {
        map.to_string()
    }
}

impl TryFrom<String> for Map {
    type Error = BadMap;

    fn try_from(text: String) -> Result<Self, BadMap> {
        text.parse()
    }
}
