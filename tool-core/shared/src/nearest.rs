//! "Did you mean": edit distance, cheap enough for const evaluation.

/// The name closest to `given`, if one is close enough to be what was meant.
pub const fn nearest<'a>(given: &[u8], mut names: &[&'a str]) -> Option<&'a str> {
    // Bit `i` of `places[byte]` is set where letter `i` of the given name is `byte`.
    let mut places = [0u64; 256];
    let (mut rest, mut len) = (given, 0);
    while let [byte, after @ ..] = rest {
        if !is_separator(*byte) {
            if len == 64 {
                return None;
            }
            places[byte.to_ascii_lowercase() as usize] |= 1 << len;
            places[byte.to_ascii_uppercase() as usize] |= 1 << len;
            len += 1;
        }
        rest = after;
    }
    let (mut best, mut least) = (None, len / 3 + 2 - (len < 3) as usize);
    while let ([name, others @ ..], 1..) = (names, len) {
        let distance = distance(&places, len, name.as_bytes());
        if distance < least {
            (best, least) = (Some(*name), distance);
        }
        names = others;
    }
    best
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b'_' | b'-' | b' ')
}

/// Myers' bit-parallel Levenshtein distance, blind to case and separators.
const fn distance(places: &[u64; 256], len: usize, mut name: &[u8]) -> usize {
    let (mut rises, mut falls, mut distance, last) = (u64::MAX, 0, len, 1 << (len - 1));
    while let [byte, rest @ ..] = name {
        name = rest;
        if is_separator(*byte) {
            continue;
        }
        let matches = places[*byte as usize] | falls;
        let level = (((matches & rises) as u128 + rises as u128) as u64 ^ rises) | matches;
        let (up, down) = (falls | !(level | rises), level & rises);
        distance = distance + (up & last != 0) as usize - (down & last != 0) as usize;
        (rises, falls) = (down << 1 | !(level | up << 1 | 1), level & (up << 1 | 1));
    }
    distance
}

#[test]
fn finds_what_was_meant() {
    let names = ["celsius", "fahrenheit", "max_lines", "id"];
    for (given, meant) in [
        ("celcius", Some("celsius")),
        ("Farenhiet", Some("fahrenheit")),
        ("maxLines", Some("max_lines")),
        ("ID", Some("id")),
        ("kelvin", None),
        ("x", None),
        ("", None),
    ] {
        assert_eq!(nearest(given.as_bytes(), &names), meant, "{given}");
    }
}
