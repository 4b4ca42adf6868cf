//! What the first bytes of an image say of it.

/// The image formats that the API reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageType {
    /// `image/png`
    Png,
    /// `image/jpeg`
    Jpeg,
    /// `image/gif`
    Gif,
    /// `image/webp`
    Webp,
}

impl ImageType {
    /// The type of the image in these bytes, by their signature.
    pub fn of(bytes: &[u8]) -> Option<ImageType> {
        match bytes {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some(ImageType::Png),
            [0xff, 0xd8, 0xff, ..] => Some(ImageType::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(ImageType::Gif),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                Some(ImageType::Webp)
            }
            _ => None,
        }
    }

    /// The media type, such as `image/png`.
    pub fn media_type(self) -> &'static str {
        match self {
            ImageType::Png => "image/png",
            ImageType::Jpeg => "image/jpeg",
            ImageType::Gif => "image/gif",
            ImageType::Webp => "image/webp",
        }
    }

    pub(super) fn from_media_type(media_type: &str) -> Option<ImageType> {
        let all = [ImageType::Png, ImageType::Jpeg, ImageType::Gif, ImageType::Webp];
        all.into_iter().find(|image_type| image_type.media_type() == media_type)
    }

    /// The width and the height in pixels, if the header of an image of this type has them.
    pub(crate) fn dimensions(self, bytes: &[u8]) -> Option<[u32; 2]> {
        match self {
            ImageType::Png if bytes.get(12..16)? == b"IHDR" => {
                Some([big_endian(bytes.get(16..20)?), big_endian(bytes.get(20..24)?)])
            }
            ImageType::Png => None,
            ImageType::Gif => {
                Some([little_endian(bytes.get(6..8)?), little_endian(bytes.get(8..10)?)])
            }
            ImageType::Jpeg => jpeg_dimensions(bytes),
            ImageType::Webp => webp_dimensions(bytes),
        }
    }
}

/// Walks the segments up to the start of the frame.
fn jpeg_dimensions(bytes: &[u8]) -> Option<[u32; 2]> {
    let mut segment = bytes.get(2..)?;
    loop {
        let length = match segment {
            // Padding.
            [0xff, 0xff, ..] => 1,
            // C4, C8 and CC lie among the frame markers, and are not frames.
            [0xff, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf, ..] => {
                return Some([big_endian(segment.get(7..9)?), big_endian(segment.get(5..7)?)]);
            }
            [0xff, ..] => 2 + big_endian(segment.get(2..4)?) as usize,
            _ => return None,
        };
        segment = segment.get(length..)?;
    }
}

/// The lossy, lossless and extended forms each store the size in their own way.
fn webp_dimensions(bytes: &[u8]) -> Option<[u32; 2]> {
    const FOURTEEN_BITS: u32 = 0x3fff;
    let number = |start: usize, length: usize| bytes.get(start..start + length).map(little_endian);
    match bytes.get(12..16)? {
        b"VP8 " => Some([number(26, 2)? & FOURTEEN_BITS, number(28, 2)? & FOURTEEN_BITS]),
        b"VP8L" => {
            let bits = number(21, 4)?;
            Some([(bits & FOURTEEN_BITS) + 1, ((bits >> 14) & FOURTEEN_BITS) + 1])
        }
        b"VP8X" => Some([number(24, 3)? + 1, number(27, 3)? + 1]),
        _ => None,
    }
}

fn big_endian(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, byte| (number << 8) | u32::from(*byte))
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, byte| (number << 8) | u32::from(*byte))
}
