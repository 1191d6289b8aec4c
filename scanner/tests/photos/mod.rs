//! Seeded pictures of QR codes like the app's, as a phone's camera might take them.

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// What is wrong with a picture. Each has a little of everything besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    None,
    Blur,
    Tilt,
    Glare,
    /// Two or three pixels a module, as on a whole page at 100 dpi.
    Distance,
}

pub const FAULTS: [Fault; 5] = [Fault::None, Fault::Blur, Fault::Tilt, Fault::Glare, Fault::Distance];
const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

pub struct Photo {
    texts: Vec<String>,
    /// A byte a pixel, row by row.
    grey: Vec<u8>,
}

impl Photo {
    /// Whether the scanner reads every code in it, and nothing else.
    pub fn is_read(&self) -> bool {
        let rgba: Vec<u8> = self.grey.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect();
        let found = d4_scanner::decode(WIDTH, HEIGHT, &rgba);
        found.len() == self.texts.len() && self.texts.iter().all(|text| found.contains(text))
    }
}

fn link(random: &mut Xoshiro256PlusPlus, length: usize) -> String {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let letters = std::iter::repeat_with(|| char::from(LETTERS[random.random_range(0..LETTERS.len())]));
    "https://example.org/d4/#/s/2.".chars().chain(letters).take(length).collect()
}

/// `count` codes in a row, each of a link with `length` characters.
pub fn photo(seed: u64, length: usize, count: usize, fault: Fault) -> Photo {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let texts: Vec<String> = (0..count).map(|_| link(&mut random, length)).collect();
    let encode = |text: &String| {
        let (segments, mask) = ([QrSegment::make_bytes(text.as_bytes())], Some(Mask::new(2)));
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Medium, Version::MIN, Version::MAX, mask, true).unwrap()
    };
    let codes: Vec<QrCode> = texts.iter().map(encode).collect();
    let side = codes[0].size() as f32;

    let mut between = |least: f32, most: f32| random.random_range(least..most);
    let zoom = if fault == Fault::Distance { between(2.0, 3.0) } else { between(400.0, 500.0) / side };
    let zoom = zoom.min(WIDTH as f32 / (count as f32 * (side + 20.0)));
    let turn = if count > 1 { between(-0.1, 0.1) } else { between(-0.5, 0.5) };
    let tilt = if fault == Fault::Tilt { between(20.0, 45.0) } else { between(0.0, 8.0) }.to_radians();
    let (axis, shift) = (between(0.0, std::f32::consts::TAU), [between(-20.0, 20.0), between(-20.0, 20.0)]);
    let blur = if fault == Fault::Blur { between(1.2, 2.4) } else { between(0.4, 0.7) };
    let glare = if fault == Fault::Glare { between(0.6, 0.9) } else { between(0.0, 0.2) };
    let shine = [between(-200.0, 200.0), between(-200.0, 200.0)];

    // The camera is twice as far from the code as the code is wide.
    let (onto_axis, off_axis, (lean, upright)) = (axis.sin_cos(), (turn - axis).sin_cos(), tilt.sin_cos());
    let ink_at = |x: f32, y: f32| {
        let rotated = |[x, y]: [f32; 2], (sin, cos): (f32, f32)| [x * cos + y * sin, y * cos - x * sin];
        let [x, y] = rotated([(x - shift[0]) / zoom, (y - shift[1]) / zoom], onto_axis);
        let depth = 1.0 / (1.0 - y * lean / upright / (2.0 * side * count as f32)).max(0.01);
        let [x, y] = rotated([x * depth, y * depth / upright], off_axis);
        let (x, y) = (x + (side + 16.0) * count as f32 / 2.0, y + side / 2.0);
        let code = codes.get((x / (side + 16.0)) as usize).filter(|_| x >= 0.0);
        code.is_some_and(|code| code.get_module((x as i32 % (side as i32 + 16)) - 8, (y + 1e4) as i32 - 10_000))
    };
    let centred =
        |place: usize| ((place % WIDTH) as f32 - WIDTH as f32 / 2.0, (place / WIDTH) as f32 - HEIGHT as f32 / 2.0);
    let sample = |place| {
        let (x, y) = centred(place);
        let corners = [(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)];
        0.85 - 0.175 * corners.iter().filter(|(right, down)| ink_at(x + right, y + down)).count() as f32
    };
    let sharp: Vec<f32> = (0..WIDTH * HEIGHT).map(sample).collect();

    let expose = |(place, light): (usize, f32)| {
        let (x, y) = centred(place);
        let shine = glare * (-((x - shine[0]).powi(2) + (y - shine[1]).powi(2)) / 30_000.0).exp();
        let light = light * (0.9 + x / 8_000.0);
        (255.0 * (light + (1.0 - light) * shine + random.random_range(-0.025..0.025))) as u8
    };
    Photo { texts, grey: blurred(&blurred(&sharp, blur, 1), blur, WIDTH).into_iter().enumerate().map(expose).collect() }
}

/// A Gaussian blur along one axis, on which neighbours are `step` apart.
fn blurred(light: &[f32], sigma: f32, step: usize) -> Vec<f32> {
    let reach = (3.0 * sigma) as isize;
    let weights: Vec<f32> = (-reach..=reach).map(|by| (-(by * by) as f32 / (2.0 * sigma * sigma)).exp()).collect();
    let total: f32 = weights.iter().sum();
    let at = |place: usize, by: isize| light[place.saturating_add_signed(by * step as isize).min(light.len() - 1)];
    (0..light.len())
        .map(|place| weights.iter().zip(-reach..).map(|(weight, by)| weight * at(place, by)).sum::<f32>() / total)
        .collect()
}
