//! Spell cards and monster cards.

use std::sync::Arc;

use d4::dice::percent;
use d4::rules::bestiary;
use d4::rules::creature::Creature;
use d4::rules::spell::Spell;
use d4::rules::stat::Stat;
use d4::words;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::parts::*;
use crate::widgets::PaperFace;

/// Every monster of the bestiary is within this.
const CARD_LINES: usize = 13;

#[component]
pub fn PaperSpell(spell: Spell) -> impl IntoView {
    let card = spell.card();
    let chance = |rating| {
        view! {
            <div>
                <b>{format!("Int {rating}")}</b>
                {percent(spell.check().chance_for(rating))}
            </div>
        }
    };
    let reversed = spell.reversed().map(|form| format!("Reversed (our ruling): “{}” {}", form.name(), form.effect()));
    view! {
        <div>
            <Triangle number=Some(card.difficulty) />
            <h2>{card.name}</h2>
            <p>{format!("Difficulty {} · {}", card.difficulty, card.range)}</p>
            <p class="print-effect">{card.effect}</p>
            {reversed.map(|reversed| view! { <small>{reversed}</small> })}
            <div class="print-stats">{(3..=8).map(chance).collect_view()}</div>
        </div>
    }
}

/// Counts lines, roughly.
pub fn fits_a_card(who: &Creature) -> bool {
    let mut lines = who.name.len() / 30 + who.notes.lines().count() + who.notes.len() / 60;
    lines += who.monster.as_ref().map_or(0, |monster| (monster.blurb.len() + monster.threat.len()) / 60);
    lines += (who.max_hp as usize + who.armor_hits().full as usize) / 30;
    who.stat_lines().iter().fold(lines, |lines, (_, text)| lines + 1 + text.len() / 60) <= CARD_LINES
}

fn rating(who: &Creature) -> String {
    format!("{} · {} EXP", who.danger(), words::grouped(who.worth()))
}

#[component]
pub fn PaperMonster(who: Arc<Creature>, class: &'static str) -> impl IntoView {
    let stat = |stat: Stat| {
        view! {
            <div>
                <Triangle number=Some(who.stat(stat)) />
                <b>{stat.short()}</b>
            </div>
        }
    };
    let source = bestiary::get(who.id).map(|_| view! { <i>"d4 Table bestiary"</i> });
    let armor = Some(who.armor_hits()).filter(|armor| armor.full > 0);
    view! {
        <div class=format!("print-monster {class}")>
            <div class="print-named">
                <PaperFace of=who.likeness() />
                <div>
                    <h2>{who.called().to_owned()}</h2>
                    <p class="print-rating">{source}{rating(&who)}</p>
                </div>
            </div>
            <p>{who.monster.as_ref().map(|monster| monster.blurb.to_string())}</p>
            <div class="print-stats">{Stat::iter().map(stat).collect_view()}</div>
            <Lead lead="Combat Dice" text=format!("{} · Move {} ft", who.combat_dice, who.movement()) />
            <Lead lead=format!("HP {}", who.max_hp) stock=Some(hit_points(&who)) />
            {armor.map(|hits| view! { <Lead lead=format!("Hits {}", hits.full) stock=armor /> })}
            <MonsterTraits who=who.clone() />
        </div>
    }
}

/// Attacks, loot, the threat and the like.
#[component]
fn MonsterTraits(who: Arc<Creature>) -> impl IntoView {
    let lines = who.stat_lines().into_iter().map(|(lead, text)| view! { <Lead lead text /> });
    let threat = who.monster.as_ref().map(|monster| &monster.threat).filter(|threat| !threat.is_empty());
    view! {
        <div class="print-traits">
            {lines.collect_view()} <Paragraphs text=&who.notes />
            {threat.map(|threat| view! { <p class="print-threat">{format!("“{threat}”")}</p> })}
        </div>
    }
}

/// A stat block in a few lines, for pages that hold several.
#[component]
pub fn BriefMonster(who: Arc<Creature>) -> impl IntoView {
    let stats = Vec::from_iter(Stat::iter().map(|stat| format!("{} {}", stat.short(), who.stat(stat)))).join(" · ");
    let lead = format!("HP {} · Hits {} · Combat Dice {}", who.max_hp, who.armor_hits().full, who.combat_dice);
    view! {
        <div class="print-part print-brief">
            <PaperFace of=who.likeness() />
            <h3>
                <i>{rating(&who)}</i>
                {who.called().to_owned()}
            </h3>
            <Lead lead text=format!("· Move {} ft", who.movement()) />
            <p>{stats}</p>
            <MonsterTraits who=who.clone() />
        </div>
    }
}
