//! Whether a table is numbered and, if so, which of the lines that start with a number begin rows.
//! A title, a wrapped line and a page's footer can start with one too.

use super::fit::row_count;
use super::line::{PastedLine, mostly, starts_small};
use super::number::{NumberMark, RowNumber, leading_numbers, steps, tile};
use super::rows::RowStart;
use super::title::titled_dice;
use crate::rules::own_table::TableDice;

/// This many plain lines may be a title and a header, and do not count against the numbers.
const UNMARKED_HEADING: usize = 2;

/// How a line's number is set off.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NumberStyle {
    /// It is the whole line.
    Bare,
    Marked(NumberMark),
}

/// A line that starts with a number.
struct Candidate<'a> {
    place: usize,
    number: RowNumber<'a>,
    look: NumberStyle,
}

/// For each line, the row that it begins. `None` if the table is not numbered.
pub(super) fn starts<'a>(lines: &'a [PastedLine], dice: Option<&TableDice>) -> Option<Vec<Option<RowStart<'a>>>> {
    let candidate = |(place, number): (usize, RowNumber<'a>)| {
        let look = if lines[place].is_bare_number() { NumberStyle::Bare } else { NumberStyle::Marked(number.mark) };
        Candidate { place, number, look }
    };
    let mut found = Vec::from_iter(leading_numbers(lines).into_iter().map(candidate));
    let numbers = Vec::from_iter(found.iter().map(|found| found.number.clone()));
    let first = found.first()?.place;
    let title = lines[..first].iter().rposition(|line| line.is_heading || titled_dice(line).is_some());
    let under_title = title.map_or(0, |title| title + 1);
    let footers = lines[first + 1..].iter().rev().take_while(|line| line.is_footer()).count();
    let is_most_lines = found.len() * 2 + footers > lines.len() - first.min(under_title + UNMARKED_HEADING);
    if is_most_lines && are_shares(&numbers) {
        found.retain(|found| found.number.is_percent);
    } else if !(is_most_lines && is_shuffled(&numbers)) {
        let are_amounts = dice.is_some_and(|dice| are_amounts(&numbers, lines.len() - under_title, dice));
        if are_amounts || !is_numbered(&numbers, is_most_lines, lines.len() - first, dice) {
            return None;
        }
        found = rows_among(found, lines, dice);
    }
    let mut starts = vec![None; lines.len()];
    for Candidate { place, number, .. } in found {
        starts[place] = Some(RowStart::Numbered(number));
    }
    starts.iter().any(Option::is_some).then_some(starts)
}

/// "40% Goblin" above "60% Orc", but not "10% off" above "20% off".
pub(super) fn are_shares(numbers: &[RowNumber]) -> bool {
    let sum: i64 = numbers.iter().filter_map(RowNumber::share).map(i64::from).sum();
    let is_share = |number: &RowNumber| number.share().is_some() && (sum == 100 || !starts_small(number.rest));
    numbers.len() > 1 && mostly(numbers, is_share) && (sum == 100 || steps(numbers) * 2 < numbers.len() - 1)
}

/// Every number is there, but from the top down or with two halves dealt into each other.
fn is_shuffled(numbers: &[RowNumber]) -> bool {
    let counts_things =
        |number: &RowNumber| number.mark == NumberMark::Space && !number.is_range() && starts_small(number.rest);
    numbers.len() > 2 && steps(numbers) * 4 < numbers.len() && tile(numbers) && !mostly(numbers, counts_things)
}

/// Under "Loot (d4)", four `lines` that start with 1, 2, 10 and 50 are four heaps of things.
fn are_amounts(numbers: &[RowNumber], lines: usize, dice: &TableDice) -> bool {
    let is_erratic = steps(numbers) + 2 < numbers.len() && numbers.iter().any(|number| number.low > dice.max());
    row_count(dice, lines) == lines && !are_marked(numbers) && (is_erratic || steps(numbers) == 0)
}

fn are_marked(numbers: &[RowNumber]) -> bool {
    mostly(numbers, |number| number.mark != NumberMark::Space)
}

/// The steps of the count through rows with a capital, whatever stands between them.
fn capitalised_steps(numbers: &[RowNumber]) -> usize {
    let mut capitalised = numbers.iter().filter(|number| !starts_small(number.rest));
    let Some(mut high) = capitalised.next().map(|first| first.high) else { return 0 };
    let carries_on = |number: &&RowNumber| number.follows(high).then(|| high = number.high).is_some();
    capitalised.filter(carries_on).count()
}

