//! The tray's keys. They only write in the box, so what is rolled is always what it says.

use d4::dice::Formula;
use d4::rules::check::STANDARD_DIFFICULTY;
use d4::rules::limits::{MOST_POINTS, MOST_SHIFT, MOST_STAT};
use leptos::prelude::*;

use super::{Stage, Tray};
use crate::kit::{Button, Die, Show, Stepper};
use crate::widgets::RollButton;

const POOL: [u32; 7] = [4, 6, 8, 10, 12, 20, 100];

/// The terms of a d4 check.
#[derive(Clone, Copy, PartialEq)]
struct TrayCheck {
    stat: i32,
    difficulty: i32,
    modifier: i32,
}

impl Default for TrayCheck {
    /// The stat is what 2d4 makes most often.
    fn default() -> Self {
        Self { stat: 5, difficulty: STANDARD_DIFFICULTY, modifier: 0 }
    }
}

impl TrayCheck {
    /// The check in the box, if the steppers can show it.
    fn in_box(tray: Tray) -> Option<Self> {
        let (dice, stat) = tray.notation()?.d4_check()?;
        let check = Self { stat: stat.try_into().ok()?, difficulty: dice.count.try_into().ok()?, modifier: dice.plus };
        let fits = check.difficulty <= MOST_SHIFT && (-MOST_SHIFT..=MOST_SHIFT).contains(&check.modifier);
        (fits && (0..=MOST_STAT).contains(&check.stat)).then_some(check)
    }

    fn written(self) -> String {
        format!("{} vs {}", Formula::d4(self.difficulty as u32, self.modifier), self.stat)
    }
}

/// One to five d4, each rolled at a tap. In a check they are its Difficulty.
#[component]
pub fn D4Keys(tray: Tray) -> impl IntoView {
    let check = Memo::new(move |_| TrayCheck::in_box(tray));
    let key = move |count: u32| {
        let dice = move || Formula::d4(count, check.get().map_or(tray.carried(), |check| check.modifier)).to_string();
        let versus = move || check.get().map(|check| format!(" vs {}", check.stat)).unwrap_or_default();
        let roll = move || {
            tray.write(dice() + &versus(), tray.carried());
            tray.roll();
        };
        view! {
            <RollButton on_press=roll>
                <Die sides=4 face=count.to_string() />
                <span class="unseen">"Roll "</span>
                <small>{dice}</small>
                <span class="unseen">{versus}</span>
            </RollButton>
        }
    };
    view! { <div class="tray-d4">{(1..=5).map(key).collect_view()}</div> }
}

/// The other dice and the modifier, or the terms of a check. Its children fill the last corner.
#[component]
pub fn Pad(tray: Tray, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let check = Memo::new(move |_| TrayCheck::in_box(tray));
    let is_check = Memo::new(move |_| check.read().is_some());
    let toggle = move || tray.replace(if is_check.get() { String::new() } else { TrayCheck::default().written() });
    let modifier =
        move || tray.notation().map_or(0, |pool| pool.modifier().clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    let set_modifier =
        move |to: i32| tray.write(tray.notation().unwrap_or_default().with_modifier(to.into()).to_string(), to);
    view! {
        <div class="tray-pad" class:checking=is_check>
            <Show when=move || is_check.get() fallback=move || view! { <PoolKeys tray /> }>
                <CheckSteppers tray check />
            </Show>
            <Button class="tray-check" pressed=is_check on_press=toggle>
                "d4 check"
            </Button>
            <Show when=move || !is_check.get()>
                <Stepper
                    label="Modifier"
                    value=Signal::derive(modifier)
                    range=-MOST_POINTS..=MOST_POINTS
                    on_change=set_modifier
                />
            </Show>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn PoolKeys(tray: Tray) -> impl IntoView {
    let add = move |sides| {
        // After a roll, the first die tapped starts a new pool.
        let (pool, carried) =
            (tray.notation().filter(|_| tray.stage() != Stage::Rolled).unwrap_or_default(), tray.carried());
        let pool = if carried == 0 { pool } else { pool.with_modifier(carried.into()) };
        tray.write(pool.with_die(sides).to_string(), carried);
    };
    let key = move |sides: u32| {
        view! {
            <Button repeats=true on_press=move || add(sides)>
                <Die sides face=sides.to_string() />
                <span class="unseen">{format!("Add a d{sides}")}</span>
            </Button>
        }
    };
    POOL.into_iter().map(key).collect_view()
}

#[component]
fn CheckSteppers(tray: Tray, check: Memo<Option<TrayCheck>>) -> impl IntoView {
    let stepper = move |label: &'static str, least: i32, most: i32, term: fn(&mut TrayCheck) -> &mut i32| {
        let value = Signal::derive(move || *term(&mut check.get().unwrap_or_default()));
        let set = move |to| {
            let mut check = check.get().unwrap_or_default();
            *term(&mut check) = to;
            tray.replace(check.written());
        };
        view! { <Stepper label value range=least..=most on_change=set /> }
    };
    [
        stepper("Stat", 0, MOST_STAT, |check| &mut check.stat),
        stepper("Difficulty", 0, MOST_SHIFT, |check| &mut check.difficulty),
        stepper("Modifier", -MOST_SHIFT, MOST_SHIFT, |check| &mut check.modifier),
    ]
}
