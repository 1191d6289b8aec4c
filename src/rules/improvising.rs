//! Tables for an AAID who has just been asked what the innkeeper is called. They are ours, not the rulebook's.

use crate::dice::Dice;

pub const TREASURE: &str = "Treasure";

/// The tables of one column, each with its name.
pub(super) const TABLES: [(&str, &[&str; 20]); 4] =
    [("Quirks", &QUIRKS), ("Rumours", &RUMOURS), (TREASURE, &TREASURES), ("Tavern Names", &TAVERNS)];

/// A name and a trade, which are rolled apart.
pub(super) const NAMES: [[&str; 2]; 20] = [
    ["Aldous Crumb", "goose lawyer"],
    ["Bettany Sludge", "unlicensed hermit"],
    ["Cornelius Thrupp", "assistant to the village idiot"],
    ["Dorcas Pell", "dungeon inspector"],
    ["Eustace Gribble", "second-hand coffin dealer"],
    ["Fern Ogglesby", "retired chosen one"],
    ["Gervase Nubb", "town crier (emotional)"],
    ["Hester Brack", "leech sommelier"],
    ["Ignatius Bung", "rat relocation officer"],
    ["Jemima Stoat", "prophet of things that just happened"],
    ["Kenneth Dreadmoor", "evil overlord, between realms"],
    ["Lavinia Spleen", "poison taster, first day"],
    ["Mortimer Flan", "ferryman, landlocked"],
    ["Nell Tuppence", "mysterious stranger, by the hour"],
    ["Osbert Wick", "trap resetter"],
    ["Prudence Hazard", "cartographer, mostly guessing"],
    ["Quentin Mulch", "turnip sculptor"],
    ["Rosamund Clag", "blacksmith, afraid of loud noises"],
    ["Septimus Gout", "last of the line, by request"],
    ["Winifred Thud", "three gnomes in a coat"],
];

const QUIRKS: [&str; 20] = [
    "Whispers everything except secrets.",
    "Is holding a hen for somebody, and has been since spring.",
    "Finishes your sentences, wrongly.",
    "Is quite sure that you have met, and has not forgiven you.",
    "Sighs, and writes your name in a small book.",
    "Is eating something different every time you look.",
    "Says “allegedly” after their own name.",
    "Gives directions only by things that have burned down.",
    "Has a glass eye, in addition.",
    "Haggles in the wrong direction.",
    "Narrates their own exits.",
    "Is under a curse, and will not be outdone by yours.",
    "Addresses all remarks to the shortest person present.",
    "Used to be a frog. Misses it.",
    "Laughs about four seconds late.",
    "Has one anecdote, and can reach it from any subject.",
    "Is obviously in disguise, as someone who looks just like them.",
    "Agrees with whoever spoke last, violently.",
    "Keeps measuring you by eye. Has a cousin in coffins.",
    "Is completely normal. The party will never trust them.",
];

const RUMOURS: [&str; 20] = [
    "The mayor has been replaced by a mimic, and the roads have never been better.",
    "The dragon is dead. Its subscriptions are not.",
    "The old well grants wishes, but only other people's.",
    "The goblins have formed a committee, so we have about two years.",
    "The haunted mill is not haunted. The ghost is furious about it.",
    "A wizard is paying well for left boots, and asks no questions. You should.",
    "The bottomless pit has been downgraded to “very deep”.",
    "The king's long-lost heir was lost on purpose.",
    "Somebody has been breaking into the crypt and tidying.",
    "The geese have a list.",
    "The troll under the bridge is only subletting.",
    "There is gold in the hills. It is somebody's, and she counts it.",
    "The prophecy had a misprint. We are looking for the Chosen Nun.",
    "The forest is eleven feet nearer than it was on Tuesday.",
    "The last party to enter the tomb came out rich, and a different height.",
    "The thieves' guild is hiring. They already have your details.",
    "The cheese in the abbey cellar has begun to take confession.",
    "The necromancer only wants enough people for a quiz team.",
    "The new innkeeper waters the ale with something stronger.",
    "A band of dangerous idiots is headed this way. The description is very like you.",
];

/// A price in brackets is what the thing is worth when it is given to someone.
const TREASURES: [&str; 20] = [
    "1d4 GP",
    "3d4 GP",
    "10d4 GP",
    "[Weapons]",
    "[Upper Armor]",
    "[Equipment]",
    "Healing Potion",
    "Crown of a very small kingdom, or a napkin ring (12 GP)",
    "Treasure map to this exact spot (1 GP)",
    "Ring of Visibility (6 GP)",
    "Portrait whose eyes avoid you (8 GP)",
    "Genie's lamp, with a forwarding address (10 GP)",
    "Jeweled goblet, engraved “Runner-Up” (20 GP)",
    "Deed to the inside of a cave, but not the entrance (4 GP)",
    "Saint's finger bone, one of forty (5 GP)",
    "Scabbard of a legendary sword (16 GP)",
    "Ruby the size of an egg, warm, ticking (40 GP)",
    "Bag of Holding Slightly Less (2 GP)",
    "Note from the previous adventurers: “Ha”",
    "Roll twice",
];

const TAVERNS: [&str; 20] = [
    "The Adequate Arms",
    "The Goose and Hostage",
    "The King's Other Head",
    "The Second-Last Resort",
    "The Mimic (Under New Management)",
    "The Slug and Deadline",
    "The Unattended Cauldron",
    "The Limping Pony",
    "The Dark Corner (All Tables)",
    "The Three Legs",
    "The Bard and Gag",
    "The Pointy End",
    "The Regrettable Oyster",
    "The Wizard's Excuse",
    "The Leaky Paladin",
    "The Rat and Larger Rat",
    "The Inn Conclusive",
    "The Former Stables",
    "The Quest and Receipt",
    "Doreen's",
];

/// These are rolled behind the scenes, so nobody is asked for real dice.
fn any<T: Copy>(rows: &[T; 20], dice: &mut dyn Dice) -> T {
    rows[(dice.draw() % 20) as usize]
}

/// One row's first name, and another's surname.
pub fn name(dice: &mut dyn Dice) -> String {
    let mut halves = || any(&NAMES, dice)[0].split_once(' ').unwrap_or_default();
    format!("{} {}", halves().0, halves().1)
}

/// A trade, a quirk and a rumour, as a note about someone.
pub fn gossip(dice: &mut dyn Dice) -> String {
    let (initial, trade) = any(&NAMES, dice)[1].split_at(1);
    format!("{}{trade}. {}\nHas heard: {}", initial.to_uppercase(), any(&QUIRKS, dice), any(&RUMOURS, dice))
}
