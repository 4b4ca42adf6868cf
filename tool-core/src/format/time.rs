//! Dates and times, after RFC 3339.

use super::cursor::{Cursor, Decimal};

const MINUTES_PER_DAY: i32 = 24 * 60;

impl Cursor<'_> {
    pub(super) const fn date(&mut self) -> bool {
        if let Decimal { digits: 4, value: year } = self.decimal()
            && self.eat(b'-')
            && let Decimal { digits: 2, value: month @ 1..=12 } = self.decimal()
            && self.eat(b'-')
            && let Decimal { digits: 2, value: day @ 1.. } = self.decimal()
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
        if !self.eat(b':') {
            return false;
        }
        let Decimal { digits: 2, value: second @ 0..=60 } = self.decimal() else { return false };
        if self.eat(b'.') && self.decimal().digits == 0 {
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
        if let Decimal { digits: 2, value: hour @ 0..24 } = self.decimal()
            && self.eat(b':')
            && let Decimal { digits: 2, value: minute @ 0..60 } = self.decimal()
        {
            return Some((hour * 60 + minute) as i32);
        }
        None
    }
}

const fn days_in_month(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
