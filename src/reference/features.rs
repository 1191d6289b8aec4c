//! What the app itself can do, so that search can lead there.

/// A screen that search can open. The page knows its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppScreen {
    Characters,
    Codes,
    Dice,
    Fight,
    Spells,
    Monsters,
    Adventures,
    Solo,
    Tables,
    Rules,
    Journal,
    People,
    Party,
    Log,
    Print,
    Settings,
    LiveTable,
}

pub(super) struct Feature {
    pub name: &'static str,
    /// Other names, with commas between.
    pub also: &'static str,
    pub screen: AppScreen,
    pub about: &'static str,
}

const fn feature(name: &'static str, screen: AppScreen, also: &'static str, about: &'static str) -> Feature {
    Feature { name, also, screen, about }
}

pub(super) const FEATURES: &[Feature] = &[
    feature(
        "Play alone",
        AppScreen::Solo,
        "solo, single player, quest of the day, hall of the fallen, tombstone",
        "Send one hero on a short quest, with the app as the AAID.",
    ),
    feature(
        "Characters",
        AppScreen::Characters,
        "roster, party, character sheet, graveyard",
        "Roll a character or a whole party, and open their sheets.",
    ),
    feature(
        "Portrait",
        AppScreen::Characters,
        "face, picture, avatar, new portrait",
        "Tap the portrait on a sheet for another. A homemade monster picks its face on its own page.",
    ),
    feature(
        "Sound and vibration",
        AppScreen::Settings,
        "audio, mute, noise, buzz, haptics",
        "Both are off until you tick them under This device.",
    ),
    feature(
        "Share",
        AppScreen::Characters,
        "link, QR code, scan, send, share a character",
        "Tap Share on a sheet, a monster or a table for a link or a QR code.",
    ),
    feature(
        "Everyone's codes",
        AppScreen::Codes,
        "merge copies, update a player's phone, take characters home",
        "A QR code for each player. Scanning it merges their copy with yours.",
    ),
    feature(
        "Player rolls",
        AppScreen::Fight,
        "they hit, they missed, own dice",
        "In the tracker, take a player's word for an attack that they rolled themselves.",
    ),
    feature(
        "Dice tray",
        AppScreen::Dice,
        "dice, roll dice, dice roller, odds, probability, notation, favourites",
        "Roll any dice, and see their exact odds.",
    ),
    feature(
        "Fight tracker",
        AppScreen::Fight,
        "tracker, combat tracker, initiative tracker, start a fight, run a fight",
        "Keep the turn order, attack, and hand out the spoils.",
    ),
    feature(
        "Maps",
        AppScreen::Fight,
        "map, battle map, grid, tokens, ruler, fog of war, map editor, dungeon generator",
        "Tap Add a map in the tracker or on an encounter, then choose, paint or print one.",
    ),
    feature(
        "Players' display",
        AppScreen::Fight,
        "second screen, TV, projector",
        "Open it from the tracker, to show the fight without its secrets.",
    ),
    feature("Spellbook", AppScreen::Spells, "spell list", "Read any spell's card, or cast it."),
    feature(
        "Monsters and encounters",
        AppScreen::Monsters,
        "encounter, forecast, new monster, custom monster",
        "Browse the bestiary, make your own, and see how a fight would go.",
    ),
    feature(
        "Adventures",
        AppScreen::Adventures,
        "one-shot, scenario, module, new adventure, write an adventure, Markdown, booklet",
        "Run a ready-made adventure, or paste in your own.",
    ),
    feature(
        "Tables",
        AppScreen::Tables,
        "random table, new table, custom table, paste a table",
        "Roll on a printed table, or paste in your own.",
    ),
    feature("Rules", AppScreen::Rules, "rulebook, manual, reference", "The whole game, with our rulings."),
    feature(
        "Journal",
        AppScreen::Journal,
        "campaign, recap, session notes, diary, Markdown",
        "Your notes on each session, beside a recap that writes itself.",
    ),
    feature(
        "People",
        AppScreen::People,
        "NPC, non-player character, ally, hireling, improvise someone",
        "Everyone the party has met, and a new one in a tap.",
    ),
    feature(
        "Purse and stash",
        AppScreen::Party,
        "party purse, party stash, party gold, shared loot, treasury",
        "What the party owns together.",
    ),
    feature(
        "Players",
        AppScreen::Party,
        "player's name, sit out, sitting out, absent, attendance",
        "Who plays whom, and who is away this session.",
    ),
    feature("Log", AppScreen::Log, "history", "Everything that has happened in this game."),
    feature(
        "Undo",
        AppScreen::Log,
        "redo, take back, mistake, revert",
        "Undo and Redo are at the top of every screen. The log shows what was undone.",
    ),
    feature(
        "Print",
        AppScreen::Print,
        "printout, printer, PDF, paper, print a character sheet, blank sheet, spell cards, AAID screen",
        "Sheets, pregens, cards and the AAID's screen, on paper or as a PDF.",
    ),
    feature("Settings", AppScreen::Settings, "options, preferences", "Games, backups, house rules and the theme."),
    feature(
        "Backup",
        AppScreen::Settings,
        "export, import, restore, download, save, save a game, load a game",
        "Export everything as one file, or import one. Play is saved on this device as you go.",
    ),
    feature(
        "Games",
        AppScreen::Settings,
        "new game, switch game, delete a game, new campaign",
        "Start another game, or go back to an earlier one.",
    ),
    feature(
        "Live table",
        AppScreen::LiveTable,
        "multiplayer, online, join, host, invite, phones, sync, remote, relay",
        "Play one game on every phone, in this room or over the internet.",
    ),
    feature(
        "House rules",
        AppScreen::Settings,
        "homebrew, variants, optional rules, preset, convention",
        "Change how this game treats armor, damage, EXP, mishaps and real dice.",
    ),
    feature(
        "Offline",
        AppScreen::Settings,
        "install, home screen, no internet, no signal",
        "Once the top bar says “Ready offline”, the app needs no network.",
    ),
    feature(
        "Theme",
        AppScreen::Settings,
        "dark mode, light mode, night mode, colors",
        "Light, dark, or as the system is.",
    ),
];
