//! What the scanner must read, and what it must survive.

mod photos;

use photos::{FAULTS, Fault, photo};

#[test]
fn a_link_of_700_characters_is_read_through_blur_tilt_glare_and_distance() {
    for fault in FAULTS {
        let read = (0..3).filter(|&seed| photo(seed, 700, 1, fault).is_read()).count();
        assert!(read >= 2, "{read} of 3 with {fault:?}");
    }
}

#[test]
fn every_code_in_view_is_read() {
    assert!(photo(0, 250, 3, Fault::None).is_read());
}

#[test]
fn a_picture_of_any_shape_with_no_code_gives_none() {
    for (width, height) in [(0, 0), (1, 1), (1, 300), (300, 1), (39, 41), (200, 200)] {
        let noise = (0..4 * width * height).map(|place: usize| (place.wrapping_mul(2_654_435_761) >> 13) as u8);
        assert_eq!(d4_scanner::decode(width, height, &noise.collect::<Vec<_>>()), [""; 0]);
    }
    assert_eq!(d4_scanner::decode(usize::MAX, 2, &[0; 8]), [""; 0]);
}
