//! UUIDs, email addresses and URIs.

use super::cursor::{ByteSet, Cursor, alphanumeric_or};

const ALPHANUMERIC: &ByteSet = &alphanumeric_or(b"");
const ATOM: &ByteSet = &alphanumeric_or(b"!#$%&'*+-/=?^_`{|}~");
const SCHEME: &ByteSet = &alphanumeric_or(b"+-.");
const HOST: &ByteSet = &alphanumeric_or(b"-._~!$&'()*+,;=");
const USER: &ByteSet = &alphanumeric_or(b"-._~!$&'()*+,;=:");
const PATH_AND_QUERY: &ByteSet = &alphanumeric_or(b"-._~!$&'()*+,;=:@/?");

impl Cursor<'_> {
    pub(super) const fn uuid(&mut self) -> bool {
        self.skip_hex() == 8
            && self.uuid_group(4)
            && self.uuid_group(4)
            && self.uuid_group(4)
            && self.uuid_group(12)
    }

    const fn uuid_group(&mut self, len: usize) -> bool {
        self.eat(b'-') && self.skip_hex() == len
    }

    pub(super) const fn email(&mut self) -> bool {
        let local_part = if self.eat(b'"') { self.quoted_string() } else { self.dotted_atoms() };
        if !local_part || !self.eat(b'@') {
            return false;
        }
        if self.eat(b'[') { self.address_literal() } else { self.domain() }
    }

    /// What follows the opening quote of `"a b"@example.com`.
    const fn quoted_string(&mut self) -> bool {
        while let [b'\\', b' '..=b'~', rest @ ..]
        | [b' '..=b'!' | b'#'..=b'[' | b']'..=b'~', rest @ ..] = self.rest
        {
            self.rest = rest;
        }
        self.eat(b'"')
    }

    const fn dotted_atoms(&mut self) -> bool {
        while self.skip(ATOM) > 0 {
            if !self.eat(b'.') {
                return true;
            }
        }
        false
    }

    /// What follows the bracket of `name@[192.0.2.1]` or `name@[IPv6:2001:db8::1]`.
    const fn address_literal(&mut self) -> bool {
        let address = match self.rest {
            [b'I' | b'i', b'P' | b'p', b'V' | b'v', b'6', b':', rest @ ..] => {
                self.rewind(rest).ipv6()
            }
            _ => self.ipv4(),
        };
        address && self.eat(b']')
    }

    /// Labels with dots between them. A label neither starts nor ends with a hyphen.
    const fn domain(&mut self) -> bool {
        while self.skip(ALPHANUMERIC) > 0 {
            if self.eat(b'-') {
                while self.eat(b'-') {}
            } else if !self.eat(b'.') {
                return true;
            }
        }
        false
    }

    pub(super) const fn uri(&mut self) -> bool {
        let starts_with_letter = matches!(self.rest, [b'A'..=b'Z' | b'a'..=b'z', ..]);
        self.skip(SCHEME);
        if !starts_with_letter || !self.eat(b':') {
            return false;
        }
        if let [b'/', b'/', rest @ ..] = self.rest
            && !self.rewind(rest).authority()
        {
            return false;
        }
        self.skip_encoded(PATH_AND_QUERY);
        if self.eat(b'#') {
            self.skip_encoded(PATH_AND_QUERY);
        }
        true
    }

    /// `user@host:port`, of which each part may be left out.
    const fn authority(&mut self) -> bool {
        let start = self.rest;
        self.skip_encoded(USER);
        if !self.eat(b'@') {
            self.rest = start;
        }
        if !self.eat(b'[') {
            self.skip_encoded(HOST);
        } else if !self.ip_literal() {
            return false;
        }
        if self.eat(b':') {
            self.decimal();
        }
        matches!(self.rest, [] | [b'/' | b'?' | b'#', ..])
    }

    /// What follows the bracket of `[2001:db8::1]`, or of a later version's `[v7.address]`.
    const fn ip_literal(&mut self) -> bool {
        let address = if self.eat_either_case(b'v') {
            self.skip_hex() > 0 && self.eat(b'.') && self.skip(USER) > 0
        } else {
            self.ipv6()
        };
        address && self.eat(b']')
    }

    /// Skips the bytes in `set` and any that are percent-encoded.
    const fn skip_encoded(&mut self, set: &ByteSet) {
        self.skip(set);
        while let [b'%', high, low, rest @ ..] = self.rest
            && high.is_ascii_hexdigit()
            && low.is_ascii_hexdigit()
        {
            self.rewind(rest).skip(set);
        }
    }
}
