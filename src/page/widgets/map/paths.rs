//! Sets of squares as SVG path data. However many squares there are, each set is one element.

use std::fmt::Write;

use d4::map::{Map, Square};

/// The side of a square in every map's drawing. The stroke widths in `map.css` go with it.
pub const UNIT: i32 = 20;

pub fn center(square: Square) -> (i32, i32) {
    (i32::from(square.column) * UNIT + UNIT / 2, i32::from(square.row) * UNIT + UNIT / 2)
}

pub fn view_box(map: &Map) -> String {
    format!("0 0 {} {}", i32::from(map.width()) * UNIT, i32::from(map.height()) * UNIT)
}

/// Some of a map's squares.
pub struct Blot {
    width: i32,
    height: i32,
    holds: Vec<bool>,
}

impl Blot {
    pub fn new(map: &Map, squares: &mut dyn Iterator<Item = Square>) -> Self {
        let mut holds = vec![false; map.size()];
        squares.filter(|&square| map.contains(square)).for_each(|square| holds[map.index(square)] = true);
        Self { width: map.width().into(), height: map.height().into(), holds }
    }

    fn has(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y) && self.holds[(y * self.width + x) as usize]
    }

    /// Calls `draw(line, start, end)` for each unbroken stretch of a line where `holds(line, place)`.
    fn runs(&self, holds: &dyn Fn(i32, i32) -> bool, draw: &mut dyn FnMut(i32, i32, i32)) {
        let side = self.width.max(self.height);
        for line in 0..=side {
            let mut start = None;
            for place in 0..=side {
                match (start, holds(line, place)) {
                    (None, true) => start = Some(place),
                    (Some(from), false) => {
                        draw(line, from, place);
                        start = None;
                    }
                    _ => {}
                }
            }
        }
    }

    /// To be filled.
    pub fn area(&self) -> String {
        let mut path = String::new();
        self.runs(&|y, x| self.has(x, y), &mut |y, from, to| {
            _ = write!(path, "M{} {}H{}v{UNIT}H{0}z", from * UNIT, y * UNIT, to * UNIT);
        });
        path
    }

    /// Its edge, to be stroked. Each corner strays by up to `wobble`, as from a pen, and the same way every time.
    pub fn edge(&self, wobble: i32) -> String {
        let mut path = String::new();
        let mut stroke = |corners: &mut dyn Iterator<Item = (i32, i32)>| {
            for (place, (x, y)) in corners.enumerate() {
                let stray = |salt: i32| ((x * 7 + y * 13 + x * y * salt) % 3 - 1) * wobble;
                _ = write!(
                    path,
                    "{}{} {}",
                    if place == 0 { 'M' } else { 'L' },
                    x * UNIT + stray(1),
                    y * UNIT + stray(2)
                );
            }
        };
        self.runs(&|y, x| self.has(x, y - 1) != self.has(x, y), &mut |y, from, to| {
            stroke(&mut (from..=to).map(|x| (x, y)));
        });
        self.runs(&|x, y| self.has(x - 1, y) != self.has(x, y), &mut |x, from, to| {
            stroke(&mut (from..=to).map(|y| (x, y)));
        });
        path
    }

    /// Lines that join the centers of neighbours. With a wide round pen, they make a shape with soft corners.
    pub fn spine(&self) -> String {
        let (mut path, half) = (String::new(), UNIT / 2);
        self.runs(&|y, x| self.has(x, y), &mut |y, from, to| {
            _ = write!(path, "M{} {}H{}", from * UNIT + half, y * UNIT + half, to * UNIT - half);
        });
        self.runs(&|x, y| self.has(x, y), &mut |x, from, to| {
            _ = write!(path, "M{} {}V{}", x * UNIT + half, from * UNIT + half, to * UNIT - half);
        });
        // Between two rows, or the middle of a block would show through.
        self.runs(&|y, x| self.has(x, y - 1) && self.has(x, y), &mut |y, from, to| {
            _ = write!(path, "M{} {}H{}", from * UNIT + half, y * UNIT, to * UNIT - half);
        });
        path
    }
}

/// The same small drawing in each square. It starts from the square's center, and so must be relative.
pub fn stamped(squares: &mut dyn Iterator<Item = Square>, drawing: &dyn Fn(Square) -> &'static str) -> String {
    squares.fold(String::new(), |mut path, square| {
        let (x, y) = center(square);
        _ = write!(path, "M{x} {y}{}", drawing(square));
        path
    })
}
