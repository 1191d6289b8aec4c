//! The party at a glance, and the graveyard.

use d4::game::{Game, Roster};
use d4::rules::creature::Creature;
use d4::rules::skill::Skill;

use crate::ui::kit::*;
use crate::ui::{app, between, later, sheet};

pub fn view(game: &Game) -> El {
    let (party, dead) = (game.party(), game.graveyard());
    let shown = gradually(party.len().max(dead.len()));
    let cards = |name: &'static str, list: &[&Creature]| {
        el("ul.roster").label(name).with(list.iter().take(shown).map(|who| card(who)))
    };
    stack([
        (party.len() > 1).then(between::party_actions).into(),
        cards("Characters", &party),
        row([action(Icon::SHARE, "Share the party", later::share_party).class("quiet")]).only_if(party.len() > 1),
        (!dead.is_empty()).then(|| stack([el("h2").child("Graveyard"), cards("Graveyard", &dead)])).into(),
    ])
}

fn card(who: &Creature) -> El {
    let (id, name) = (who.id, who.called());
    let title = link(&sheet::path(id), el("b").text(name))
        .class("card-name")
        .child(el("small").child(format!(" {}", who.billing())));
    let head = el(".card-head").with([
        title,
        icon_button(Icon::COPY, &format!("Duplicate {name}"), move || app::send(Roster::Duplicate(id))),
        icon_button(Icon::DELETE, &format!("Delete {name}"), move || app::send(Roster::Delete(id))),
    ]);
    let card = el("li.panel card").key(id.0).child(head);
    if who.is_dead() {
        return card.class("grave").with([hint(&sheet::epitaph(who)), super::replacement()]);
    }
    let tags = row([
        tag("Caster").only_if(who.has(Skill::MagicCasting)),
        tag("Level up!").class("good").only_if(who.levels_owed() > 0),
    ])
    .with(who.statuses.iter().map(|status| tag(&status.labelled()).class("bad")));
    card.with([sheet::bars(who), tags])
}
