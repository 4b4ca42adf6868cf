//! Markdown links whose target is a Rust path, which means nothing to the model.

use super::{line_end, move_back, slice};
use crate::hash_ignoring_case;

/// The longest link text or target that is looked for, so that stray brackets cost little.
const LONGEST: usize = 300;

/// A pass over one text.
pub(super) struct Links {
    read: usize,
    written: usize,
    /// The hashes of the labels that a line such as `[label]: crate::MAX` defines. The text
    /// moves while it is cleaned, so they cannot be borrowed from it.
    labels: [u64; 256],
    label_count: usize,
}

impl Links {
    pub(super) const fn remove(text: &mut [u8]) -> usize {
        let mut links = Links { read: 0, written: 0, labels: [0; 256], label_count: 0 };
        if !has_path_separator(text) {
            return text.len();
        }
        links.gather_labels(text);
        let mut is_fenced = false;
        while links.read < text.len() {
            let end = line_end(text, links.read);
            let next = if end < text.len() { end + 1 } else { end };
            let line = slice(text, links.read, end);
            let is_fence = is_fence(line);
            is_fenced ^= is_fence;
            if is_fenced || is_fence {
                links.keep(text, next);
            } else if matches!(defined_label(line), Some(label) if links.is_label(label)) {
                links.read = next;
            } else {
                links.rewrite_line(text);
            }
        }
        links.written
    }

    const fn gather_labels(&mut self, text: &[u8]) {
        let mut start = 0;
        while start < text.len() && self.label_count < self.labels.len() {
            let end = line_end(text, start);
            if let Some(label) = defined_label(slice(text, start, end)) {
                self.labels[self.label_count] = hash_ignoring_case(label);
                self.label_count += 1;
            }
            start = end + 1;
        }
    }

    const fn is_label(&self, label: &[u8]) -> bool {
        let wanted = hash_ignoring_case(label);
        let mut index = 0;
        while index < self.label_count && self.labels[index] != wanted {
            index += 1;
        }
        index < self.label_count
    }

    /// Goes on past the next line feed that is outside a link.
    const fn rewrite_line(&mut self, text: &mut [u8]) {
        let end = text.len();
        let mut at = self.read;
        while at < end && text[at] != b'\n' {
            at = match text[at] {
                b'\\' if at + 1 < end && text[at + 1] == b'[' => at + 2,
                b'`' => after_code(text, at),
                b'[' => self.rewrite_link(text, at),
                _ => at + 1,
            };
        }
        self.keep(text, if at < end { at + 1 } else { end });
    }

    /// Returns where to look next.
    const fn rewrite_link(&mut self, text: &mut [u8], open: usize) -> usize {
        let Some(close) = closing(text, open, b']') else { return open + 1 };
        let target_close = match text.split_at(close + 1).1 {
            [b'(', ..] => closing(text, close + 1, b')'),
            [b'[', ..] => closing(text, close + 1, b']'),
            _ => None,
        };
        let words = slice(text, open + 1, close);
        // `items[start::step]` is an index.
        let follows_a_name = open > self.read && is_in_a_name(text[open - 1]);
        let is_ours = match target_close {
            Some(last) if text[last] == b')' => is_path(slice(text, close + 2, last)),
            Some(last) if last > close + 2 => self.is_reference(slice(text, close + 2, last)),
            _ => !follows_a_name && self.is_reference(words),
        };
        let after = match target_close {
            Some(last) => last + 1,
            None => close + 1,
        };
        if is_ours {
            self.keep(text, open);
            self.read = open + 1;
            self.keep(text, close);
            self.read = after;
        }
        after
    }

    const fn is_reference(&self, label: &[u8]) -> bool {
        is_path(label) || self.is_label(label)
    }

    const fn keep(&mut self, text: &mut [u8], end: usize) {
        self.written = move_back(text, self.read, end, self.written);
        self.read = end;
    }
}

const fn has_path_separator(mut text: &[u8]) -> bool {
    while let [byte, rest @ ..] = text {
        if *byte == b':' && matches!(rest, [b':', ..]) {
            return true;
        }
        text = rest;
    }
    false
}

const fn is_fence(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
}

/// The label of a line such as `[label]: crate::MAX`.
const fn defined_label(line: &[u8]) -> Option<&[u8]> {
    let line @ [b'[', ..] = line.trim_ascii() else { return None };
    let Some(close) = closing(line, 0, b']') else { return None };
    match line.split_at(close + 1).1 {
        [b':', target @ ..] if is_path(target.trim_ascii()) => Some(slice(line, 1, close)),
        _ => None,
    }
}

/// Where the bracket at `open` is closed.
const fn closing(text: &[u8], open: usize, close: u8) -> Option<usize> {
    let mut depth = 0;
    let mut at = open;
    while at < text.len() && at < open + LONGEST {
        depth += (text[at] == text[open]) as usize;
        depth -= (text[at] == close) as usize;
        if depth == 0 {
            return Some(at);
        }
        at += 1;
    }
    None
}

/// The end of the code span that starts at `start`, or of its backticks if the line closes none.
const fn after_code(text: &[u8], start: usize) -> usize {
    let opened = after_backticks(text, start);
    let mut at = opened;
    while at < text.len() && text[at] != b'\n' {
        let after = after_backticks(text, at);
        if after - at == opened - start {
            return after;
        }
        at = if after > at { after } else { at + 1 };
    }
    opened
}

const fn after_backticks(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && text[at] == b'`' {
        at += 1;
    }
    at
}

/// Whether this is a path as rustdoc takes it, such as `` `Self::new()` `` or `macro@crate::Tool`.
const fn is_path(target: &[u8]) -> bool {
    let path = match target {
        [b'`', path @ .., b'`'] => path,
        path => path,
    };
    let mut is_hexadecimal = true;
    let mut has_digit = false;
    let mut rest = path;
    while let [byte, after @ ..] = rest {
        match byte {
            b':' | b'@' | b'<' | b'>' | b'(' | b')' | b'!' | b'#' => {}
            _ if is_in_a_name(*byte) => {
                is_hexadecimal &= byte.is_ascii_hexdigit();
                has_digit |= byte.is_ascii_digit();
            }
            _ => return false,
        }
        rest = after;
    }
    // As in `[fe80::abcd]`.
    let is_address = is_hexadecimal && has_digit;
    !is_address && has_path_separator(path) && !matches!(path, [b'0'..=b'9', ..] | [.., b':'])
}

const fn is_in_a_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}
