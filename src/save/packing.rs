//! Making a link's JSON short. A character is too little for a compressor to learn from, so both ends start out knowing
//! what one looks like. The dictionary and the phrases are part of the format and never change: paper outlives releases.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::link::{BadLink, LARGEST_PARCEL};

const DICTIONARY: &[u8] = include_bytes!("link-2.dictionary");
const PHRASES: &str = include_str!("link-1.phrases");
const FIRST_PHRASE: u8 = 0x80;
/// Stands before and after a run of bytes that are not ASCII. JSON never holds it.
const ESCAPE: u8 = 0;

const BEST: i32 = 9;
/// The lowest level that still finds the long matches.
const QUICK: i32 = 4;

pub fn deflate(json: &[u8]) -> Vec<u8> {
    deflate_after(DICTIONARY, json)
}

/// Raw deflate with a preset dictionary. For a short text, a table of codes takes more room than it saves.
pub fn deflate_after(dictionary: &[u8], text: &[u8]) -> Vec<u8> {
    let [fitted, fixed] = [CompressionStrategy::Default, CompressionStrategy::Fixed]
        .map(|codes| deflate_with(BEST, codes, dictionary, text));
    std::cmp::min_by_key(fitted, fixed, Vec::len)
}

/// The same, where time matters more than the last few bytes.
pub fn deflate_quickly(dictionary: &[u8], text: &[u8]) -> Vec<u8> {
    deflate_with(QUICK, CompressionStrategy::Default, dictionary, text)
}

/// The stream as it goes on once the dictionary has been through it.
fn deflate_with(level: i32, codes: CompressionStrategy, dictionary: &[u8], json: &[u8]) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(level, 0, codes as i32));
    compress_to_output(&mut compressor, dictionary, TDEFLFlush::Sync, |_| true);
    let mut packed = Vec::new();
    compress_to_output(&mut compressor, json, TDEFLFlush::Finish, |bytes| {
        packed.extend_from_slice(bytes);
        true
    });
    packed
}

pub fn inflate(packed: &[u8]) -> Result<String, BadLink> {
    inflate_after(DICTIONARY, packed, LARGEST_PARCEL)
}

/// It gives up past `most` bytes.
pub fn inflate_after(dictionary: &[u8], mut packed: &[u8], most: usize) -> Result<String, BadLink> {
    const FIRST_ROOM: usize = 4_096;
    let (mut state, mut bytes) = (DecompressorOxide::new(), dictionary.to_vec());
    let mut end = bytes.len();
    loop {
        bytes.resize((2 * end + FIRST_ROOM).min(dictionary.len() + most), 0);
        let (status, read, written) =
            decompress(&mut state, packed, &mut bytes, end, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        (packed, end) = (&packed[read..], end + written);
        match status {
            TINFLStatus::Done => {
                return String::from_utf8(bytes[dictionary.len()..end].to_vec()).map_err(|_| BadLink::Altered);
            }
            TINFLStatus::HasMoreOutput if end < dictionary.len() + most => {}
            TINFLStatus::HasMoreOutput => return Err(BadLink::TooBig),
            _ => return Err(BadLink::Altered),
        }
    }
}

/// Version 1 swapped each phrase for one byte.
pub fn expand_phrases(packed: &[u8]) -> Result<String, BadLink> {
    let phrases: Vec<&str> = PHRASES.lines().collect();
    let (mut json, mut escaped) = (Vec::new(), false);
    for &byte in packed {
        match byte.checked_sub(FIRST_PHRASE) {
            _ if byte == ESCAPE => escaped = !escaped,
            Some(place) if !escaped => json.extend(phrases.get(usize::from(place)).ok_or(BadLink::Altered)?.bytes()),
            _ => json.push(byte),
        }
        if json.len() > LARGEST_PARCEL {
            return Err(BadLink::TooBig);
        }
    }
    String::from_utf8(json).map_err(|_| BadLink::Altered)
}
