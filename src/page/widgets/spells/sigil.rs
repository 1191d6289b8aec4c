//! How a spell is known at a glance.

use d4::rules::spell::Spell;
use leptos::prelude::*;

use crate::kit::{Glyph, Icon};

#[component]
pub fn Sigil(spell: Spell) -> impl IntoView {
    let path = match spell {
        Spell::YourFace => "M12 3a9 9 0 100 18 9 9 0 000-18M7 8l3 2M17 8l-3 2M9 14h6v3H9z",
        Spell::Levitate => "M12 3l6 10H6zM8 17h8M3 21h18",
        Spell::DarkSeeing => "M19 15A9 9 0 119 4a8 8 0 0010 11M17 4v4M15 6h4",
        Spell::KineticBurst => "M12 2l2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z",
        Spell::HealWounds => "M12 20L4 12a5 5 0 018-6 5 5 0 018 6zM12 10v5M9.5 12.5h5",
        Spell::DetectMagic => "M12 9l3 5H9zM6 7a8 8 0 000 10M18 7a8 8 0 010 10M9 3h6M9 21h6",
        Spell::Light => {
            "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1"
        }
        Spell::SpidersWeb => "M12 2v20M3 7l18 10M3 17L21 7M12 5l6 3.5v7L12 19l-6-3.5v-7z",
        Spell::Fireball => "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 1-4 3-6l1 3c2-3 3-6 3-10M12 15l2 3h-4z",
        Spell::Blind => "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M4 21L20 3",
        Spell::Daze => "M12 12a2 2 0 114 0 4.5 4.5 0 01-9 0 7 7 0 0114 0c0 11-18 12-18 0",
        Spell::LightningBolt => "M14 2L5 14h6l-1 8 9-12h-6z",
        Spell::Invisibility => "M5 21V10a7 7 0 0114 0v11l-3.5-3-3.5 3-3.5-3zM10 10v1M14 10v1",
    };
    view! {
        <span class="sigil">
            <Icon glyph=Glyph(path) />
        </span>
    }
}

/// "Difficulty 2 · 40 ft".
pub fn particulars(spell: Spell) -> String {
    format!("Difficulty {} · {}", spell.card().difficulty, spell.card().range)
}
