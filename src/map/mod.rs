//! The ground that a fight is fought on, and its geometry. It knows nothing of who stands there.
//!
//! ```
//! use d4::map::{Map, Square};
//!
//! let map: Map = "P.#..\n..#.F\n.....".parse()?;
//! let (hero, goblin): (Square, Square) = ("A1".parse()?, "E2".parse()?);
//! assert_eq!(hero.feet_to(goblin), 20);
//! assert!(!map.sees(hero, goblin));
//! # Ok::<(), d4::map::BadMap>(())
//! ```

mod atlas;
mod generate;
mod grid;
mod painting;
mod region;
mod routes;
mod sight;
mod square;
mod stock;
mod terrain;
mod text;

pub use atlas::{Atlas, Exposed, Tread};
pub use generate::{Landscape, SHORTEST_GENERATED_SIDE};
pub use grid::{LONGEST_SIDE, Map};
pub use region::Region;
pub use routes::{Gait, Routes};
pub use square::{FEET_PER_SQUARE, Square, Stride};
pub use stock::StockMap;
pub use terrain::Terrain;
pub use text::BadMap;
