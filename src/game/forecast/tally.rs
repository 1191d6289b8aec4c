//! How a run of fights came out.

use super::STALEMATE_ROUNDS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub fights: u32,
    pub won: u32,
    pub stalemates: u32,
    /// Fights in which at least one of the party died.
    pub funerals: u32,
    /// Each member of the party, and the fights that they died in.
    pub deaths: Vec<(String, u32)>,
    /// Decided fights by length, from one round up. The round under way counts as the first.
    pub lengths: Vec<u32>,
    /// What all the decided fights would take at the table, at the [`PACE`](super::PACE).
    pub seconds: u64,
}

/// A fight's difficulty, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Outlook {
    Easy,
    Fair,
    Deadly,
    Hopeless,
    Stalemate,
}

impl Outlook {
    pub const fn about(self) -> &'static str {
        match self {
            Self::Easy => "Hardly worth putting the drinks down.",
            Self::Fair => "They should win. Somebody may not be there to see it.",
            Self::Deadly => "Have spare characters ready.",
            Self::Hopeless => "Ask what they would like on the headstones.",
            Self::Stalemate => "Nobody can finish this. They will have to talk.",
        }
    }
}

impl Tally {
    pub(super) fn new(party: Vec<(String, u32)>) -> Self {
        let lengths = vec![0; STALEMATE_ROUNDS as usize];
        Self { fights: 0, won: 0, stalemates: 0, funerals: 0, deaths: party, lengths, seconds: 0 }
    }

    pub fn lost(&self) -> u32 {
        self.fights - self.won - self.stalemates
    }

    /// The share of all fights that `count` is.
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.fights.max(1))
    }

    /// How far off any share may be, 19 times in 20. It is widest for an even chance, and that width is given.
    pub fn margin(&self) -> f64 {
        1.96 * (0.25 / f64::from(self.fights.max(1))).sqrt()
    }

    /// The rounds within which this percentage of the decided fights were over.
    pub fn rounds(&self, percent: u32) -> u32 {
        let wanted = ((self.fights - self.stalemates) * percent).div_ceil(100);
        let (mut rounds, mut over) = (0, 0);
        while over < wanted {
            over += self.lengths[rounds];
            rounds += 1;
        }
        rounds as u32
    }

    /// How long the average decided fight takes at the table. Past a quarter of an hour, it is to the nearest 5.
    pub fn minutes(&self) -> u32 {
        let seconds = (self.seconds / u64::from((self.fights - self.stalemates).max(1))) as u32;
        let step = if seconds > 15 * 60 { 5 } else { 1 };
        ((seconds + step * 30) / (step * 60) * step).max(1)
    }

    /// 1 when nobody is at risk. A fight is not easy if it costs a life, and not winning counts twice as much.
    pub(super) fn comfort(&self) -> f64 {
        1.0 - self.share(self.funerals.max(2 * (self.fights - self.won)))
    }

    pub fn outlook(&self) -> Outlook {
        match self.won * 100 / self.fights.max(1) {
            _ if self.stalemates * 2 > self.fights => Outlook::Stalemate,
            _ if self.comfort() >= 0.95 => Outlook::Easy,
            80.. => Outlook::Fair,
            25.. => Outlook::Deadly,
            _ => Outlook::Hopeless,
        }
    }
}
