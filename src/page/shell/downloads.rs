//! Which download holds what. A release build moves all that only a `wasm_split` function can reach into the download
//! that it names, and whatever two of them share into a file of its own. Drawing a later part directly from the first
//! download is harmless, but pulls its code forward.
//!
//! Each download can also draw the parts of those that it builds on. What it shares with them is then theirs, which
//! leaves a dozen files where every overlap would otherwise be one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::Shell;
use super::dock::Dock;
use super::warnings::Warnings;
use crate::app::{Dialog, Download, Downloads, DrawPart, LiveEnd, Part, Route, use_app};
use crate::browser::{calendar, storage, time, wake};
use crate::screens::*;
use crate::widgets::*;

pub fn provide() {
    Downloads::provide(draw_first, home, |download| Box::pin(fetch(download)));
}

fn home(part: &Part) -> Option<Download> {
    match part {
        Part::Screen(Route::Characters | Route::Sheet(_)) => None,
        Part::SavedGame | Part::Reading | Part::Portrait(_) => Some(Download::Saves),
        Part::Screen(Route::Shared(_)) => Some(Download::Links),
        Part::Screen(Route::Solo(_)) => Some(Download::Solo),
        Part::Screen(Route::Table(_))
        | Part::Dialog(Dialog::CallForCheck | Dialog::ReadToTable)
        | Part::TableBar
        | Part::AskThePhones(_)
        | Part::SecretRolls => Some(Download::Live),

        Part::Screen(
            Route::Bestiary
            | Route::Encounters
            | Route::Monster(_)
            | Route::Tables
            | Route::NewTable
            | Route::OwnTable(_)
            | Route::EditTable(_)
            | Route::PrintedTable(_)
            | Route::CopyTable(_)
            | Route::Rules(_)
            | Route::Print(_)
            | Route::Settings
            | Route::Journal
            | Route::People
            | Route::Party
            | Route::Adventures
            | Route::Adventure
            | Route::RunAdventure(_)
            | Route::WriteAdventure(_),
        )
        | Part::Dialog(Dialog::Search | Dialog::OpenLink | Dialog::Backup)
        | Part::SharedThings(_)
        | Part::FightScene
        | Part::Paper => Some(Download::Desk),

        _ => Some(Download::Play),
    }
}

fn draw_first(part: Part) -> AnyView {
    match part {
        Part::Screen(Route::Characters) => view! { <Characters /> }.into_any(),
        Part::Screen(Route::Sheet(id)) => view! { <Sheet id /> }.into_any(),
        _ => unreachable!("`home` puts it elsewhere"),
    }
}

fn draw_saves(part: Part) -> AnyView {
    match part {
        Part::SavedGame => {
            storage::start_reading();
            view! { <Shell /> }.into_any()
        }
        Part::Portrait(of) => view! { <Portrait of /> }.into_any(),
        Part::Reading => {
            let app = use_app();
            Effect::new(move || untrack(|| app.start_reading()));
            let is_fighting = app.watch(|game| game.round() > 0);
            let is_watched = move || app.route() == Route::Display || app.live_end() == Some(LiveEnd::Host);
            wake::stay_awake_while(Memo::new(move |_| is_fighting.get() || is_watched()));
            ().into_any()
        }
        _ => unreachable!("`home` puts it elsewhere"),
    }
}

fn draw_links(part: Part) -> AnyView {
    match part {
        Part::Screen(Route::Shared(code)) => view! { <Shared code /> }.into_any(),
        _ => unreachable!("`home` puts it elsewhere"),
    }
}

fn draw_saves_or_links(part: Part) -> AnyView {
    if home(&part) == Some(Download::Links) { draw_links(part) } else { draw_saves(part) }
}

