//! Which part of a map is in sight. Panning is the frame's own scrolling, and zooming sets the size of a square.

use d4::map::{Map, Square};
use leptos::html::Div;
use leptos::prelude::*;

/// In pixels.
const CLOSE_SQUARE: f64 = 32.0;
const LARGEST_SQUARE: f64 = 96.0;
/// How many squares to keep in sight around the one that matters.
const SURROUNDINGS: f64 = 3.0;

/// In the window's pixels, or in squares.
pub type Pixel = (f64, f64);

#[derive(Clone, Copy)]
pub struct Viewport {
    pub frame: NodeRef<Div>,
    /// The squares, without their margins.
    pub sheet: NodeRef<Div>,
    pub map: Memo<Map>,
}

impl Viewport {
    /// Where the first square begins, and how large it is.
    fn measure(self) -> Option<(Pixel, f64)> {
        let sheet = self.sheet.try_get_untracked()??.get_bounding_client_rect();
        Some(((sheet.left(), sheet.top()), sheet.width() / f64::from(self.map.read_untracked().width())))
    }

    /// From pixels to squares.
    pub fn locate(self, (x, y): Pixel) -> Pixel {
        self.measure().map_or((0.0, 0.0), |((left, top), side)| ((x - left) / side, (y - top) / side))
    }

    pub fn square_at(self, point: Pixel) -> Option<Square> {
        let (x, y) = self.locate(point);
        Some(Square::new(x as u8, y as u8))
            .filter(|&square| x.min(y) >= 0.0 && self.map.read_untracked().contains(square))
    }

    pub fn pan(self, (right, down): Pixel) {
        self.frame.get_untracked().inspect(|frame| frame.scroll_by_with_x_and_y(right, down));
    }

    /// What is under `about` stays there. With none, the middle does. The style sheet stops it at the whole map.
    pub fn zoom(self, by: f64, about: Option<Pixel>) {
        let (Some(frame), Some((_, side))) = (self.frame.get_untracked(), self.measure()) else { return };
        let edges = frame.get_bounding_client_rect();
        let about = about.unwrap_or((edges.left() + edges.width() / 2.0, edges.top() + edges.height() / 2.0));
        let (held, wanted) = (self.locate(about), (side * by).min(LARGEST_SQUARE));
        // At once, and not through a signal, because the scrolling that follows needs the new size.
        _ = frame.set_attribute("style", &format!("--wanted:{wanted}px"));
        if let Some(((left, top), side)) = self.measure() {
            self.pan((left + held.0 * side - about.0, top + held.1 * side - about.1));
        }
    }

    /// To all of the map, or if that is in sight, to squares that a finger can hit.
    pub fn toggle_whole(self) {
        let (Some(frame), Some((_, side))) = (self.frame.get_untracked(), self.measure()) else { return };
        let is_whole = frame.scroll_width() <= frame.client_width() && frame.scroll_height() <= frame.client_height();
        self.zoom(if is_whole { (CLOSE_SQUARE / side).max(1.5) } else { 0.0 }, None);
    }

    /// Pans no further than it must.
    pub fn reveal(self, square: Square) {
        let (Some(((left, top), side)), Some(frame)) = (self.measure(), self.frame.try_get_untracked().flatten())
        else {
            return;
        };
        let edges = frame.get_bounding_client_rect();
        let shortfall = |first: f64, place: u8, start: f64, length: f64| {
            let (at, room) = (first + (f64::from(place) + 0.5) * side, ((SURROUNDINGS + 0.5) * side).min(length / 2.0));
            (at - start - room).min(0.0) + (at - start - length + room).max(0.0)
        };
        self.pan((
            shortfall(left, square.column, edges.left(), edges.width()),
            shortfall(top, square.row, edges.top(), edges.height()),
        ));
    }
}
