//! Bytes to text.

use std::borrow::Cow;

use super::{Error, Place};
use crate::wording::refusals;

/// The most bytes that [`decode`] accepts: 256 MiB.
pub const MAX_INPUT: usize = 256 << 20;

/// The text that `bytes` hold, without a byte order mark. UTF-8 is borrowed, not copied.
///
/// With the feature `encodings` this also reads UTF-16 with a byte order mark, and legacy encodings
/// such as CP949, as a web browser would on a Korean site. Bytes that are no character become U+FFFD.
///
/// # Errors
/// If there are more than [`MAX_INPUT`] bytes, or the text has a NUL, as binary files do.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_INPUT {
        return Err(refusals::too_large());
    }
    let text = decode_lossy(bytes);
    // This scan is vectorised, and `find` is not.
    let has_nul = text.bytes().fold(u8::MAX, u8::min) == 0;
    match has_nul.then(|| text.find('\0')).flatten() {
        Some(at) => Err(refusals::not_text(Place::of(&text, at..at))),
        None => Ok(text),
    }
}

/// As [`decode`], for bytes that must be shown or compiled whatever they are.
#[cfg(feature = "encodings")]
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    if let Ok(text) = str::from_utf8(bytes) {
        return text.strip_prefix('\u{FEFF}').unwrap_or(text).into();
    }
    // The detector is slow on all but leading ASCII, so it sees only this much after that.
    const SAMPLE_BYTES: usize = 64 << 10;
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// As [`decode`], for bytes that must be shown or compiled whatever they are.
#[cfg(not(feature = "encodings"))]
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes))
}
