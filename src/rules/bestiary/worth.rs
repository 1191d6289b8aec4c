//! Written by `scripts/calibrate`.

/// The EXP of each monster, in the order of the blocks.
#[rustfmt::skip]
pub(super) static WORTH: &[u32] = &[
    10, // Lunch-Bound Chicken
    20, // Regular-Sized Rat
    40, // Goblin Intern
    55, // Vegetarian Vampire Bat
    40, // Ambitious Turnip
    70, // Goblin
    50, // Goblin Archer
    75, // Skeleton
    70, // Goose
    70, // Morning Zombie
    80, // Fungus Who Wants to Chat
    65, // Passive-Aggressive Adder
    120, // Apologetic Bandit
    110, // Hedge Wizard
    120, // Goblin Middle Manager
    130, // Spider of Concern
    120, // Mime
    170, // Orc
    150, // Werepoodle
    150, // Unconvincing Mimic
    170, // Gelatinous Tetrahedron
    180, // Heckling Harpy
    110, // Previous Tenant
    280, // Apprentice Pyromancer
    190, // Unlicensed Dentist
    230, // Knight Who Peaked Early
    280, // Bearowl
    300, // Nearsighted Gorgon
    390, // Toll Troll
    500, // Lost Minotaur
    370, // Extremely Mature Cheese
    500, // Auditor
    750, // Hydra by Committee
    800, // Semi-Retired Lich
    1550, // Dragon
];
