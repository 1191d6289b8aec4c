//! Where adventures are kept, and how one travels.

use std::sync::LazyLock;

use super::outline::UNTITLED;
use super::paste::Tidied;
use super::{Adventure, AdventureReader};
use crate::Id;
use crate::game::World;
use crate::game::collection::{Collection, Homemade, Kept};
use crate::game::narration::Manuscript;
use crate::game::parcel::Parcel;
use crate::markdown::{self, Block, words_of};
use crate::rules::refusal::Refusal;
use crate::words::excerpt;

/// *The Cheese Comes of Age*. Games keep their place by these ids, so they never change.
pub const ONE_SHOT: Id = Id(1);
const OURS: [(Id, &str); 2] =
    [(ONE_SHOT, include_str!("ours/the-cheese-comes-of-age.md")), (Id(2), include_str!("ours/overdue.md"))];

/// Our own adventures. Each has its title on its first line.
pub fn ours() -> &'static [(Id, Manuscript)] {
    static ALL: LazyLock<Vec<(Id, Manuscript)>> = LazyLock::new(|| {
        let name = |text: &str| text.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or(UNTITLED).into();
        OURS.iter()
            .map(|&(id, text)| (id, Manuscript { name: name(text), text: text.into(), cast: Vec::new() }))
            .collect()
    });
    &ALL
}

/// One of ours, or a homemade one.
pub fn manuscript(collection: &Collection, id: Id) -> Option<&Manuscript> {
    match (ours().iter().find(|ours| ours.0 == id), collection.get(id)) {
        (Some((_, ours)), _) => Some(ours),
        (_, Some(Homemade::Adventure(homemade))) => Some(homemade),
        _ => None,
    }
}

/// The adventure that was played last, or else the newest homemade one.
pub fn at_hand(World { game, collection }: &World) -> Option<Id> {
    let played = game.adventuring.progress.iter().map(|progress| progress.place.adventure);
    collection.kept.iter().map(|kept| kept.id).chain(played).rfind(|&id| manuscript(collection, id).is_some())
}

impl AdventureReader {
    /// In our adventures a Goblin is always ours, whatever has been made at home.
    pub fn of(collection: &Collection, id: Id) -> Self {
        match manuscript(collection, id) {
            _ if ours().iter().any(|ours| ours.0 == id) => Self::default(),
            written => Self::new(&collection.kept, written.map_or(&[], |written| &written.cast)),
        }
    }
}

impl Adventure {
    pub fn open(collection: &Collection, id: Id) -> Result<Self, Refusal> {
        AdventureReader::of(collection, id).read(&manuscript(collection, id).ok_or(Refusal::Gone("adventure"))?.text)
    }
}

/// A homemade adventure, with the homemade things that it names and the tables that those call.
pub fn parcel(collection: &Collection, id: Id) -> Result<Parcel, Refusal> {
    let Some(Homemade::Adventure(written)) = collection.get(id) else { return Err(Refusal::Gone("adventure")) };
    let mut reader = AdventureReader::of(collection, id);
    let uses = reader.read(&written.text)?.uses;
    let adventure = Kept { id, thing: Homemade::Adventure(Manuscript { cast: reader.cast(), ..written.clone() }) };
    let things = super::once_each(uses.iter().flat_map(|kept| collection.with_its_calls(kept.id)));
    Ok(Parcel {
        homemade: [adventure].into_iter().chain(things.iter().map(|kept| Kept::clone(kept))).collect(),
        ..Parcel::default()
    })
}

/// The text of a file as an adventure. A note that has no title in it is called what its file is.
pub fn from_file(file_name: &str, text: &str) -> Result<Manuscript, Refusal> {
    if text.contains('\0') || ["PK\u{3}", "%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start)) {
        return Err(Refusal::because(
            "That is not a text file. Open it, copy its words, and paste them into a new adventure.",
        ));
    }
    // It is what a browser reads in place of bytes that it cannot decode.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Refusal::because(
            "Some of its letters cannot be read, as it is not in UTF-8. Save it again as UTF-8, or paste its words in.",
        ));
    }
    if text.trim().is_empty() {
        return Err(Refusal::because("That file is empty."));
    }
    let (mut reader, text) = (AdventureReader::default(), text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    let plain = reader.read(&text)?;
    let title = file_name.rsplit_once('.').map_or(file_name, |(title, _)| title);
    let with_property = text
        .strip_prefix("---\n")
        .map_or(format!("---\ntitle: {title}\n---\n{text}"), |rest| format!("---\ntitle: {title}\n{rest}"));
    let with_heading = (!text.starts_with("---")).then(|| format!("# {title}\n\n{text}"));
    for titled in with_heading.into_iter().chain([with_property]).filter(|_| plain.title == UNTITLED) {
        match reader.read(&titled) {
            Ok(read)
                if read.title != UNTITLED
                    && read.opening == plain.opening
                    && read.scenes.len() == plain.scenes.len() =>
            {
                return Ok(Manuscript { name: read.title, text: titled.into(), cast: Vec::new() });
            }
            _ => {}
        }
    }
    Ok(Manuscript { name: plain.title, text: text.into(), cast: Vec::new() })
}

/// A copy to change, under a title that tells it from the original.
pub fn own_version(ours: &Manuscript) -> Manuscript {
    let name = format!("{} (my version)", ours.name);
    Manuscript { text: ours.text.replacen(&ours.name, &name, 1).into(), name, cast: Vec::new() }
}

/// The start of the first paragraph, for a list. Only the top of the text is read.
pub fn blurb(text: &str) -> String {
    const LONGEST: usize = 160;
    let top: String = text.chars().take(2_000).collect();
    let first = markdown::read(&Tidied::of(&top).text).into_iter().find_map(|(_, block)| match block {
        Block::Paragraph(spans) => Some(words_of(&spans)),
        _ => None,
    });
    excerpt(&first.unwrap_or_default(), LONGEST)
}
