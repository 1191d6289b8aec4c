//! Written by `scripts/calibrate`.

/// The EXP of each monster, in the order of the blocks.
pub(super) static WORTH: &[u32] = &[
    15, 25, 45, 40, 50, 75, 60, 90, 80, 90, 70, 100, 120, 110, 120, 160, 130, 190, 160, 180, 220, 200, 150, 200, 200,
    260, 330, 350, 500, 650, 500, 700, 1000, 1200, 3000,
];
