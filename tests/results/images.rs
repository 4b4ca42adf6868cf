//! Images go under the type that their bytes have, or not at all.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use tool_core::{Content, ImageType};

use crate::{PNG_SIGNATURE, call, image, refused, sent};

/// The header of an image in each form, with its media type.
fn headers(width: u16, height: u16) -> [(&'static str, Vec<u8>); 6] {
    let little = [width.to_le_bytes(), height.to_le_bytes()].concat();
    let ihdr = [u32::from(width).to_be_bytes(), u32::from(height).to_be_bytes()].concat();
    let frame = [height.to_be_bytes(), width.to_be_bytes()].concat();
    let last_column = u32::from(width) - 1;
    let last_row = u32::from(height) - 1;
    let lossless = (last_column | last_row << 14).to_le_bytes();
    let canvas = [&last_column.to_le_bytes()[..3], &last_row.to_le_bytes()[..3]].concat();
    let header = |start: &[u8], size: &[u8]| [start, size].concat();
    [
        ("image/png", header(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &ihdr)),
        ("image/gif", header(b"GIF89a", &little)),
        ("image/jpeg", header(b"\xff\xd8\xff\xc4\0\x04\xff\xc0\xff\xff\xc2\0\x11\x08", &frame)),
        ("image/webp", header(b"RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a", &little)),
        ("image/webp", header(b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f", &lossless)),
        ("image/webp", header(b"RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0", &canvas)),
    ]
}

#[test]
fn the_type_comes_from_the_bytes() {
    for (media_type, bytes) in headers(8000, 8000) {
        let data = BASE64_STANDARD.encode(&bytes);
        let source = json!({"type": "base64", "media_type": media_type, "data": data});
        assert_eq!(sent(&call(), Content::image(&bytes))[0]["source"], source);
        assert_eq!(sent(&call(), Content::Image(ImageType::Png, data))[0]["source"], source);
    }
}

#[test]
fn bytes_that_are_no_image_give_an_error() {
    for bytes in ["<!DOCTYPE html>", "<svg/>", "RIFF0000WAVE", "BM"] {
        assert_eq!(
            refused(&call(), Content::image(bytes)),
            "the tool's image is not PNG, JPEG, GIF or WebP"
        );
    }
    assert_eq!(refused(&call(), Content::image([])), "the tool's image is empty");
}

#[test]
fn an_image_goes_as_plain_base64_or_not_at_all() {
    let labelled = |data: &str| Content::Image(ImageType::Png, data.into());
    assert_eq!(sent(&call(), labelled("iVBORw\r\n0KGgo=\n")), sent(&call(), image()));
    for data in ["iVBORw0KGgo", "data:image/png;base64,iVBORw0KGgo=", "shot.png", "a=Gk"] {
        assert_eq!(refused(&call(), labelled(data)), "the tool's image is not in Base64");
    }
}

#[test]
fn an_image_is_at_most_ten_megabytes_in_base64() {
    let mut bytes = PNG_SIGNATURE.to_vec();
    bytes.resize((10 << 20) / 4 * 3, 0);
    sent(&call(), Content::image(&bytes));
    bytes.push(0);
    assert_eq!(
        refused(&call(), Content::image(&bytes)),
        "the tool's image is over 10 MB in Base64"
    );
}

#[test]
fn no_side_is_over_8000_pixels() {
    for (width, height) in [(8001, 20), (20, 8001)] {
        for (media_type, bytes) in headers(width, height) {
            let error = refused(&call(), Content::image(bytes));
            assert!(
                error.contains(&format!("{width} by {height} pixels")),
                "{media_type}: {error}"
            );
        }
    }
}