fn draw_play(part: Part) -> AnyView {
    match part {
        Part::Warnings => view! { <Warnings /> }.into_any(),
        Part::WarmUp => {
            spawn_local(warm_up());
            ().into_any()
        }
        Part::Feel => view! { <Feel /> }.into_any(),
        Part::Face(of) => view! { <Face of /> }.into_any(),
        Part::Epitaph(id) => view! { <Epitaph id /> }.into_any(),
        Part::Dialog(Dialog::Check(who, check)) => view! { <CheckForm who check /> }.into_any(),
        Part::Dialog(Dialog::Damage(who)) => view! { <DamageForm who /> }.into_any(),
        Part::Dialog(Dialog::Healing(who)) => view! { <HealingForm who /> }.into_any(),
        Part::Screen(Route::Spells | Route::OldSchool) => view! { <Spellbook /> }.into_any(),
        Part::Spells(id) => view! { <SpellPanel id /> }.into_any(),
        Part::Dialog(Dialog::Cast(id, spell)) => view! { <CastForm id spell /> }.into_any(),
        Part::Dialog(Dialog::Statuses(id)) => view! { <Statuses id /> }.into_any(),
        Part::Dialog(Dialog::PickStatus(on_pick)) => view! { <PickStatus on_pick /> }.into_any(),
        Part::Gear(id) => view! { <Belongings id /> }.into_any(),
        Part::Dialog(Dialog::Gear(id)) => view! { <GearForm id /> }.into_any(),
        Part::Dialog(Dialog::Item(owner, id)) => view! { <ItemDetails owner id /> }.into_any(),
        Part::Dialog(Dialog::PickItem(who, on_pick)) => view! { <PickItem who on_pick /> }.into_any(),
        Part::Dialog(Dialog::Purse(id)) => view! { <Purse id /> }.into_any(),
        Part::Dialog(Dialog::Shop(id)) => view! { <Shop id /> }.into_any(),
        Part::Dialog(Dialog::Tavern(customer)) => view! { <Tavern customer /> }.into_any(),
        Part::Dialog(Dialog::LevelUp(id)) => view! { <LevelUp id /> }.into_any(),
        Part::Dialog(Dialog::AwardExp(who)) => view! { <AwardForm who prize=Prize::Exp /> }.into_any(),
        Part::Dialog(Dialog::AwardGold(who)) => view! { <AwardForm who prize=Prize::Gold /> }.into_any(),
        Part::Dialog(Dialog::Give(treasure)) => view! { <GiveForm treasure /> }.into_any(),
        Part::Dialog(Dialog::Clock) => view! { <Clock /> }.into_any(),
        Part::Screen(Route::NewCharacter) => view! { <ChosenCreation /> }.into_any(),
        Part::Screen(Route::Codes) => view! { <Codes /> }.into_any(),
        Part::Dialog(Dialog::FromPaper) => view! { <FromPaper /> }.into_any(),
        Part::Dialog(Dialog::RollParty) => view! { <RollParty /> }.into_any(),
        Part::Dialog(Dialog::OtherWays) => view! { <OtherWays /> }.into_any(),
        Part::Skills(id) => view! { <Skills id /> }.into_any(),
        Part::Level(id) => view! { <Level id /> }.into_any(),
        Part::Birth(entry) => view! { <Birth entry /> }.into_any(),
        Part::Screen(Route::Fight) => view! { <InitiativeTracker /> }.into_any(),
        Part::Screen(Route::Spoils) => view! { <SpoilsScreen /> }.into_any(),
        Part::Screen(Route::Display) => view! { <Display /> }.into_any(),
        Part::Screen(Route::Log) => view! { <LogScreen /> }.into_any(),
        Part::Dialog(Dialog::Unfinished(roll)) => view! { <UnfinishedRoll roll /> }.into_any(),
        Part::Dialog(Dialog::EditSheet(id)) => view! { <EditSheetForm id /> }.into_any(),
        Part::Dialog(Dialog::OtherActions(id)) => view! { <OtherActions id /> }.into_any(),
        Part::Dialog(Dialog::FirstAid(id)) => view! { <FirstAid id /> }.into_any(),
        Part::Dialog(Dialog::Share(parcel)) => view! { <ShareOffer parcel /> }.into_any(),
        Part::Dialog(Dialog::StatBlock(who)) => view! { <StatBlock who /> }.into_any(),
        Part::Dialog(Dialog::PickMonsters(on_pick)) => view! { <MonsterPicker on_pick /> }.into_any(),
        Part::Attacks(id) => view! { <AttackPanel id /> }.into_any(),

        Part::Screen(Route::Dice) => view! { <DiceScreen /> }.into_any(),
        Part::Dialog(Dialog::Tray) => view! { <TrayDialog /> }.into_any(),
        Part::Dialog(Dialog::Rule(name)) => view! { <RuleDialog name /> }.into_any(),
        Part::Dialog(Dialog::Table(name)) => view! { <TableDialog name /> }.into_any(),
        Part::Dock => view! { <Dock /> }.into_any(),
        Part::Board => view! { <FightBoard /> }.into_any(),
        Part::EncounterMap(id) => view! { <EncounterMap id /> }.into_any(),
        _ => draw_saves_or_links(part),
    }
}

