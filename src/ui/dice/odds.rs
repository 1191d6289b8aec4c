//! The exact odds of what is in the box, alone or beside a rival.

use std::rc::Rc;

use d4::dice::{Bar, Measure, Odds, decimal, percent};

use super::expression::{Expression, IN_BOX, notation_field};
use super::rolls::LATEST;
use crate::ui::kit::*;

const MEASURES: [Measure; 3] = [Measure::Exactly, Measure::AtLeast, Measure::AtMost];
const MEASURE_NAMES: [&str; 3] = ["Exactly", "At least", "At most"];
/// The characters of axis labels that fit the narrowest phone.
const AXIS_ROOM: usize = 34;
/// With more bars than this, their chances are left to the table.
const MOST_LABELLED: usize = 7;

state! {
    RIVAL: Rc<Expression> = Expression::new(String::new());
    MEASURE: usize = 0;
}

/// What is charted. The second of `names` and `odds`, if any, is the rival.
struct Chart<'a> {
    names: Vec<&'a str>,
    odds: Vec<&'a Odds>,
    bars: Vec<Bar>,
    measure: Measure,
    last_roll: Option<i64>,
}

pub fn view() -> El {
    let (ours, rival) = (IN_BOX.get(), RIVAL.get());
    let body = match ours.odds() {
        Ok(odds) => charted(&ours, odds, &rival),
        Err(_) if ours.read.is_err() => hint("Put any roll in the box to see its exact odds."),
        Err(fault) => el("p").child(fault.to_string()),
    };
    let field = notation_field("Compare with", &rival.text, |text| RIVAL.set(Expression::new(text)));
    let fault = rival.odds().err().filter(|_| !rival.is_blank()).map(|fault| rival.point_at(fault));
    panel("Odds").with([body, labelled("Compare with", field.attr("placeholder", "Another roll")), fault.into()])
}

fn charted(ours: &Expression, odds: &Odds, rival: &Expression) -> El {
    let latest = LATEST.get().filter(|latest| ours.read.as_ref().is_ok_and(|read| read.rolls_like(&latest.notation)));
    let last_roll = latest.and_then(|latest| Some(latest.outcomes.last()?.total));
    let (mut names, mut all) = (vec![ours.text.trim()], vec![odds]);
    let contest = rival.odds().ok().map(|theirs| {
        names.push(rival.text.trim());
        all.push(theirs);
        let (wins, losses) = (percent(odds.beats(theirs)), percent(theirs.beats(odds)));
        el("p").child(format!("{} rolls higher {wins} of the time, and {} does {losses}.", names[0], names[1]))
    });
    let fell = last_roll.map(|total| {
        let (lower, higher) = (percent(odds.at_most(total - 1)), percent(odds.at_least(total + 1)));
        el("p.odds-last").child(format!("Last roll {total}: {lower} of rolls are lower and {higher} higher."))
    });
    let place = MEASURE.get();
    let chart = Chart { bars: Bar::across(&all), names, odds: all, measure: MEASURES[place], last_roll };
    stack([
        el(".odds-figures").with((0..chart.odds.len()).map(|series| chart.figures(series))),
        chart.picture(),
        choice("Chance of rolling", &MEASURE_NAMES, place, |place| MEASURE.set(place)),
        fell.into(),
        contest.into(),
        fold("odds", "As a table".into(), &|| chart.table()),
    ])
}

fn span(bar: Bar) -> String {
    if bar.low == bar.high { bar.low.to_string() } else { format!("{} to {}", bar.low, bar.high) }
}

impl Chart<'_> {
    fn figures(&self, series: usize) -> El {
        let odds = self.odds[series];
        let end = |end: Option<i64>, endless: &str| end.map_or(endless.into(), |end| end.to_string());
        let figure = |name: &'static str, value: String| {
            el("span.figure").with([el("small").child(name), el("b").child(value), " ".into()])
        };
        let name = el("code.odds-name").class_if(series > 0, "rival").text(self.names[series]).child(" ");
        el("").child(name.only_if(self.odds.len() > 1)).child(el(".figures").with([
            figure("Mean ", decimal(odds.mean())),
            figure("SD ", decimal(odds.standard_deviation())),
            figure("Range ", format!("{} to {}", end(odds.min(), "−∞"), end(odds.max(), "∞"))),
        ]))
    }

    fn picture(&self) -> El {
        let (mut chances, mut tallest, mut widest) = (Vec::new(), 0.0, 0);
        for bar in &self.bars {
            widest = widest.max(bar.high.to_string().len()).max(bar.low.to_string().len());
            for odds in &self.odds {
                let chance = bar.chance(odds, self.measure);
                tallest = chance.max(tallest);
                chances.push(chance);
            }
        }
        let step = (self.bars.len() * (widest + 1)).div_ceil(AXIS_ROOM);
        let is_roomy = chances.len() <= MOST_LABELLED;
        let mut columns = el(".odds-bars");
        for (place, &bar) in self.bars.iter().enumerate() {
            let is_last_roll = self.last_roll.is_some_and(|total| (bar.low..=bar.high).contains(&total));
            let (mut column, bar) = (el("span").class_if(is_last_roll, "last"), bar.read_as(self.measure));
            for &chance in &chances[place * self.odds.len()..][..self.odds.len()] {
                let height = format!("height:{}%", (chance / tallest * 100.0 + 0.5) as u32);
                let block = el("i").attr("style", height).attr("title", format!("{}: {}", span(bar), percent(chance)));
                column = column.child(block.child(is_roomy.then(|| el("b").child(percent(chance)))));
            }
            columns = columns.child(column.child((place % step == 0).then(|| el("small").child(bar.low.to_string()))));
        }
        let scale = el("small.odds-scale").child(percent(tallest)).only_if(!is_roomy);
        el(".odds-chart").attr("role", "img").label("A bar chart of the table below").with([scale, columns])
    }

    fn table(&self) -> El {
        let mut head = el("tr").child(el("th").child(MEASURE_NAMES[self.measure as usize]));
        for name in &self.names {
            head = head.child(el("th").text(name));
        }
        let mut rows = el("tbody");
        for bar in &self.bars {
            let mut row = el("tr").child(el("th").attr("scope", "row").child(span(bar.read_as(self.measure))));
            for odds in &self.odds {
                row = row.child(el("td").child(percent(bar.chance(odds, self.measure))));
            }
            rows = rows.child(row);
        }
        el("table.odds-table").with([el("thead").child(head), rows])
    }
}
