//! HP, armor and statuses.

use std::sync::Arc;

use d4::rules::creature::Creature;
use leptos::prelude::*;

use crate::kit::{Meter, Tag};

#[component]
pub fn Bars(who: Arc<Creature>) -> impl IntoView {
    let armor = who.armor_hits();
    view! {
        <span class="bars">
            <Meter name="HP" left=who.hp full=who.max_hp class="hp" />
            <Meter name="Armor" left=armor.left as i32 full=armor.full as i32 class="armor" />
        </span>
    }
}

#[component]
pub fn StatusTags(who: Arc<Creature>) -> impl IntoView {
    let statuses = who.statuses.iter().filter(|_| !who.is_dead());
    statuses.map(|status| view! { <Tag text=status.labelled() class="status" /> }).collect_view()
}
