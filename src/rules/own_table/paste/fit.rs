//! Choosing the dice, and giving each row its totals.

use super::Remarks;
use super::line::PastedLine;
use super::number::{OpenEnd, RowNumber};
use super::numbered::are_shares;
use super::rows::LooseRow;
use super::title::{Placement, mentions};
use crate::dice::Formula;
use crate::rules::own_table::{OwnRow, TableDice, span};
use crate::words;

const SIDES_ON_SALE: [i32; 8] = [2, 3, 4, 6, 8, 10, 12, 20];
const HOW_TO_OVERRULE: &str = "Mend the rows or the title, or fill in Dice.";

/// Dice that are read as digits, such as the d66.
#[derive(Clone, Copy)]
struct DigitDice {
    sides: i32,
    digits: u32,
}

const DIGIT_DICE: [DigitDice; 4] = [
    DigitDice { sides: 6, digits: 2 },
    DigitDice { sides: 6, digits: 3 },
    DigitDice { sides: 4, digits: 2 },
    DigitDice { sides: 8, digits: 2 },
];

impl DigitDice {
    fn named_by(dice: &TableDice) -> Option<Self> {
        DIGIT_DICE.into_iter().find(|digits| dice.lone_die() == Some(digits.highest() as u32))
    }

    fn lowest(self) -> i32 {
        10_i32.pow(self.digits) / 9
    }

    fn highest(self) -> i32 {
        self.lowest() * self.sides
    }

    /// The one die that has the same chances.
    fn as_one_die(self) -> TableDice {
        Formula::new(1, self.sides.pow(self.digits) as u32, 0).into()
    }

    /// Where a roll comes among all that they can show, counting from 1.
    fn place_of(self, roll: i32) -> Option<i32> {
        let mut digits = (0..self.digits).rev().map(|power| roll / 10_i32.pow(power) % 10);
        let place = digits
            .try_fold(0, |place, digit| (1..=self.sides).contains(&digit).then(|| place * self.sides + digit - 1));
        place.filter(|_| roll <= self.highest()).map(|place| place + 1)
    }
}

/// How many unnumbered rows the dice call for, in a paste of so many `lines`.
pub(super) fn row_count(dice: &TableDice, lines: usize) -> usize {
    let dice = for_plain_rows(dice, lines);
    (dice.max() - dice.min() + 1) as usize
}

/// A d66 wants 36 rows, unless it is given 66.
fn for_plain_rows(dice: &TableDice, rows: usize) -> TableDice {
    let digits = DigitDice::named_by(dice).filter(|digits| rows < digits.highest() as usize);
    digits.map_or_else(|| dice.clone(), DigitDice::as_one_die)
}

fn ends(rows: &[OwnRow]) -> (i32, i32) {
    (rows.iter().map(|row| row.low).min().unwrap_or(1), rows.iter().map(|row| row.high).max().unwrap_or(1))
}

/// The usual dice for these rows: 2–12 is 2d6, and 1–7 a d7.
pub(super) fn implied_dice(rows: &[OwnRow]) -> TableDice {
    let (low, high) = ends(rows);
    if (2..=6).contains(&low) && high % low == 0 && SIDES_ON_SALE.contains(&(high / low)) {
        Formula::new(low as u32, (high / low) as u32, 0).into()
    } else {
        Formula::new(1, (high - low + 1) as u32, low - 1).into()
    }
}

/// Dice that were set come first, then those of the `heading`, then those that the rows imply.
pub(super) fn dice_and_rows(
    loose: Vec<LooseRow>,
    set_dice: Option<TableDice>,
    heading: &[PastedLine],
    remarks: &mut Remarks,
) -> (TableDice, Vec<OwnRow>) {
    let numbers = Vec::from_iter(loose.iter().filter_map(|row| row.number.clone()));
    // Markdown lets every item be number 1.
    let is_plain = numbers.is_empty() || numbers.len() > 1 && numbers.iter().all(|number| number.high == 1);
    let are_shares = are_shares(&numbers);
    let (mut rows, open_ends) = match is_plain || are_shares {
        true => (counted_off(loose, are_shares), Vec::new()),
        false => as_numbered(loose),
    };
    let has_count = |dice: &TableDice| row_count(dice, rows.len()) == rows.len();
    let fits = |dice: &TableDice| if is_plain { has_count(dice) } else { (dice.min(), dice.max()) == ends(&rows) };
    let titled = if set_dice.is_some() { None } else { titled_dice(heading, &fits, remarks) };
    let percentile = numbers.iter().any(|number| number.is_percent).then(|| Formula::new(1, 100, 0).into());
    let is_set = set_dice.is_some();
    let mut stated = set_dice.or(titled).or(percentile);

    if is_plain {
        stated = stated.map(|dice| for_plain_rows(&dice, rows.len()));
        let shift = stated.as_ref().map_or(0, |dice| dice.min() - 1);
        rows.iter_mut().for_each(|row| (row.low, row.high) = (row.low + shift, row.high + shift));
    } else if let Some(dice) = renumber_digits(&mut rows, stated.as_ref(), remarks) {
        stated = Some(dice);
    }
    // Percentile dice and the d10 are also read from zero.
    stated.take_if(|dice| !is_set && dice.lone_die().is_some_and(|sides| ends(&rows) == (0, sides as i32 - 1)));

    let dice = stated.clone().unwrap_or_else(|| implied_dice(&rows));
    close_open_ends(&mut rows, &open_ends, &dice);
    let (low, high) = ends(&rows);
    if stated.is_none() && !open_ends.is_empty() {
        remarks.doubts.push(format!(
            "Rows with an open end do not say which dice they are for, so {dice} is a guess. Fill in Dice."
        ));
    } else if !is_set && (dice.min(), dice.max()) != (low, high) {
        let found = match () {
            () if is_plain => format!("the table has {}", words::count(rows.len() as u32, "row")),
            () if are_shares => format!("the chances add up to {high}%"),
            () => format!("the rows cover {}", span(low, high)),
        };
        let totals = span(dice.min(), dice.max());
        remarks
            .doubts
            .push(format!("The paste calls for {dice}, which rolls {totals}, but {found}. {HOW_TO_OVERRULE}"));
    }
    put_in_order(&mut rows);
    (dice, rows)
}

