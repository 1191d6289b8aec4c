//! The story so far, a few sentences to a scene, for the ending to tell.

use std::sync::Arc;

use super::Outing;
use super::episode::Ploy;
use crate::adventure::Foes;
use crate::rules::creature::Creature;
use crate::rules::fact::Fact;
use crate::rules::side::Side;
use crate::words;

impl Outing {
    pub(super) fn record(&mut self, sentence: &str) {
        let title = if self.place == 0 { "Setting Out" } else { self.episode.title() };
        match self.tale.last_mut().filter(|(scene, _)| scene == title) {
            Some((_, so_far)) => *so_far = format!("{so_far} {sentence}"),
            None => self.tale.push((title.into(), sentence.into())),
        }
    }

    /// Once its consequence has befallen. `passed` is `None` if nothing was rolled.
    pub(super) fn record_attempt(&mut self, ploy: &Ploy, passed: Option<bool>) {
        let wound = self.events.iter().find_map(|event| match &event.fact {
            Fact::Damaged(damage) if event.is_about(self.hero().id) => Some(damage.amount),
            _ => None,
        });
        let foes = ploy.consequence(passed != Some(false)).foes.as_deref();
        let (verb, upshot) = match (passed, wound, foes) {
            (None, ..) => ("chose", String::new()),
            (Some(true), _, None) if self.beat.map.is_some() => ("managed", ", and were spared a fight".into()),
            (Some(true), ..) => ("managed", String::new()),
            (_, Some(wound), _) => ("tried", format!(", and took {wound} damage")),
            (_, _, Some(foes)) if foes.surprised == Some(Side::Party) => ("tried", ", and were ambushed".into()),
            (_, _, Some(_)) => ("tried", ", and it came to blows".into()),
            _ => ("tried", ", and made a fool of yourself".into()),
        };
        let (initial, rest) = ploy.label.split_at(1);
        let you = if std::ptr::eq(self.beat, self.episode) { "You" } else { "Then you" };
        self.record(&format!("{you} {verb} to {}{rest}{upshot}.", initial.to_lowercase()));
    }

    /// "2 Geese and the Mime".
    pub(super) fn named(&self, foes: &Foes) -> String {
        let named = |(monster, count): (&Arc<Creature>, u32)| match (count, monster.called()) {
            (1, name) => format!("the {name}"),
            // Of those who come in numbers, the rest take an s.
            (_, "Goose") => format!("{count} Geese"),
            (_, name) => words::count(count, name),
        };
        words::list(&self.line_up(foes).map(named).collect::<Vec<_>>())
    }

    /// Those who began this scene's fight.
    pub(super) fn opposition(&self) -> String {
        self.trouble.and_then(|trouble| trouble.foes.as_deref()).map(|foes| self.named(foes)).unwrap_or_default()
    }
}
