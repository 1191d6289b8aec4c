//! The casting dialog: pick the spell and its targets, see the chances, and roll.

use d4::Id;
use d4::game::{Cast, Game};
use d4::rules::creature::Creature;
use d4::rules::spell::{Reach, SPELLS, Spell, retort};

use super::{luck, outcome, panel};
use crate::ui::kit::*;
use crate::ui::{app, dice};

/// More possible targets than this go in a drop-down list.
const MOST_ON_SHOW: usize = 8;

state! {
    CAST: Cast = Cast::new(Id(0), Spell::Light, &[]);
}

/// Opens at the spell that they last chose, or else the first that they know.
pub fn open_casting(who: Id) {
    let first = app::world().game.creature(who).ok().and_then(|who| who.spells.first().copied());
    open(who, CAST.read(|last| (last.who == who).then_some(last.spell)).or(first).unwrap_or(Spell::Light));
}

pub(super) fn open(who: Id, spell: Spell) {
    choose(who, spell);
    outcome::forget();
    dialog::open("Cast a spell", move || {
        app::with_creature(who, &|caster| outcome::or_form(&|| form(caster), start_over))
    });
}

fn choose(who: Id, spell: Spell) {
    let world = app::world();
    if let Ok(caster) = world.game.creature(who) {
        CAST.set(world.game.suggest_cast(caster, spell));
    }
}

/// The last target may be dead by now, or healed.
fn start_over() {
    let Cast { who, spell, .. } = CAST.get();
    choose(who, spell);
    outcome::forget();
}

#[inline(never)]
fn change(change: &dyn Fn(&mut Cast)) {
    CAST.update(change);
}

fn form(caster: &Creature) -> [El; 3] {
    let (world, mut cast) = (app::world(), CAST.get());
    let (game, spell) = (&world.game, cast.spell);
    // Friends come first for a helpful spell, and foes for the rest.
    let present =
        [spell.is_helpful(), !spell.is_helpful()].map(|friends| game.siding_with(caster.id, friends)).concat();
    // An undo or another tab may have taken away someone who is ticked.
    cast.targets.retain(|target| present.iter().any(|who| who.id == *target));
    let prospect = cast.prospect(game);
    cast.push_luck = prospect.as_ref().is_ok_and(|prospect| prospect.risk.is_some());
    let prospect = prospect.and_then(|prospect| cast.must_be_aimed(game).map(|()| prospect));

    let modes = ["One target", "Water or metal"];
    let mode = choice("Strike", &modes, cast.conducted.into(), |mode| {
        change(&|cast| {
            cast.conducted = mode == 1;
            cast.targets.truncate(1);
        })
    });
    let centered =
        checkbox("Centered on the caster", cast.centered_on_caster, || change(&|cast| cast.centered_on_caster ^= true));
    let too_far = checkbox("Out of range (wasted)", cast.out_of_range, || change(&|cast| cast.out_of_range ^= true));
    let about = el(".grow").with([panel::particulars(spell), el("p").child(dice::prose(spell.card().effect))]);
    // A blast starts with nobody ticked, so its list must be in sight.
    let is_blast = spell.reach() == Reach::Crowd && game.is_fighting(caster.id);
    let odds = |here: bool| -> El {
        prospect.as_ref().ok().filter(|_| here).map(|prospect| luck::odds(prospect, caster.unmemorized_today)).into()
    };
    let is_out_of_turn = game.is_fighting(caster.id) && game.round() > 0 && !game.is_turn_of(caster.id);
    let body = stack([
        el("").with([el("h3").text(caster.called()), panel::casts_left(caster)]),
        el("p.banner").child("It is someone else's turn, so this would be cast out of turn.").only_if(is_out_of_turn),
        spells(caster, spell, game),
        el(".spell-head").with([panel::sigil(spell), about]),
        prospect.as_ref().err().map(|refusal| el("p.banner").child(refusal.to_string())).into(),
        odds(!is_blast),
        mode.only_if(spell == Spell::LightningBolt),
        match cast.reach() {
            Reach::Caster => El::NONE,
            Reach::Crowd => crowd(&cast, game, &present),
            _ => target(&cast, &present),
        },
        odds(is_blast),
        (spell == Spell::YourFace).then(|| threat(&cast)).into(),
        centered.only_if(cast.push_luck && spell.reach() == Reach::Crowd),
        too_far.only_if(cast.reach() != Reach::Caster),
    ]);
    // In a fight, a blast with nobody ticked is nearly always a slip, and it spends the turn.
    let hits_nobody = cast.reach() == Reach::Crowd && cast.targets.is_empty() && game.is_fighting(caster.id);
    let (verb, class) = match cast.push_luck {
        true if hits_nobody => ("Push your luck at nobody", "risky"),
        false if hits_nobody => ("Cast at nobody", "quiet"),
        true => ("Push your luck", "reckless"),
        false => ("Cast", "primary"),
    };
    let reminder =
        if hits_nobody { hint("Tick who is caught in it.").class("cast-aim") } else { reminder(&cast, game) };
    let go = action(Icon::SPELL, verb, move || outcome::send(cast.clone()));
    [body.class("casting"), reminder, go.class(class).flag("aria-disabled", prospect.is_err())]
}