/// `body` counts the lines from the first number on.
fn is_numbered(numbers: &[RowNumber], is_most_lines: bool, body: usize, dice: Option<&TableDice>) -> bool {
    let (count, steps) = (numbers.len(), steps(numbers).max(capitalised_steps(numbers)));
    let counts_up = steps > 0 && steps * 2 + 1 >= count;
    let rises_from_one = numbers[0].low == 1 && numbers.is_sorted_by_key(|number| number.low);
    let looks_numbered =
        are_marked(numbers) || count > 1 && (counts_up || rises_from_one || mostly(numbers, RowNumber::is_range));
    // Long rows wrap, and leave few lines with a number.
    let fills_the_dice = dice.is_some_and(|dice| {
        numbers.iter().any(|number| number.low == dice.min()) && numbers.iter().any(|number| number.high == dice.max())
    });
    let is_enough = fills_the_dice || are_marked(numbers) && count * 8 >= body || steps > 1 && count * 4 >= body;
    is_most_lines && looks_numbered || counts_up && is_enough
}

/// Weighs, line by line, how well the number fits the count against how much the line reads like something else.
fn rows_among<'a>(found: Vec<Candidate<'a>>, lines: &[PastedLine], dice: Option<&TableDice>) -> Vec<Candidate<'a>> {
    let looks = [
        NumberStyle::Marked(NumberMark::Space),
        NumberStyle::Marked(NumberMark::Dash),
        NumberStyle::Marked(NumberMark::Stop),
        NumberStyle::Bare,
    ];
    let usual = looks.into_iter().max_by_key(|&look| found.iter().filter(|found| found.look == look).count());
    let are_capitalised = mostly(&found, |found| !starts_small(found.number.rest));
    let (mut rows, mut has_gaps) = (Vec::<Candidate>::new(), false);
    let mut found = found.into_iter().peekable();
    while let Some(mut this) = found.next() {
        let next = found.peek().map(|next| &next.number);
        let (line, is_unusual) =
            (&lines[this.place], Some(this.look) != usual && this.look != NumberStyle::Marked(NumberMark::Stop));
        let is_sure = !is_unusual && matches!(this.look, NumberStyle::Marked(NumberMark::Stop | NumberMark::Dash));
        if is_sure && this.look == NumberStyle::Marked(NumberMark::Dash) {
            this.number.forget_dash();
        }
        let Some(previous) = rows.last() else {
            // "100 Trinkets" above row 1.
            let is_title =
                next.is_some_and(|next| next.low < this.number.low || is_unusual && next.low == this.number.low);
            if is_sure || !is_title || this.number.is_range() || next.is_some_and(|next| next.follows(this.number.high))
            {
                rows.push(this);
            }
            continue;
        };
        let high = previous.number.high;
        let (carries_on, is_skipped) = (this.number.follows(high), next.is_some_and(|next| next.follows(high)));
        this.number.come_after(high);
        let RowNumber { low, .. } = this.number;
        let is_carried_on = next.is_some_and(|next| next.follows(this.number.high));
        let is_far = !(previous.number.low..=high + 1).contains(&low);
        let is_past_the_end = dice
            .map_or(!has_gaps && rows.len() > 2 && low > 2 * high && !this.number.is_range(), |dice| {
                high == dice.max() && low > high
            });

        let is_wrapped = !line.after_blank && !line.has_columns();
        let signs = [
            is_unusual,
            is_wrapped && are_capitalised && starts_small(this.number.rest),
            is_wrapped && lines[this.place - 1].breaks_off(),
            this.look != NumberStyle::Bare && line.is_footer(),
            this.look != NumberStyle::Bare && previous.look == NumberStyle::Bare && previous.place + 1 == this.place,
        ];
        let signs = signs.into_iter().filter(|&sign| sign).count();
        let misfits = [is_skipped, is_skipped && is_far, is_past_the_end && (signs > 0 || !carries_on)];
        let against = signs + misfits.into_iter().filter(|&misfit| misfit).count();
        if is_sure || against <= usize::from(carries_on) + usize::from(is_carried_on) {
            has_gaps |= !carries_on;
            rows.push(this);
        }
    }
    rows
}
