//! Fingers and the mouse on a map: a tap, a drag or a pinch.

use d4::Id;
use d4::map::Square;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::viewport::{Pixel, Viewport};
use crate::browser::{page, time};

/// A finger that strays by fewer pixels than this is still tapping.
const SLOP: f64 = 8.0;

/// What one finger does. Two always pan and pinch.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dragging {
    #[default]
    Pans,
    /// From a token. Anywhere else, it pans.
    Carries,
    /// As a brush or a ruler does.
    Draws,
}

/// It is told each time that it enters a square, and when it ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Over {
        token: Option<Id>,
        from: Square,
        to: Square,
    },
    Dropped {
        token: Option<Id>,
        from: Square,
        to: Square,
    },
    /// A second finger came down, or it was let go outside the map's frame.
    Abandoned,
}

#[derive(Clone, Default)]
struct Touching {
    /// Each pointer that is down, and where it last was.
    fingers: Vec<(i32, Pixel)>,
    began: Pixel,
    /// The token, and the first and latest squares, unless it pans.
    held: Option<(Option<Id>, Square, Square)>,
    /// It is no tap.
    has_moved: bool,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    viewport: Viewport,
    dragging: Signal<Dragging>,
    on_drag: Option<Callback<Drag>>,
    touching: StoredValue<Touching>,
    /// The token in hand, and where it is, in squares.
    pub carried: RwSignal<Option<(Id, Pixel)>>,
}

pub fn point(event: &MouseEvent) -> Pixel {
    (event.client_x().into(), event.client_y().into())
}

fn distance(one: Pixel, other: Pixel) -> f64 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}

pub fn token_under(event: &Event) -> Option<Id> {
    page::closest(event, "[data-token]")?.get_attribute("data-token")?.parse().ok()
}

impl Gestures {
    pub fn new(viewport: Viewport, dragging: Signal<Dragging>, on_drag: Option<Callback<Drag>>) -> Self {
        on_cleanup(|| time::set_dragging(false));
        Self { viewport, dragging, on_drag, touching: StoredValue::default(), carried: RwSignal::new(None) }
    }

    fn tell(self, drag: Drag) {
        self.on_drag.inspect(|on_drag| on_drag.run(drag));
    }

    /// Whether the click that has just come is only the end of a drag.
    pub fn was_a_drag(self, click: &MouseEvent) -> bool {
        click.detail() > 0 && self.touching.read_value().has_moved
    }

    pub fn press(self, event: &PointerEvent) {
        let (mut touching, at) = (self.touching.get_value(), point(event));
        if event.is_primary() {
            let token = token_under(event);
            let square = self.viewport.square_at(at).filter(|_| event.button() == 0);
            let held = match self.dragging.get_untracked() {
                Dragging::Carries if token.is_some() => square.map(|square| (token, square, square)),
                Dragging::Draws => square.map(|square| (None, square, square)),
                _ => None,
            };
            touching = Touching { began: at, held, ..Touching::default() };
        } else {
            touching.has_moved = true;
            self.abandon(&mut touching);
        }
        // A right click opens a menu, and is never let go.
        if event.button() != 2 {
            touching.fingers.push((event.pointer_id(), at));
        }
        self.touching.set_value(touching);
    }

    fn abandon(self, touching: &mut Touching) {
        if touching.held.take().is_some() {
            self.carried.set(None);
            self.tell(Drag::Abandoned);
        }
    }

    /// Says whether this pointer is down.
    pub fn slide(self, event: &PointerEvent) -> bool {
        let (mut touching, at) = (self.touching.get_value(), point(event));
        let finger = touching.fingers.iter().position(|finger| finger.0 == event.pointer_id());
        let Some(finger) = finger.filter(|_| event.buttons() != 0) else { return false };
        if !touching.has_moved && distance(at, touching.began) < SLOP {
            return true;
        }
        let is_first_move = !std::mem::replace(&mut touching.has_moved, true);
        if is_first_move {
            time::set_dragging(true);
            // Any sooner, and a tap's click would go to the frame and not to its token.
            self.viewport.frame.get_untracked().map(|frame| frame.set_pointer_capture(event.pointer_id()));
        }
        let was = std::mem::replace(&mut touching.fingers[finger].1, at);
        match (&touching.fingers[..], &mut touching.held) {
            (&[one, two], _) => {
                let other = if finger == 0 { two.1 } else { one.1 };
                self.viewport.pan(((was.0 - at.0) / 2.0, (was.1 - at.1) / 2.0));
                let between = ((at.0 + other.0) / 2.0, (at.1 + other.1) / 2.0);
                self.viewport.zoom(distance(at, other).max(1.0) / distance(was, other).max(1.0), Some(between));
            }
            (_, Some((token, from, to))) => {
                token.inspect(|&id| self.carried.set(Some((id, self.viewport.locate(at)))));
                if let Some(square) = self.viewport.square_at(at).filter(|square| square != to || is_first_move) {
                    *to = square;
                    self.tell(Drag::Over { token: *token, from: *from, to: square });
                }
            }
            _ => self.viewport.pan((was.0 - at.0, was.1 - at.1)),
        }
        self.touching.set_value(touching);
        true
    }

    pub fn release(self, event: &PointerEvent) {
        time::set_dragging(false);
        let (mut touching, (x, y)) = (self.touching.get_value(), point(event));
        touching.fingers.retain(|finger| finger.0 != event.pointer_id());
        let frame = self.viewport.frame.get_untracked().map(|frame| frame.get_bounding_client_rect());
        let is_inside =
            frame.is_some_and(|it| (it.left()..it.right()).contains(&x) && (it.top()..it.bottom()).contains(&y));
        match touching.held {
            _ if !touching.has_moved => touching.held = None,
            // A stroke that runs off the edge still counts.
            Some((token, from, to)) if event.type_() == "pointerup" && (is_inside || token.is_none()) => {
                touching.held = None;
                self.carried.set(None);
                self.tell(Drag::Dropped { token, from, to });
            }
            _ => self.abandon(&mut touching),
        }
        self.touching.try_set_value(touching);
    }
}
