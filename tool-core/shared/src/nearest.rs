//! "Did you mean": edit distance, cheap enough for const evaluation.

/// One bit for each letter of the given name.
type Bits = u64;

/// The name closest to `given`, if one is close enough to be what was meant.
pub const fn nearest<'a>(given: &[u8], mut names: &[&'a str]) -> Option<&'a str> {
    let Some(given) = Letters::of(given) else { return None };
    let mut best = None;
    let mut distance_to_beat = given.most_edits() + 1;
    while let [name, others @ ..] = names {
        let distance = given.distance(name.as_bytes());
        if distance < distance_to_beat {
            best = Some(*name);
            distance_to_beat = distance;
        }
        names = others;
    }
    best
}

/// A name's letters, without their case and the separators between them.
struct Letters {
    /// Bit `i` of `places[byte]` is set where letter `i` is `byte`.
    places: [Bits; 256],
    len: usize,
}

impl Letters {
    /// `None` for a name with no letters, or with more than there are bits.
    const fn of(mut name: &[u8]) -> Option<Letters> {
        let mut places = [0; 256];
        let mut len = 0;
        while let [byte, rest @ ..] = name {
            name = rest;
            if is_separator(*byte) {
                continue;
            }
            if len == Bits::BITS as usize {
                return None;
            }
            places[byte.to_ascii_lowercase() as usize] |= 1 << len;
            places[byte.to_ascii_uppercase() as usize] |= 1 << len;
            len += 1;
        }
        if len == 0 { None } else { Some(Letters { places, len }) }
    }

    /// One edit makes `x` any other short name, so those must match.
    const fn most_edits(&self) -> usize {
        if self.len < 3 { 0 } else { self.len / 3 + 1 }
    }

    /// The Levenshtein distance, by Myers' bit-parallel method. It keeps one column of the usual
    /// table, as the rows at which the distance rises by one and those at which it falls by one.
    const fn distance(&self, mut name: &[u8]) -> usize {
        let last_row: Bits = 1 << (self.len - 1);
        let mut rises = Bits::MAX;
        let mut falls = 0;
        let mut distance = self.len;
        while let [byte, rest @ ..] = name {
            name = rest;
            if is_separator(*byte) {
                continue;
            }
            let matches = self.places[*byte as usize] | falls;
            // `wrapping_add` would be a call, which const evaluation counts against its limit.
            let carried = ((matches & rises) as u128 + rises as u128) as Bits;
            let same_as_diagonal = (carried ^ rises) | matches;
            let above_previous = falls | !(same_as_diagonal | rises);
            let below_previous = same_as_diagonal & rises;
            distance += (above_previous & last_row != 0) as usize;
            distance -= (below_previous & last_row != 0) as usize;

            // In the top row, each column is one above the previous.
            let above_shifted = above_previous << 1 | 1;
            rises = below_previous << 1 | !(same_as_diagonal | above_shifted);
            falls = same_as_diagonal & above_shifted;
        }
        distance
    }
}

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b'_' | b'-' | b' ')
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