/// Numbers the rows from 1, giving each one total or as many as its share.
fn counted_off(loose: Vec<LooseRow>, are_shares: bool) -> Vec<OwnRow> {
    let mut high = 0_i32;
    let count_off = |row: LooseRow| {
        let width = row.number.filter(|_| are_shares).map_or(1, |number| number.low);
        high = high.saturating_add(width);
        (width > 0).then(|| OwnRow::of_cells(high - width + 1, high, row.cells))
    };
    loose.into_iter().filter_map(count_off).collect()
}

/// With the place of each row that has an open end.
fn as_numbered(loose: Vec<LooseRow>) -> (Vec<OwnRow>, Vec<(usize, OpenEnd)>) {
    let (mut rows, mut open_ends) = (Vec::new(), Vec::new());
    for LooseRow { number, cells } in loose {
        open_ends.extend(number.as_ref().and_then(|number| Some((rows.len(), number.open_end?))));
        rows.extend(
            number.iter().flat_map(RowNumber::spans).map(|(low, high)| OwnRow::of_cells(low, high, cells.clone())),
        );
    }
    (rows, open_ends)
}

/// Any dice in the heading that fit the rows, or else the nearest that it names as the table's own.
fn titled_dice(heading: &[PastedLine], fits: &dyn Fn(&TableDice) -> bool, remarks: &mut Remarks) -> Option<TableDice> {
    let all = heading.iter().rev().flat_map(mentions);
    let (passing, own): (Vec<_>, Vec<_>) = all.partition(|mention| mention.placement == Placement::Passing);
    let best = own.iter().chain(&passing).find(|mention| fits(&mention.dice)).or(own.first());
    if let (None, Some(unused)) = (best, passing.first()) {
        remarks.notes.push(format!(
            "The {} above the rows does not fit them, so it is not taken for the table's dice.",
            unused.dice
        ));
    }
    best.map(|mention| mention.dice.clone())
}

/// Renumbers 11–66 as 1–36, and gives the die for that. Only a whole d66 or d666 needs no dice to say what it is.
fn renumber_digits(rows: &mut [OwnRow], stated: Option<&TableDice>, remarks: &mut Remarks) -> Option<TableDice> {
    let (low, high) = ends(rows);
    let is_whole = |digits: &DigitDice| digits.sides == 6 && (low, high) == (digits.lowest(), digits.highest());
    let unless_stated = DIGIT_DICE.into_iter().find(is_whole).filter(|_| stated.is_none_or(|dice| dice.max() < high));
    let digits = stated.and_then(DigitDice::named_by).or(unless_stated)?;
    let places =
        rows.iter().map(|row| digits.place_of(row.low).zip(digits.place_of(row.high))).collect::<Option<Vec<_>>>()?;
    for (row, places) in rows.iter_mut().zip(places) {
        (row.low, row.high) = places;
    }
    let die = digits.as_one_die();
    let (low, high) = (digits.lowest(), digits.highest());
    remarks.notes.push(format!("Rows {low} to {high} are renumbered 1 to {}, with the same chances.", die.max()));
    Some(die)
}

/// An open end reaches to the next row, or as far as the dice go.
fn close_open_ends(rows: &mut [OwnRow], open_ends: &[(usize, OpenEnd)], dice: &TableDice) {
    let taken = std::collections::BTreeSet::from_iter(rows.iter().flat_map(|row| [row.low, row.high]));
    for &(place, end) in open_ends {
        let OwnRow { low, high, .. } = &mut rows[place];
        match end {
            OpenEnd::Below => *low = taken.range(..*low).next_back().map_or(dice.min().min(*low), |below| below + 1),
            OpenEnd::Above => *high = taken.range(*high + 1..).next().map_or(dice.max().max(*high), |above| above - 1),
        }
    }
}

/// Rows that overlap stay as they were pasted, since the first of them wins.
fn put_in_order(rows: &mut [OwnRow]) {
    let mut spans = Vec::from_iter(rows.iter().map(|row| (row.low, row.high)));
    spans.sort_unstable();
    if spans.windows(2).all(|pair| pair[0].1 < pair[1].0) {
        rows.sort_by_key(|row| row.low);
    }
}
