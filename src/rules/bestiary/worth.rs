//! Written by `scripts/calibrate`.

/// The EXP of each monster, in the order of the blocks.
#[rustfmt::skip]
pub(super) static WORTH: &[u32] = &[
    10, // Lunch-Bound Chicken
    15, // Regular-Sized Rat
    40, // Goblin Intern
    55, // Vegetarian Vampire Bat
    35, // Ambitious Turnip
    70, // Goblin
    65, // Goblin Archer
    80, // Skeleton
    70, // Goose
    75, // Morning Zombie
    70, // Fungus Who Wants to Chat
    60, // Passive-Aggressive Adder
    130, // Apologetic Bandit
    190, // Hedge Wizard
    130, // Goblin Middle Manager
    130, // Spider of Concern
    130, // Mime
    180, // Orc
    150, // Werepoodle
    170, // Unconvincing Mimic
    180, // Gelatinous Tetrahedron
    190, // Heckling Harpy
    120, // Previous Tenant
    390, // Apprentice Pyromancer
    190, // Unlicensed Dentist
    240, // Knight Who Peaked Early
    290, // Bearowl
    260, // Nearsighted Gorgon
    390, // Toll Troll
    550, // Lost Minotaur
    280, // Extremely Mature Cheese
    550, // Auditor
    750, // Hydra by Committee
    1250, // Semi-Retired Lich
    4450, // Dragon
];
