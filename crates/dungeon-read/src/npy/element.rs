//! The type of an array's elements, and their conversion to rooms.

use crate::chars::shorten;
use crate::number::Problem;
use crate::{Error, ErrorKind};

/// An error comes with the index of the first element that is no room.
type Converted = Result<(), (usize, Error)>;
type Convert = fn(&[u8], &mut Vec<i32>) -> Converted;

#[derive(Clone, Copy)]
pub(super) struct Element {
    pub(super) size: usize,
    big_endian: bool,
    from_little_endian: Convert,
}

impl Element {
    pub(super) fn new(descr: &str) -> Result<Self, Error> {
        macro_rules! element {
            ($type:ty) => {
                (size_of::<$type>(), |bytes, rooms| {
                    convert(bytes, rooms, <$type>::from_le_bytes, |x| x as f64)
                })
            };
        }
        let (size, from_little_endian): (usize, Convert) =
            match descr.trim_start_matches(['<', '>', '|']) {
                "i1" => element!(i8),
                "i2" => element!(i16),
                "i4" => element!(i32),
                "i8" => element!(i64),
                "u1" => element!(u8),
                "u2" => element!(u16),
                "u4" => element!(u32),
                "u8" => element!(u64),
                "f2" => (2, |bytes, rooms| convert(bytes, rooms, half_from_le_bytes, |x| x)),
                "f4" => element!(f32),
                "f8" => element!(f64),
                _ => return Err(unsupported(descr)),
            };
        Ok(Self { size, big_endian: descr.starts_with('>'), from_little_endian })
    }

    /// Sets `rooms` to the elements.
    pub(super) fn convert(self, bytes: &mut [u8], rooms: &mut Vec<i32>) -> Converted {
        if self.big_endian {
            bytes.chunks_exact_mut(self.size).for_each(<[u8]>::reverse);
        }
        (self.from_little_endian)(bytes, rooms)
    }
}

fn unsupported(descr: &str) -> Error {
    let descr = shorten(descr.as_bytes());
    let message = format!("the array's type, `{descr}`, is no integer or float of up to 64 bits");
    ErrorKind::Unsupported.error(message).with_help("save array.astype('int32') instead")
}

/// Every `i32` is exact as an `f64`, and no other integer rounds to one, so one test serves all.
fn convert<const SIZE: usize, T: Copy + std::fmt::Debug>(
    bytes: &[u8],
    rooms: &mut Vec<i32>,
    element: impl Fn([u8; SIZE]) -> T,
    float: impl Fn(T) -> f64,
) -> Converted {
    let elements = || bytes.as_chunks().0.iter().map(|&bytes| element(bytes));
    rooms.clear();
    rooms.extend(elements().map(|element| float(element) as i32));
    let mut pairs = elements().zip(&*rooms).enumerate();
    let Some((index, (element, _))) =
        pairs.find(|&(_, (element, &room))| float(element) != f64::from(room))
    else {
        return Ok(());
    };
    let problem = match float(element) {
        value if !value.is_finite() => Problem::Missing,
        value if value.fract() != 0.0 => Problem::Fraction,
        _ => Problem::TooLarge,
    };
    Err((index, problem.error(format!("{element:?}").as_bytes())))
}

fn half_from_le_bytes(bytes: [u8; 2]) -> f64 {
    let bits = u16::from_le_bytes(bytes);
    let fraction = f64::from(bits & 0x3ff);
    let size = match i32::from(bits >> 10 & 0x1f) {
        0 => fraction * 2_f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1024.0 + fraction) * 2_f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}
