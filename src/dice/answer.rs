//! What a person taps or types when asked for real dice.

use std::ops::RangeInclusive;

use super::notation::fold;
use super::{Answer, Faces, Read};

/// A roll that a person is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Wanted {
    pub count: u32,
    pub sides: u32,
    pub read: Read,
}

/// What has been entered so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    All(Answer),
    /// More faces must follow.
    Some(Faces),
}

impl Wanted {
    /// What the next number may be: the total, or one face.
    pub fn possible(&self) -> RangeInclusive<u32> {
        let dice = if self.read == Read::Total { self.count } else { 1 };
        dice..=dice.saturating_mul(self.sides)
    }

    /// Reads "7", "3 4" or "3+4", which follows the faces `so_far`.
    ///
    /// # Errors
    /// Why these dice cannot have shown that.
    pub fn hear(&self, so_far: &[u32], text: &str) -> Result<Heard, String> {
        let Self { count, sides, .. } = *self;
        let numbers = numbers(text).ok_or("Enter what the dice show, in whole numbers.")?;
        if let (Read::Total, [total]) = (self.read, &numbers[..]) {
            let (least, most) = self.possible().into_inner();
            return match i32::try_from(*total) {
                Ok(answer) if (least..=most).contains(total) => Ok(Heard::All(Answer::Total(answer))),
                _ => Err(format!("{count}d{sides} can only make {least} to {most}.")),
            };
        }
        if numbers.iter().any(|face| !(1..=sides).contains(face)) {
            return Err(format!("A d{sides} can only show 1 to {sides}."));
        }
        let mut faces = Faces::from(so_far);
        faces.extend(numbers);
        match faces.len() as u32 {
            given if given == count => Ok(Heard::All(Answer::Faces(faces))),
            given if given < count && self.read == Read::Faces => Ok(Heard::Some(faces)),
            given => Err(format!("That is {given} dice, and the roll is {count}d{sides}.")),
        }
    }
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    let (mut numbers, mut is_new) = (Vec::<u32>::new(), true);
    for letter in text.chars() {
        match (fold(letter), numbers.last_mut()) {
            (digit @ b'0'..=b'9', last) => {
                let digit = u32::from(digit - b'0');
                match last {
                    Some(last) if !is_new => *last = last.saturating_mul(10).saturating_add(digit),
                    _ => numbers.push(digit),
                }
                is_new = false;
            }
            (b' ' | b',' | b'+', _) => is_new = true,
            _ => return None,
        }
    }
    (!numbers.is_empty()).then_some(numbers)
}
