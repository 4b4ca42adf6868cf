//! A float in decimal digits. The standard library's formatting does not run in a `const fn`.

/// `digits` times ten to the `exponent`.
pub(super) struct Decimal {
    pub(super) digits: u128,
    pub(super) exponent: i32,
}

/// The digits that are worked with, far more than the 17 that a float can need.
const PRECISION: u32 = 32;

impl Decimal {
    /// The decimal with the fewest digits that is nearer to `value` than to any other float.
    /// `value` is finite and above zero.
    pub(super) const fn shortest(value: f64) -> Decimal {
        let fraction = value.to_bits() as u128 & ((1 << 52) - 1);
        let biased = (value.to_bits() >> 52) as i32;
        let mantissa = if biased == 0 { fraction } else { fraction | 1 << 52 };
        let twos = if biased == 0 { -1074 } else { biased - 1075 };
        let exact = Decimal { digits: mantissa, exponent: 0 }.times_two_to_the(twos);
        let half_gap = exact.digits / mantissa / 2;
        let mut dropped = PRECISION;
        loop {
            let unit = 10u128.pow(dropped);
            let digits = (exact.digits + unit / 2) / unit;
            if (digits * unit).abs_diff(exact.digits) < half_gap {
                return Decimal { digits, exponent: exact.exponent + dropped as i32 };
            }
            dropped -= 1;
        }
    }

    const fn times_two_to_the(mut self, mut twos: i32) -> Decimal {
        const LEAST: u128 = 10u128.pow(PRECISION - 1);
        loop {
            if self.digits < LEAST {
                self.digits *= 10;
                self.exponent -= 1;
            } else if self.digits >= 10 * LEAST {
                self.digits /= 10;
                self.exponent += 1;
            } else if twos == 0 {
                return self;
            } else {
                self.digits = if twos > 0 { self.digits * 2 } else { self.digits / 2 };
                twos -= twos.signum();
            }
        }
    }
}