/// On a small screen the targets scroll out of sight, and this stays by the button.
fn reminder(cast: &Cast, game: &Game) -> El {
    let aim = match cast.targets[..] {
        [] => "nobody listed here".into(),
        [one] => game.creature(one).map_or("", Creature::called).into(),
        _ => format!("{} creatures", cast.targets.len()),
    };
    let own = if cast.targets.len() > 1 && cast.targets.contains(&cast.who) { ", the caster included" } else { "" };
    hint(&format!("At {aim}{own}")).class("cast-aim").only_if(cast.reach() != Reach::Caster)
}

fn spells(caster: &Creature, chosen: Spell, game: &Game) -> El {
    let id = caster.id;
    let known =
        caster.spells.iter().map(|&spell| button(spell.name(), move || choose(id, spell)).pressed(spell == chosen));
    let unknown: Vec<Spell> = SPELLS.results().filter(|spell| !caster.spells.contains(spell)).collect();
    let mut names = vec!["Unknown spell…"];
    names.extend(unknown.iter().map(|spell| spell.name()));
    let place = unknown.iter().position(|&spell| spell == chosen).map_or(0, |place| place + 1);
    let first = caster.spells.first().copied().unwrap_or(chosen);
    let offered = !unknown.is_empty() && !game.house.no_unmemorized_casting;
    let others = select("Unknown spell", &names, place, move |place| {
        choose(id, unknown.get(place.wrapping_sub(1)).copied().unwrap_or(first))
    });
    el(".row even spell-picks").attr("role", "group").label("Spell").with(known).child(others.only_if(offered))
}

fn listed(who: &Creature, cast: &Cast) -> String {
    match cast.spell {
        Spell::HealWounds => format!("{} ({}/{})", who.called(), who.hp, who.max_hp),
        _ if who.id == cast.who => format!("{} (caster)", who.called()),
        _ => who.called().into(),
    }
}

fn target(cast: &Cast, present: &[&Creature]) -> El {
    let names: Vec<String> = present.iter().map(|who| listed(who, cast)).collect();
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    names.push(if cast.reach() == Reach::CreatureOrObject { "Something else" } else { "Someone else" });
    let ids: Vec<Id> = present.iter().map(|who| who.id).collect();
    let chosen = ids.iter().position(|id| cast.targets.contains(id)).unwrap_or(ids.len());
    let pick = move |place: usize| {
        let world = app::world();
        change(&|cast| cast.point_at(ids.get(place).and_then(|&id| world.game.creature(id).ok())));
    };
    if present.len() > MOST_ON_SHOW {
        select("Target", &names, chosen, pick)
    } else {
        choice("Target", &names, chosen, pick)
    }
}

fn crowd(cast: &Cast, game: &Game, present: &[&Creature]) -> El {
    let chip = |who: &&Creature| {
        let id = who.id;
        let toggle = move || {
            change(&|cast| match cast.targets.iter().position(|&target| target == id) {
                Some(place) => _ = cast.targets.remove(place),
                None => cast.targets.push(id),
            })
        };
        checkbox(listed(who, cast), cast.targets.contains(&id), toggle).class("chip")
    };
    let foes: Vec<Id> = game.foes_in_view(cast.who).map(|who| who.id).collect();
    let several = foes.len() > 1;
    let all = button("All foes", move || change(&|cast| cast.targets = foes[..].into())).only_if(several);
    let legend =
        cast.spell.radius().map_or("Who is touching it?".into(), |feet| format!("Who is within {feet} ft of it?"));
    el("fieldset.field").with([el("legend").child(legend), el(".row").child(all).with(present.iter().map(chip))])
}

fn threat(cast: &Cast) -> El {
    let made = checkbox("The target has made a threat", cast.threat.is_some(), || {
        change(&|cast| cast.threat = if cast.threat.is_some() { None } else { Some("".into()) })
    });
    el("").child(made).child(cast.threat.as_ref().map(|threat| {
        stack([
            text_field("What they said", threat, |text| change(&|cast| cast.threat = Some(text.clone().into()))),
            el("p.retort").child(format!("“{}”", retort(threat))),
        ])
    }))
}
