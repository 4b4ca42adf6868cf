//! Dates and times, after RFC 3339.

use super::cursor::Cursor;

const MINUTES_PER_DAY: i32 = 24 * 60;

impl Cursor<'_> {
    pub(super) const fn date(&mut self) -> bool {
        if let (4, Some(year)) = self.decimal()
            && self.eat(b'-')
            && let (2, Some(month @ 1..=12)) = self.decimal()
            && self.eat(b'-')
            && let (2, Some(day @ 1..)) = self.decimal()
        {
            return day <= days_in_month(year, month);
        }
        false
    }

    pub(super) const fn date_time(&mut self, has_offset: bool) -> bool {
        self.date() && self.eat_either_case(b'T') && self.time(has_offset)
    }

    pub(super) const fn time(&mut self, has_offset: bool) -> bool {
        let Some(minutes) = self.hour_and_minute() else { return false };
        let (true, (2, Some(second @ 0..=60))) = (self.eat(b':'), self.decimal()) else {
            return false;
        };
        if self.eat(b'.') && self.decimal().0 == 0 {
            return false;
        }
        // A leap second ends the UTC day. With no offset, that could be any minute.
        if !has_offset {
            return true;
        }
        let Some(offset) = self.offset() else { return false };
        second < 60 || (minutes - offset + 1) % MINUTES_PER_DAY == 0
    }

    /// Minutes ahead of UTC.
    const fn offset(&mut self) -> Option<i32> {
        if self.eat_either_case(b'Z') {
            Some(0)
        } else if self.eat(b'+') {
            self.hour_and_minute()
        } else if self.eat(b'-')
            && let Some(minutes) = self.hour_and_minute()
        {
            Some(-minutes)
        } else {
            None
        }
    }

    /// Minutes since midnight.
    const fn hour_and_minute(&mut self) -> Option<i32> {
        match (self.decimal(), self.eat(b':'), self.decimal()) {
            ((2, Some(hour @ 0..24)), true, (2, Some(minute @ 0..60))) => {
                Some((hour * 60 + minute) as i32)
            }
            _ => None,
        }
    }
}

const fn days_in_month(year: u32, month: u32) -> u32 {
    match month {
        2 if year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 }) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