/// A frame apart, so that a tap meanwhile waits for one at most.
async fn warm_up() {
    let chores: [fn(); 3] =
        [|| _ = d4::reference::book(), || _ = d4::rules::bestiary::all(), || _ = calendar::short(0)];
    for chore in chores {
        time::painted().await;
        chore();
    }
}

fn draw_solo(part: Part) -> AnyView {
    match part {
        Part::Screen(Route::Solo(path)) => view! { <Solo path /> }.into_any(),
        _ => draw_play(part),
    }
}

fn draw_desk(part: Part) -> AnyView {
    match part {
        Part::Screen(
            route @ (Route::Tables
            | Route::NewTable
            | Route::OwnTable(_)
            | Route::EditTable(_)
            | Route::PrintedTable(_)
            | Route::CopyTable(_)),
        ) => view! { <TablesReference route /> }.into_any(),
        Part::Screen(Route::Rules(slug)) => view! { <RulesScreen slug /> }.into_any(),
        Part::Dialog(Dialog::Search) => view! { <Search /> }.into_any(),
        Part::Screen(Route::Print(slug)) => view! { <PrintScreen slug /> }.into_any(),
        Part::Paper => view! { <Paper /> }.into_any(),
        Part::Screen(Route::Settings) => view! { <Settings /> }.into_any(),
        Part::Dialog(Dialog::Backup) => view! { <BackupDialog /> }.into_any(),
        Part::Dialog(Dialog::OpenLink) => view! { <LinkReader /> }.into_any(),
        Part::SharedThings(code) => view! { <SharedThings code /> }.into_any(),
        Part::Screen(Route::Bestiary) => view! { <Bestiary /> }.into_any(),
        Part::Screen(Route::Encounters) => view! { <Encounters /> }.into_any(),
        Part::Screen(Route::Monster(id)) => view! { <MonsterPage id /> }.into_any(),
        Part::Screen(Route::Adventures) => view! { <Adventures /> }.into_any(),
        Part::Screen(Route::Adventure) => view! { <RunAdventure id=d4::adventure::ONE_SHOT /> }.into_any(),
        Part::Screen(Route::RunAdventure(id)) => view! { <RunAdventure id /> }.into_any(),
        Part::Screen(Route::WriteAdventure(id)) => view! { <WriteAdventure id /> }.into_any(),
        Part::FightScene => view! { <SceneInTracker /> }.into_any(),
        Part::Screen(Route::Journal) => view! { <JournalScreen /> }.into_any(),
        Part::Screen(Route::People) => view! { <PeopleScreen /> }.into_any(),
        Part::Screen(Route::Party) => view! { <PartyScreen /> }.into_any(),
        _ => draw_play(part),
    }
}

fn draw_live(part: Part) -> AnyView {
    match part {
        Part::Screen(Route::Table(code)) => view! { <TableScreen code /> }.into_any(),
        Part::Dialog(Dialog::CallForCheck) => view! { <CallForCheck /> }.into_any(),
        Part::Dialog(Dialog::ReadToTable) => view! { <ReadToTable /> }.into_any(),
        Part::AskThePhones(wanted) => view! { <AskThePhones wanted /> }.into_any(),
        Part::TableBar => view! { <TableBar /> }.into_any(),
        Part::SecretRolls => view! { <SecretRolls /> }.into_any(),
        _ => draw_saves_or_links(part),
    }
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(live, wasm_split_path = ::leptos::wasm_split, fallible))]
fn live() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_live)
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(saves, wasm_split_path = ::leptos::wasm_split, fallible))]
fn saves() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_saves)
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(links, wasm_split_path = ::leptos::wasm_split, fallible))]
fn links() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_links)
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible))]
fn play() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_play)
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(desk, wasm_split_path = ::leptos::wasm_split, fallible))]
fn desk() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_desk)
}

#[cfg_attr(split, leptos::wasm_split::wasm_split(solo, wasm_split_path = ::leptos::wasm_split, fallible))]
fn solo() -> Result<DrawPart, SplitLoaderError> {
    Ok(draw_solo)
}

/// The macro makes each function `async`. Plain `trunk serve` does not split, and there they stay as written.
async fn fetch(download: Download) -> Option<DrawPart> {
    #[cfg(not(split))]
    let (saves, links, play, desk) = (async || saves(), async || links(), async || play(), async || desk());
    #[cfg(not(split))]
    let (solo, live) = (async || solo(), async || live());
    match download {
        Download::Solo => solo().await.ok(),
        Download::Live => live().await.ok(),
        Download::Saves => saves().await.ok(),
        Download::Links => links().await.ok(),
        Download::Play => play().await.ok(),
        Download::Desk => desk().await.ok(),
    }
}
