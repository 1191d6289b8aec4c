//! Our own line icons, on a 24-unit grid.

use leptos::prelude::*;

/// An SVG path. A picture that only one screen uses can be made there.
#[derive(Clone, Copy)]
pub struct Glyph(pub &'static str);

impl Glyph {
    pub const CHARACTER: Self = Self("M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-5 3-7 8-7s8 2 8 7z");
    pub const D4: Self = Self("M12 3l10 17H2zM12 3v11M2 20l10-6 10 6");
    pub const SWORD: Self = Self("M20 4v4l-9 8-3-3 8-9zM5 11l8 8M8 16l-4 4");
    pub const MONSTER: Self = Self("M4 3l4 4h8l4-4v10a8 8 0 01-16 0zM9 11v1M15 11v1M8 16h8M10 16v2M14 16v2");
    pub const SPELL: Self = Self("M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 2v6M16 5h6");
    pub const TABLE: Self = Self("M3 4h18v16H3zM3 9h18M3 15h18M9 4v16");
    pub const BOOK: Self = Self("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14");
    pub const MAP: Self = Self("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z");
    pub const SETTINGS: Self = Self("M3 6h18M3 12h18M3 18h18M8 3v6M16 9v6M10 15v6");
    pub const LOG: Self = Self("M5 3h14v18H5zM9 8h6M9 12h6M9 16h3");
    pub const MORE: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const UNDO: Self = Self("M8 4L3 9l5 5M3 9h12a5 5 0 010 11h-4");
    pub const REDO: Self = Self("M16 4l5 5-5 5M21 9H9a5 5 0 000 11h4");
    pub const SEARCH: Self = Self("M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6");
    pub const CLOSE: Self = Self("M5 5l14 14M19 5L5 19");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const BACK: Self = Self("M15 4l-8 8 8 8");
    pub const ERASE: Self = Self("M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const COPY: Self = Self("M9 9h12v12H9zM5 15H3V3h12v2");
    pub const DELETE: Self = Self("M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7");
    pub const SHARE: Self = Self("M12 15V3M7 8l5-5 5 5M4 13v8h16v-8");
    pub const DOWNLOAD: Self = Self("M12 3v12M7 10l5 5 5-5M4 15v6h16v-6");
    pub const COIN: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18M12 8l4 7H8z");
    pub const MUG: Self = Self("M4 5h12v16H4zM16 8h4v8h-4M8 9v8M12 9v8");
    pub const HEART: Self = Self("M12 20L4 12a5 5 0 018-6 5 5 0 018 6z");
    pub const SHIELD: Self = Self("M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z");
    pub const TOMBSTONE: Self = Self("M6 21V9a6 6 0 0112 0v12M3 21h18M12 9l3 5H9z");
    pub const DOCK: Self = Self("M3 4h18v16H3zM15 4v16");
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
}
