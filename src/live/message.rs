//! What is inside the seals. Every message starts with a line that names the app's version, in every version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SeatView;
use super::permit::is_writing;
use super::visit::Postmark;
use crate::Id;
use crate::dice::Answer;
use crate::game::Command;
use crate::rules::creature::Creature;

/// Both ends run the same rules, so they must have the same release.
pub const APP_VERSION: &str = env!("CARGO_PKG_VERSION");
/// In bytes, sealed.
pub const LARGEST_MESSAGE: usize = 128_000;
/// In bytes, unpacked.
pub(super) const LARGEST_VIEW: usize = 2_000_000;
const LONGEST_VERSION: usize = 40;

/// What a phone can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// To play a character whom nobody else is playing.
    PlayAs(Id),
    RollCharacter,
    /// To play a character from the phone's own game.
    Bring(Box<Creature>),
    BeDisplay,
    /// To give up the character, or stop being the display.
    StandUp,
    Send {
        command: Box<Command>,
        /// The turn that the player was looking at.
        turn: Id,
        /// The field, if this is a keystroke.
        typed_in: Option<u32>,
    },
    /// `after` is how many answers the roll had had, so that this one cannot fall on the next question.
    Answer {
        roll: Id,
        after: usize,
        answer: Option<Answer>,
    },
    Abandon(Id),
    /// To undo this entry of the log.
    TakeBack(Id),
    /// To make the check that the AAID has called for.
    Heed(Id),
}

impl Wish {
    /// The command, if it only writes on a sheet.
    pub(super) fn writing(&self) -> Option<&Command> {
        if let Self::Send { command, .. } = self { Some(&**command).filter(|it| is_writing(it)) } else { None }
    }

    pub(super) fn can_wait(&self) -> bool {
        self.writing().is_some()
            || matches!(self, Self::Send { command, .. } if matches!(**command, Command::MergeCharacter(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// It wrote nothing in the log.
    Granted,
    Done {
        entry: Id,
        subject: Option<Id>,
    },
    /// For dice or a choice. Its entry will have this id.
    Waiting(Id),
    Refused(String),
}

/// Why a phone gets no view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Rebuff {
    #[error("The AAID has locked the table. You will be let in if they unlock it.")]
    Locked,
    #[error("The table is full. Ask the AAID to remove a device.")]
    Full,
    #[error("This link no longer opens the table. Ask the AAID for the new one.")]
    OldLink,
    #[error("The AAID has another game open just now.")]
    OtherGame,
    #[error("The AAID has removed this device from the table.")]
    Removed,
    #[error("The AAID has closed the table.")]
    Closed,
    #[error("The AAID has d4 Table {0}, and this device has {APP_VERSION}. Go online and update the older one.")]
    Version(String),
}

impl Rebuff {
    /// Whether there is no use in asking again.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::OldLink | Self::Removed | Self::Closed)
    }
}

/// From a phone. With no wish, it is a heartbeat.
#[derive(Serialize, Deserialize)]
pub(super) struct Letter {
    pub stamp: Postmark,
    pub ticket: Id,
    /// The bulletin that brought the view that the phone has.
    pub has: Option<Postmark>,
    /// With its number. It is sent again until a view says that it has been handled.
    pub wish: Option<(u64, Wish)>,
}

/// From the AAID.
#[derive(Serialize, Deserialize)]
pub(super) struct Bulletin {
    pub stamp: Postmark,
    /// The phone's visit, so that nothing from before a reload is believed after it.
    pub visit: u32,
    pub gist: Gist,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Gist {
    /// A [`Dispatch`] follows, deflated with the one of this bulletin as its dictionary, so that only the news takes room.
    After(Option<Postmark>),
    /// Nothing has changed since this bulletin.
    Still(Option<Postmark>),
    Rebuff(Rebuff),
}

/// The reply travels with the view, so a phone never sees one without the other.
#[derive(Serialize, Deserialize)]
pub(super) struct Dispatch {
    pub view: SeatView,
    /// The number of the phone's last wish to have been handled, and what came of it.
    pub handled: Option<(u64, Reply)>,
}

pub(super) enum Unreadable {
    Version(String),
    Nonsense,
}

pub(super) fn write(head: &impl Serialize, tail: &[u8]) -> Vec<u8> {
    [APP_VERSION.as_bytes(), crate::save::json::write(head).get().as_bytes(), tail].join(&b'\n')
}

pub(super) fn read<T: DeserializeOwned>(plain: &[u8]) -> Result<(T, &[u8]), Unreadable> {
    let mut parts = plain.splitn(3, |&byte| byte == b'\n');
    let mut line = || parts.next().and_then(|line| str::from_utf8(line).ok()).ok_or(Unreadable::Nonsense);
    let version = line()?;
    if version != APP_VERSION {
        return Err(Unreadable::Version(version.chars().take(LONGEST_VERSION).collect()));
    }
    let head = serde_json::from_str(line()?).map_err(|_| Unreadable::Nonsense)?;
    Ok((head, parts.next().unwrap_or_default()))
}
