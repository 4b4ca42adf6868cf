//! Whether serde took the untagged variant that the checker did, or a later one that fits as well.
//!
//! Each arm that serde passes over ends in one error, so a count of them names the arm that it
//! took. An enum inside an arm adds errors of its own. There the count settles nothing, and what
//! matters is whether serde could have taken an arm whose constraint the value breaks.

use super::{Misread, Noted, OTHER_VARIANT, Search, near_miss_of, refused};
use crate::check::{self, FaultKind, Mode, UnionNote};
use crate::codec::experiment::Dropped;
use crate::codec::refusal::Refusal;
use crate::json::{ErrorKind, kind};
use crate::shape::Shape;

impl<'a> Search<'a, '_> {
    pub(super) fn check_variant(&mut self, value: &Noted<'a, '_>) -> Result<(), Misread<'a>> {
        if value.unions.is_empty() || value.region.is_none() {
            return Ok(());
        }
        self.check_count_is_enough(value)?;
        self.check_earlier_constraints(value)?;
        if value.has_refusals_around() { self.check_later_arms(value) } else { Ok(()) }
    }

    /// With too few errors, serde took an earlier arm.
    fn check_count_is_enough(&mut self, value: &Noted<'a, '_>) -> Result<(), Misread<'a>> {
        let outermost = &value.unions[0];
        let kind = self.json.kind(value.at);
        let passed_over: usize = value.unions.iter().map(|union| usize::from(union.chosen)).sum();
        if outermost.shares_object {
            // It has no node of its own to poison, so only the region's count can tell.
            let is_short = value.region.is_some_and(|region| region.errors < passed_over as u64);
            let is_earlier = outermost.is_derived && is_short;
            return if is_earlier { Err(refused(value.at, OTHER_VARIANT)) } else { Ok(()) };
        }
        let Some(likeliest) = value.unions.iter().find_map(|union| earlier_arm(union, kind)) else {
            return Ok(());
        };
        let dropped = self.experiments.dropped_in(value.at)?;
        let count = dropped.errors().len();
        // A variant that fails inside a container may stop before the enums that are in it.
        let fewest = if kind < kind::ARRAY { value.variant_errors() } else { passed_over };
        if count >= fewest || !is_read_by_derive(outermost, &dropped) {
            return Ok(());
        }
        Err(self.faults_as(value.at, earlier_arms(outermost).get(count).unwrap_or(likeliest)))
    }

    /// An earlier arm that breaks only a constraint is taken, unless its own code refuses that value.
    fn check_earlier_constraints(&mut self, value: &Noted<'a, '_>) -> Result<(), Misread<'a>> {
        if self.json.kind(value.at) < kind::ARRAY {
            return Ok(());
        }
        for union in value.unions.iter().filter(|union| union.near_miss.is_some()) {
            let earlier = earlier_arms(union);
            if !union.shares_object && each_ends_in_one_error(earlier) {
                continue;
            }
            for arm in earlier {
                let Some(broken) = self.broken_constraint(value.at, arm) else { continue };
                if !self.experiments.dropped_in(broken)?.has_refusal() {
                    return Err(self.faults_as(value.at, arm));
                }
            }
        }
        Ok(())
    }

    /// Where the user's code refuses the arm that fits, serde goes on to the later ones.
    fn check_later_arms(&mut self, value: &Noted<'a, '_>) -> Result<(), Misread<'a>> {
        let at = value.at;
        let outermost = &value.unions[0];
        let kind = self.json.kind(at);
        let later: Vec<_> =
            value.unions.iter().flat_map(later_arms).filter(|arm| may_take(arm, kind)).collect();
        let may_break_a_constraint =
            later.iter().any(|arm| self.broken_constraint(at, arm).is_some());
        let has_no_fallback = !later.is_empty()
            && !outermost.shares_object
            && !later.iter().any(|arm| self.fits(at, arm))
            && !self.experiments.has_unions_inside(at);
        if !may_break_a_constraint && !has_no_fallback {
            return Ok(());
        }
        let dropped = self.experiments.dropped_in(at)?;
        let extra_errors = dropped.errors().len().saturating_sub(value.variant_errors());
        let is_counted = outermost.shares_object || is_read_by_derive(outermost, &dropped);
        if extra_errors == 0 || !is_counted || self.fits_arm_after(value, extra_errors) {
            return Ok(());
        }
        match Refusal::of_dropped(at, dropped.errors()).filter(Refusal::is_own_code) {
            Some(refusal) => Err(Misread::Refused(refusal)),
            None => Ok(()),
        }
    }

    /// Whether the count names the later arm that serde took, and the value fits it.
    fn fits_arm_after(&self, value: &Noted<'a, '_>, extra_errors: usize) -> bool {
        let [union] = &value.unions[..] else { return false };
        let from_chosen = &union.union.in_place()[usize::from(union.chosen)..];
        let Some(tried @ [.., taken]) = from_chosen.get(..=extra_errors) else { return false };
        each_ends_in_one_error(tried) && self.fits(value.at, taken)
    }

    fn fits(&self, at: usize, arm: &'a Shape<'a>) -> bool {
        check::fits(arm, self.json.part(at), self.decoder.mode())
    }

    /// The first node that breaks a constraint, if the value has no other fault as this arm.
    fn broken_constraint(&self, at: usize, arm: &'a Shape<'a>) -> Option<usize> {
        let mode = Mode { is_typed: false, allow_unknown_keys: true, ..self.decoder.mode() };
        if check::fits(arm, self.json.part(at), mode) {
            return None;
        }
        let faults = check::findings(arm, self.json.part(at), mode).faults;
        let has_right_form = faults.iter().all(|fault| matches!(fault.kind, FaultKind::Broken(_)));
        faults.first().filter(|_| has_right_form).map(|fault| at + fault.at)
    }
}

