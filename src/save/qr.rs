//! Links as QR codes.

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use super::link;
use crate::game::parcel::Parcel;

/// A denser code than this scans badly from paper. It holds 666 characters.
const DENSEST_ON_PAPER: u8 = 20;
/// For one that fills a screen, such as the live table's pairing code. It holds 997.
const DENSEST: u8 = 25;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    /// Modules along a side, the border included.
    pub size: i32,
    /// An SVG path to stroke one unit wide, with a line for each run of dark modules.
    pub path: String,
    /// It is of a parcel whose notes had to be left out.
    pub without_notes: bool,
}

impl Qr {
    /// `None` when the text is too long.
    pub fn new(text: &str) -> Option<Self> {
        Self::up_to(DENSEST, text)
    }

    fn up_to(densest: u8, text: &str) -> Option<Self> {
        // Links look like noise already, and weighing all eight masks would take most of the time.
        let segments = [QrSegment::make_bytes(text.as_bytes())];
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Medium,
            Version::MIN,
            Version::new(densest),
            Some(Mask::new(2)),
            true,
        )
        .ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            path += &format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE);
            let mut x = 0;
            while x < code.size() {
                let (start, dark) = (x, code.get_module(x, y));
                while x < code.size() && code.get_module(x, y) == dark {
                    x += 1;
                }
                path.push(if dark { 'h' } else { 'm' });
                path += &(x - start).to_string();
                path += if dark { "" } else { " 0" };
            }
        }
        Some(Self { size: code.size() + 2 * QUIET_ZONE, path, without_notes: false })
    }

    /// The code that opens a parcel in the app at `address`. To make it fit, notes are left out, or else lineages, or both.
    pub fn of(parcel: &Parcel, address: &str) -> Option<Self> {
        let code = |parcel: &Parcel| {
            let code = Self::up_to(DENSEST_ON_PAPER, &link::to(address, parcel).ok()?)?;
            Some(Self { without_notes: parcel.without_notes, ..code })
        };
        let short = || parcel.clone().without_notes();
        code(parcel)
            .or_else(|| code(&short()))
            .or_else(|| code(&parcel.clone().without_lineage()))
            .or_else(|| code(&short().without_lineage()))
    }
}
