//! A bot that dips into our adventures anywhere.

use std::sync::{Arc, LazyLock};

use d4::Id;
use d4::adventure::{Adventure, Meaning, Scene, ours};
use d4::game::Game;
use d4::game::narration::{Beat, Narrate};

use super::Bot;

static SCENES: LazyLock<Vec<(Id, Arc<Scene>)>> = LazyLock::new(|| {
    let scenes =
        |id| Adventure::open(&Default::default(), id).unwrap().scenes.into_iter().map(move |scene| (id, scene));
    ours().iter().flat_map(|ours| scenes(ours.0)).collect()
});

impl Bot {
    pub(super) fn narration(&mut self, game: &Game) -> Narrate {
        let (adventure, scene) = self.pick(&SCENES).unwrap();
        let (cue, who) = (self.pick(&scene.cues()).unwrap(), vec![self.anyone(game)]);
        let (mark, name) = (cue.mark, cue.words.clone());
        let beat = match &cue.meaning {
            Meaning::Check(check, _) => Beat::Check { mark, who, check: *check, takes_the_turn: true },
            Meaning::Gifts(gifts) => Beat::Give { mark, name, who, gifts: gifts.clone(), again: self.below(2) == 0 },
            // Otherwise it would end one fight and begin another, and a step is checked as part of one fight.
            Meaning::Foes(_) if !game.is_over() => {
                let onset = Box::new(scene.battles().iter().find(|battle| battle.mark == mark).unwrap().onset(4));
                Beat::Fight { onset, party: game.party().iter().map(|who| who.id).collect(), surprised: None }
            }
            Meaning::Scene(_) => Beat::StartOver,
            _ => Beat::ReadAloud(vec![name]),
        };
        Narrate(scene.bookmark(adventure), beat)
    }
}
