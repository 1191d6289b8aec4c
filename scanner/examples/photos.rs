//! Counts how many made-up photos the scanner reads, for `scripts/bench scanner`.

#[path = "../tests/photos/mod.rs"]
mod photos;

use photos::{FAULTS, Fault, photo};

const TRIES: u64 = 10;

fn main() {
    for length in [250, 700] {
        for (fault, codes) in FAULTS.map(|fault| (fault, 1)).into_iter().chain([(Fault::None, 3)]) {
            let read = (0..TRIES).filter(|&seed| photo(seed, length, codes, fault).is_read()).count();
            println!("{codes} × {length} characters, fault {fault:?}: {read} of {TRIES}");
        }
    }
}
