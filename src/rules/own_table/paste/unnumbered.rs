//! Which lines of a plain or bulleted list begin rows. Dice in its title say how many there should be.

use super::fit::row_count;
use super::line::{PastedLine, ends_mid_word, mostly, starts_small};
use super::number::{Dialect, NESTED, RowNumber};
use super::rows::RowStart;
use super::title::{LONGEST_HEADING, Placement, is_header, is_instruction, mentions, titled_dice};
use crate::rules::own_table::TableDice;
use crate::words::folded;

/// A title such as "20 Rumours" is trusted from this many rows up.
const FEWEST_COUNTED: usize = 10;

pub(super) fn starts<'a>(
    lines: &'a [PastedLine],
    name: &str,
    set_dice: Option<&TableDice>,
) -> Vec<Option<RowStart<'a>>> {
    let footers = lines.iter().rev().take_while(|line| line.is_footer()).count();
    let end = if footers * 2 < lines.len() { lines.len() - footers } else { lines.len() };
    let first = heading_length(&lines[..end], name);
    let title =
        lines[..first].iter().enumerate().rev().find_map(|(place, line)| Some((place, titled_dice(line)?.dice)));
    let wanted = set_dice.or(title.as_ref().map(|(_, dice)| dice)).map(|dice| row_count(dice, lines.len()));

    let is_second_half =
        |place: usize| place > first && ends_mid_word(lines[place - 1].start()) && starts_small(lines[place].start());
    let all = Vec::from_iter((first..end).filter(|&place| !is_second_half(place) && !lines[place].is_heading));

    let margin = lines.iter().find(|line| line.is_bulleted).map_or(0, |line| line.indent + NESTED);
    let only =
        |test: &dyn Fn(&PastedLine) -> bool| Vec::from_iter(all.iter().copied().filter(|&place| test(&lines[place])));
    let bulleted = only(&|line| line.is_bulleted && line.indent < margin);
    let introduction = if first > 0 { introduction_length(lines, &all) } else { 0 };
    let usual = match bulleted.len() > 1 && mostly(&all, |&place| lines[place].is_bulleted) {
        true => bulleted.clone(),
        false if lines.get(first + introduction).is_some_and(|line| line.after_blank) => all[introduction..].to_vec(),
        false => all.clone(),
    };

    // Any of these readings will do, if it gives as many rows as the dice have totals.
    let mut readings = vec![usual.clone(), bulleted];
    readings.extend((1..=introduction).map(|skipped| all[skipped..].to_vec()));
    readings.extend(all.chunk_by(|_, &next| !lines[next].after_blank).map(<[usize]>::to_vec));
    readings.push(only(&|line| !starts_small(line.start())));
    readings.extend((title.map_or(first, |(place, _)| place + 1)..first).rev().map(|start| Vec::from_iter(start..end)));
    readings.push(Vec::from_iter(first..lines.len()));
    let rows = readings.into_iter().find(|rows| Some(rows.len()) == wanted).unwrap_or(usual);

    let mut starts = vec![None; lines.len()];
    for place in rows {
        starts[place] = Some(RowStart::Plain);
    }
    starts
}

/// How many of the first `rows` read as an instruction, or as sentences above a list that has none.
fn introduction_length(lines: &[PastedLine], rows: &[usize]) -> usize {
    let is_sentence = |&place: &usize| lines[place].start().ends_with(['.', ':']);
    let are_sentences = mostly(rows, is_sentence);
    let introduces = |place: &&usize| is_instruction(&lines[**place]) || !are_sentences && is_sentence(place);
    rows.iter().take(LONGEST_HEADING.min(rows.len().saturating_sub(2))).take_while(introduces).count()
}

fn heading_length(lines: &[PastedLine], name: &str) -> usize {
    let mut length = 0;
    let unbulleted = lines.iter().take_while(|line| !line.is_bulleted);
    for (place, line) in unbulleted.enumerate().take(LONGEST_HEADING.min(lines.len().saturating_sub(1))) {
        let below = &lines[place + 1..];
        let is_the_name = !name.is_empty() && folded(&line.text()) == folded(name);
        if place == length && (is_the_name || introduces(line, below, place == 0))
            || place <= length + 1 && below.len() > 1 && ends_heading(line, below)
        {
            length = place + 1;
        }
    }
    length
}

/// Whether the line is so surely above the rows that the one before it is too.
fn ends_heading(line: &PastedLine, below: &[PastedLine]) -> bool {
    let tells_dice = mentions(line).iter().any(|mention| {
        let fits = row_count(&mention.dice, below.len()) == below.len();
        match mention.placement {
            Placement::AfterRoll => fits || line.start().ends_with(':') || is_instruction(line) && mention.ends_line,
            Placement::Leading if mention.ends_line => fits,
            _ => fits && mention.has_no_count && titled_dice(line).is_some(),
        }
    });
    tells_dice || line.is_underlined && !below[0].is_underlined || is_header(line)
}

/// Whether the line, with nothing but heading above it, introduces those `below`.
fn introduces(line: &PastedLine, below: &[PastedLine], is_first: bool) -> bool {
    let [next, others @ ..] = below else { return false };
    let names_dice = titled_dice(line).is_some_and(|mention| {
        let is_like_a_row = below
            .iter()
            .filter_map(titled_dice)
            .any(|other| other.placement == mention.placement && other.has_no_count == mention.has_no_count);
        let wanted = row_count(&mention.dice, below.len());
        let is_set_off = next.after_blank || is_instruction(next);
        let is_title_anyway = match mention.placement {
            Placement::Leading => mention.has_no_count || is_set_off,
            Placement::AfterRoll => is_instruction(line) || is_set_off,
            // "Wolves (1d4)" above a long list is its first row.
            _ => mention.has_no_count || is_set_off || below.len() <= 2 * wanted + 2,
        } && is_first
            && !is_like_a_row;
        is_title_anyway || wanted == below.len()
    });
    let ends_in_dice =
        mentions(line).iter().any(|mention| mention.ends_line && row_count(&mention.dice, below.len()) == below.len());
    let counts_rows = RowNumber::read(line.start(), Dialect::default())
        .is_some_and(|number| number.low as usize == below.len() && below.len() >= FEWEST_COUNTED);
    let stands_apart = is_first && next.after_blank && !others.iter().any(|line| line.after_blank);
    line.is_heading
        || line.is_underlined && !next.is_underlined
        || line.start().ends_with(':')
        || is_header(line)
        || !others.is_empty() && (names_dice || ends_in_dice || counts_rows || stands_apart)
}
