//! A lineage as one short string of numbers. `docs/sharing.md` describes it.

use super::{DetailKey, Lineage, Pen, Stamp, Writer};

/// Room for a mark on every detail of the fullest sheet.
const LONGEST: usize = 100_000;
const DAMAGED: &str = "it is not a character's lineage";

impl From<Lineage> for String {
    fn from(lineage: Lineage) -> Self {
        let mut text = Self::new();
        let mut add = |before: char, numbers: &[i32]| {
            for (place, number) in numbers.iter().enumerate() {
                text.push(if place == 0 { before } else { ',' });
                text += &number.to_string();
            }
        };
        add(',', &[lineage.origin, lineage.forgotten, lineage.lacks_notes.into()]);
        lineage.pen.inspect(|pen| add(',', &[pen.home, pen.writer]));
        for writer in &lineage.writers {
            add(':', &[writer.id, writer.count]);
            add(',', &writer.sums);
            for (key, stamp) in lineage.marks.iter().filter(|mark| mark.1.writer == writer.id) {
                add(',', &[key.0, stamp.count]);
            }
        }
        text.split_off(1)
    }
}

impl TryFrom<String> for Lineage {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() > LONGEST {
            return Err(DAMAGED);
        }
        let mut lineage = Self::default();
        for (place, row) in text.split(':').enumerate() {
            let numbers: Vec<i32> = row.split(',').map(str::parse).collect::<Result<_, _>>().map_err(|_| DAMAGED)?;
            match (place, &numbers[..]) {
                (0, &[origin @ (1..), forgotten, lacks_notes, ref pen @ ..]) => {
                    (lineage.origin, lineage.forgotten, lineage.lacks_notes) = (origin, forgotten, lacks_notes != 0);
                    lineage.pen = pen.first_chunk().map(|&[home, writer]| Pen { home, writer });
                }
                (1.., &[id, count @ (0..), hp, exp, gold, ref marks @ ..]) if lineage.writer(id).is_none() => {
                    lineage.writers.push(Writer { id, count, sums: [hp, exp, gold] });
                    for mark in marks.chunks(2) {
                        let &[key @ (0..), at @ (0..)] = mark else { return Err(DAMAGED) };
                        lineage.marks.push((DetailKey(key), Stamp { count: at.min(count), writer: id }));
                    }
                }
                _ => return Err(DAMAGED),
            }
        }
        Ok(lineage)
    }
}