fn earlier_arms<'a>(union: &UnionNote<'a>) -> &'a [Shape<'a>] {
    &union.union.in_place()[..usize::from(union.chosen)]
}

fn later_arms<'a>(union: &UnionNote<'a>) -> &'a [Shape<'a>] {
    &union.union.in_place()[usize::from(union.chosen) + 1..]
}

fn each_ends_in_one_error(arms: &[Shape]) -> bool {
    let drops_errors = |shape: &Shape| match shape {
        Shape::Union(_, choice) => choice.is_first(),
        Shape::All(_) => true,
        _ => false,
    };
    !arms.iter().any(|arm| arm.any(drops_errors))
}

/// The arm before the chosen one that serde is likeliest to take.
fn earlier_arm<'a>(union: &UnionNote<'a>, kind: u8) -> Option<&'a Shape<'a>> {
    let earlier = earlier_arms(union);
    // A helper of the user's may try the arms of a schema in an order of its own.
    let likeliest = near_miss_of(union).or(earlier.iter().find(|arm| may_take(arm, kind)));
    likeliest.or(earlier.first().filter(|_| union.is_derived))
}

/// Whether some `Deserialize` with this schema might take a value of this JSON type. serde reads a
/// struct from an array, and a unit variant from an object.
fn may_take(arm: &Shape, kind: u8) -> bool {
    let forms = match kind {
        kind::ARRAY => kind::ARRAY | kind::OBJECT,
        kind::OBJECT if matches!(arm.present(), Shape::Enum(_)) => kind::ANY,
        _ => kind,
    };
    arm.kinds() & forms != 0 || arm.is_lenient()
}

/// Whether each arm leaves an error as it fails, which is how they are counted. That is not so if
/// the enum is read by hand, or by way of a `Value`.
fn is_read_by_derive(union: &UnionNote, dropped: &Dropped) -> bool {
    match dropped.when_poisoned.get(errors_on_failure(union.union) - 1) {
        Some(ErrorKind::NoVariant) => true,
        // The enum's `#[serde(expecting = "...")]`.
        Some(ErrorKind::Refusal) => {
            dropped.when_poisoned.len() == errors_on_failure(union.union) || union.is_derived
        }
        _ => false,
    }
}

/// One for each arm, and one for the enum.
fn errors_on_failure(shape: &Shape) -> usize {
    match shape.present() {
        Shape::Union(arms, choice) if choice.is_first() => {
            1 + arms.iter().map(errors_on_failure).sum::<usize>()
        }
        _ => 1,
    }
}
