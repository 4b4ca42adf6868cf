use std::cmp::Ordering;

use tool_core_shared::limits::EXACT_INTEGERS;

/// A JSON number, compared by value: 1 equals 1.0.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Integer(i128),
    Float(f64),
}

impl Number {
    /// A bound of any numeric type, given as its two casts.
    pub const fn cast(integer: i128, float: f64) -> Number {
        if integer as f64 == float { Number::Integer(integer) } else { Number::Float(float) }
    }

    /// `0.7f32` widens to 0.699999988079071, which as a maximum refuses 0.7. This gives back the
    /// decimal, of the six digits at most that an `f32` keeps.
    pub const fn as_written(self) -> Number {
        let Number::Float(wide) = self else { return self };
        let was_f32 = wide as f32 as f64 == wide;
        let mut scale = 10.0;
        while was_f32 && (wide * scale).abs() < 1e6 {
            let short = (wide * scale).round() / scale;
            if short as f32 == wide as f32 {
                return Number::Float(short);
            }
            scale *= 10.0;
        }
        self
    }

    pub(crate) fn of(number: &serde_json::Number) -> Option<Number> {
        number.as_i128().map(Number::Integer).or_else(|| number.as_f64().map(Number::Float))
    }

    pub(crate) const fn as_f64(self) -> f64 {
        match self {
            Number::Integer(value) => value as f64,
            Number::Float(value) => value,
        }
    }

    pub(crate) const fn is_whole(self) -> bool {
        !matches!(self, Number::Float(value) if value % 1.0 != 0.0)
    }

    /// Whether every JSON reader takes this number for the same value.
    pub(crate) const fn is_portable(self) -> bool {
        self.as_f64().abs() < EXACT_INTEGERS as f64
    }

    #[inline]
    pub(crate) const fn compare(self, other: Number) -> Ordering {
        match (self, other) {
            (Number::Integer(left), Number::Integer(right)) => compare_integers(left, right),
            _ if self.as_f64() < other.as_f64() => Ordering::Less,
            _ if self.as_f64() > other.as_f64() => Ordering::Greater,
            // Equal as floats, which may have rounded the integer.
            (Number::Integer(left), Number::Float(right)) => compare_integers(left, right as i128),
            (Number::Float(left), Number::Integer(right)) => compare_integers(left as i128, right),
            (Number::Float(_), Number::Float(_)) => Ordering::Equal,
        }
    }

    pub(crate) const fn is_multiple_of(self, step: Number) -> bool {
        if let (Number::Integer(value), Number::Integer(step)) = (self, step) {
            return step != 0 && value % step == 0;
        }
        // Decimal steps such as 0.01 have no exact float, so allow for their rounding.
        let quotient = (self.as_f64() / step.as_f64()).abs();
        let fraction = quotient % 1.0;
        let slack = quotient * 4.0 * f64::EPSILON;
        fraction <= slack || 1.0 - fraction <= slack || self.as_f64() % step.as_f64() == 0.0
    }
}

#[inline]
const fn compare_integers(left: i128, right: i128) -> Ordering {
    if left < right {
        Ordering::Less
    } else if left > right {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}
