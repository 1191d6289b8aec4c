//! The screens, and their addresses. An address is `#/` and then a path, so that any static host will do.

use std::fmt;

use d4::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Characters,
    NewCharacter,
    /// Everyone's QR codes.
    Codes,
    Sheet(Id),
    Dice,
    Fight,
    Spoils,
    Display,
    Spells,
    OldSchool,
    Bestiary,
    Encounters,
    /// A monster or an encounter.
    Monster(Id),
    Adventures,
    /// The one-shot.
    Adventure,
    RunAdventure(Id),
    WriteAdventure(Id),
    /// Playing alone. Its own download reads the rest of the path, which may be empty.
    Solo(String),
    Tables,
    NewTable,
    OwnTable(Id),
    EditTable(Id),
    /// By its slug.
    PrintedTable(String),
    /// A new table that starts as the printed one with this slug.
    CopyTable(String),
    /// A chapter or an article, by its slug, or the contents.
    Rules(Option<String>),
    Journal,
    People,
    Party,
    Log,
    /// A printout, by its slug.
    Print(Option<String>),
    Settings,
    /// The live table, with the code of an invitation to one.
    Table(Option<String>),
    /// The code of a link.
    Shared(String),
}

impl Route {
    /// An address that means nothing leads to the characters.
    pub fn at(path: &str) -> Self {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let (slug, id) = ((!rest.is_empty()).then(|| rest.to_owned()), rest.parse::<Id>());
        match (first, rest) {
            ("characters", "new") => Self::NewCharacter,
            ("characters", "codes") => Self::Codes,
            ("characters", _) if slug.is_some() => Self::Sheet(id.unwrap_or_default()),
            ("dice", _) => Self::Dice,
            ("fight", "end") => Self::Spoils,
            ("fight", _) => Self::Fight,
            ("display", _) => Self::Display,
            ("spells", "old-school") => Self::OldSchool,
            ("spells", _) => Self::Spells,
            ("monsters", "") => Self::Bestiary,
            ("monsters", "encounters") => Self::Encounters,
            ("monsters", _) => Self::Monster(id.unwrap_or_default()),
            ("adventure", _) => Self::Adventure,
            ("adventures", _) => match rest.strip_suffix("/edit").map(str::parse) {
                Some(Ok(id)) => Self::WriteAdventure(id),
                _ => id.map_or(Self::Adventures, Self::RunAdventure),
            },
            ("solo", _) => Self::Solo(rest.into()),
            ("tables", "") => Self::Tables,
            ("tables", "new") => Self::NewTable,
            ("tables", _) => match (id, rest.strip_suffix("/edit")) {
                (Ok(id), _) => Self::OwnTable(id),
                (_, Some(table)) => table.parse().map_or_else(|_| Self::CopyTable(table.into()), Self::EditTable),
                _ => Self::PrintedTable(rest.into()),
            },
            ("rules", _) => Self::Rules(slug),
            ("campaign", "people") => Self::People,
            ("campaign", "party") => Self::Party,
            ("campaign", _) => Self::Journal,
            ("log", _) => Self::Log,
            ("print", _) => Self::Print(slug),
            ("settings", _) => Self::Settings,
            ("table", _) => Self::Table(slug),
            ("s", _) => Self::Shared(rest.into()),
            _ => Self::Characters,
        }
    }

    pub fn href(&self) -> String {
        format!("#/{self}")
    }
}

/// Its path.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Characters => write!(f, "characters"),
            Self::NewCharacter => write!(f, "characters/new"),
            Self::Codes => write!(f, "characters/codes"),
            Self::Sheet(id) => write!(f, "characters/{id}"),
            Self::Dice => write!(f, "dice"),
            Self::Fight => write!(f, "fight"),
            Self::Spoils => write!(f, "fight/end"),
            Self::Display => write!(f, "display"),
            Self::Spells => write!(f, "spells"),
            Self::OldSchool => write!(f, "spells/old-school"),
            Self::Bestiary => write!(f, "monsters"),
            Self::Encounters => write!(f, "monsters/encounters"),
            Self::Monster(id) => write!(f, "monsters/{id}"),
            Self::Adventures => write!(f, "adventures"),
            Self::Adventure => write!(f, "adventure"),
            Self::RunAdventure(id) => write!(f, "adventures/{id}"),
            Self::WriteAdventure(id) => write!(f, "adventures/{id}/edit"),
            Self::Solo(rest) if rest.is_empty() => write!(f, "solo"),
            Self::Solo(rest) => write!(f, "solo/{rest}"),
            Self::Tables => write!(f, "tables"),
            Self::NewTable => write!(f, "tables/new"),
            Self::OwnTable(id) => write!(f, "tables/{id}"),
            Self::EditTable(id) => write!(f, "tables/{id}/edit"),
            Self::PrintedTable(slug) => write!(f, "tables/{slug}"),
            Self::CopyTable(slug) => write!(f, "tables/{slug}/edit"),
            Self::Rules(None) => write!(f, "rules"),
            Self::Rules(Some(slug)) => write!(f, "rules/{slug}"),
            Self::Journal => write!(f, "campaign"),
            Self::People => write!(f, "campaign/people"),
            Self::Party => write!(f, "campaign/party"),
            Self::Log => write!(f, "log"),
            Self::Print(None) => write!(f, "print"),
            Self::Print(Some(slug)) => write!(f, "print/{slug}"),
            Self::Settings => write!(f, "settings"),
            Self::Table(None) => write!(f, "table"),
            Self::Table(Some(code)) => write!(f, "table/{code}"),
            Self::Shared(code) => write!(f, "s/{code}"),
        }
    }
}
