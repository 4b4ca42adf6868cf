//! IP and socket addresses, as `std::net` parses them.

use super::cursor::{Cursor, Decimal};

impl Cursor<'_> {
    pub(super) const fn ipv4(&mut self) -> bool {
        self.octet()
            && self.eat(b'.')
            && self.octet()
            && self.eat(b'.')
            && self.octet()
            && self.eat(b'.')
            && self.octet()
    }

    /// A leading zero is refused, as it means octal to some parsers.
    const fn octet(&mut self) -> bool {
        let Decimal { digits, value } = self.decimal();
        match digits {
            1 => true,
            2 => value >= 10,
            3 => value >= 100 && value <= 255,
            _ => false,
        }
    }

    pub(super) const fn ipv6(&mut self) -> bool {
        let head = self.ipv6_groups();
        let [b':', b':', rest @ ..] = self.rest else { return head.count == 8 };
        self.rest = rest;
        !head.ends_in_ipv4 && head.count + self.ipv6_groups().count < 8
    }

    /// Reads as many groups as there are, up to eight, with single colons between them.
    const fn ipv6_groups(&mut self) -> Groups {
        let mut count = 0;
        while count < 8 {
            let before_colon = self.rest;
            if count > 0 && !self.eat(b':') {
                break;
            }
            let group = self.rest;
            if self.ipv4() {
                return Groups { count: count + 2, ends_in_ipv4: true };
            }
            if !matches!(self.rewind(group).skip_hex(), 1..=4) {
                self.rest = before_colon;
                break;
            }
            count += 1;
        }
        Groups { count, ends_in_ipv4: false }
    }

    pub(super) const fn socket_v4(&mut self) -> bool {
        self.ipv4() && self.port()
    }

    pub(super) const fn socket_v6(&mut self) -> bool {
        self.eat(b'[') && self.ipv6() && self.optional_scope() && self.eat(b']') && self.port()
    }

    const fn optional_scope(&mut self) -> bool {
        !self.eat(b'%') || self.number_up_to(u32::MAX as u64)
    }

    const fn port(&mut self) -> bool {
        self.eat(b':') && self.number_up_to(u16::MAX as u64)
    }

    const fn number_up_to(&mut self, most: u64) -> bool {
        let Decimal { digits, value } = self.decimal();
        digits > 0 && value <= most
    }
}

struct Groups {
    count: u8,
    ends_in_ipv4: bool,
}
