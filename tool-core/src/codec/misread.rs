//! Finds where serde has read an input otherwise than the checker did, after a reading that
//! succeeded: another variant, a lost key, or a field that the schema hides.
//!
//! Nothing here knows why serde would. It compares the errors that serde dropped with those that
//! the checker expected, and where they differ it asks serde, by [experiment](super::experiment).

use super::Decoder;
use super::experiment::{Dropped, Experiments, TooCostly};
use super::refusal::Refusal;
use super::regions::{Region, Regions};
use crate::check::{self, Fault, FaultKind, Mode, Note, NoteKind, UnionNote};
use crate::json::{ErrorKind, ErrorLog, Json, kind};
use crate::shape::{Object, Rest, Shape};

const OTHER_VARIANT: &str = "it would be taken for another of the alternatives";

pub(super) enum Misread<'a> {
    /// serde dropped this error, and arguments with it.
    Refused(Refusal),
    /// What is wrong with the value, as that which serde took it for.
    Faults(Vec<Fault<'a>>),
    TooCostly,
}

impl From<TooCostly> for Misread<'_> {
    fn from(_: TooCostly) -> Self {
        Misread::TooCostly
    }
}

/// `log` has the errors of the reading.
pub(super) fn check<'a>(
    decoder: Decoder<'a>,
    notes: &[Note<'a>],
    log: &ErrorLog,
    experiments: &mut Experiments<'a>,
) -> Result<(), Misread<'a>> {
    if log.overflowed {
        return Err(Misread::TooCostly);
    }
    let json = experiments.json;
    let regions = Regions::new(json, &experiments.parents, notes, log);
    let mut search = Search { decoder, json, experiments };
    let mut later = notes;
    for same_node in notes.chunk_by(|note, next| note.at == next.at) {
        later = &later[same_node.len()..];
        let at = same_node[0].at;
        let region = regions.unexpected_at(&search.experiments.parents, at);
        let unions: Vec<_> = same_node.iter().filter_map(union_of).collect();
        if let Some(region) = region {
            let mut inside = later.iter().take_while(|note| note.at < json.after(at));
            search.check_variant(at, &unions, region, || {
                inside.any(|note| union_of(note).is_some())
            })?;
        }
        for note in same_node {
            search.check_keys(note, &unions, region)?;
        }
    }
    search.check_extra_keys(notes, log)
}

fn union_of<'a>(note: &Note<'a>) -> Option<UnionNote<'a>> {
    if let NoteKind::Union(union) = note.kind { Some(union) } else { None }
}

struct Search<'a, 'e> {
    decoder: Decoder<'a>,
    json: Json<'a>,
    experiments: &'e mut Experiments<'a>,
}

impl<'a> Search<'a, '_> {
    /// Sees that serde took the checker's variant, or a later one that the value fits as well.
    /// `unions` are the untagged enums of this one value, the outermost first.
    fn check_variant(
        &mut self,
        at: usize,
        unions: &[UnionNote<'a>],
        region: &Region,
        has_unions_inside: impl FnOnce() -> bool,
    ) -> Result<(), Misread<'a>> {
        let [outermost, ..] = unions else { return Ok(()) };
        let kind = self.json.kind(at);
        let passed_over: usize = unions.iter().map(|union| usize::from(union.chosen)).sum();
        let expected: usize = unions.iter().map(|union| union.dropped_errors as usize).sum();
        if outermost.shares_object {
            // It has no node of its own to poison, so only the region's count can tell.
            let is_earlier = outermost.is_derived && region.errors < passed_over as u64;
            return if is_earlier { Err(refused(at, OTHER_VARIANT)) } else { Ok(()) };
        }
        let may_be_later = region.refusals > 0 && self.has_only_unfit_fallbacks(at, unions);
        let earlier = unions.iter().find_map(|union| earlier_arm(union, kind));
        if earlier.is_none() && !may_be_later {
            return Ok(());
        }
        let dropped = self.experiments.dropped_in(at)?;
        if !is_read_by_derive(outermost, &dropped) {
            return Ok(());
        }
        // A variant that fails inside a container may stop before the enums that are in it.
        let fewest = if kind < kind::ARRAY { expected } else { passed_over };
        if let Some(arm) = earlier.filter(|_| dropped.errors().len() < fewest) {
            let taken = outermost.union.in_place().get(dropped.errors().len());
            let taken = taken.filter(|_| dropped.errors().len() < usize::from(outermost.chosen));
            return Err(self.faults_as(at, taken.unwrap_or(arm)));
        }
        match Refusal::of_dropped(at, dropped.errors()).filter(Refusal::is_own_code) {
            Some(refusal)
                if may_be_later && dropped.errors().len() > expected && !has_unions_inside() =>
            {
                Err(Misread::Refused(refusal))
            }
            _ => Ok(()),
        }
    }

    /// Whether serde has later variants to fall back on, and the value fits none of them.
    fn has_only_unfit_fallbacks(&self, at: usize, unions: &[UnionNote<'a>]) -> bool {
        let later = unions
            .iter()
            .flat_map(|union| &union.union.in_place()[usize::from(union.chosen) + 1..]);
        let mut rivals = later.filter(|arm| may_take(arm, self.json.kind(at))).peekable();
        rivals.peek().is_some()
            && !rivals.any(|arm| check::fits(arm, self.json.part(at), self.decoder.mode()))
    }

    /// Sees that serde keeps the keys that this note is about.
    fn check_keys(
        &mut self,
        note: &Note<'a>,
        unions: &[UnionNote<'a>],
        region: Option<&Region>,
    ) -> Result<(), Misread<'a>> {
        match note.kind {
            NoteKind::Object { object, is_at_risk } => {
                self.check_fields(note.at, object, is_at_risk, unions, region)
            }
            NoteKind::Key if region.is_some() => self.check_read(note.at, false, &[]),
            NoteKind::UnlistedKey => self.check_read(note.at, false, &[]),
            _ => Ok(()),
        }
    }

    fn check_fields(
        &mut self,
        at: usize,
        object: &Object,
        is_at_risk: bool,
        unions: &[UnionNote<'a>],
        region: Option<&Region>,
    ) -> Result<(), Misread<'a>> {
        // A flattened map would pick up the keys that a refused `Option` beside it has left.
        let must_be_field = region.is_some_and(|region| region.refusals > 0)
            && (is_at_risk || matches!(object.rest, Rest::Entry(..)));
        let plain = self.decoder.known_fields.zip(object.plain_slot);
        for key in self.json.children(at) {
            let Some(index) = object.find(self.json.bytes(key), 0, true) else { continue };
            // In a plain type, any optional key may be that of a flattened `Option`.
            let may_be_lost = region.is_some() && (is_at_risk || !object.fields[index].required);
            let is_unknown = plain.is_some_and(|(known, slot)| !known.contains(slot, index));
            if may_be_lost || is_unknown {
                self.check_read(key, must_be_field, unions)?;
            }
            if let Some((known, slot)) = plain.filter(|_| is_unknown && !may_be_lost) {
                known.insert(slot, index);
            }
        }
        Ok(())
    }

    fn check_read(
        &mut self,
        key: usize,
        must_be_field: bool,
        unions: &[UnionNote<'a>],
    ) -> Result<(), Misread<'a>> {
        if self.experiments.reads_key(key, must_be_field)? {
            return Ok(());
        }
        let object = self.experiments.parents[key] as usize;
        let dropped = self.experiments.dropped_in(object)?;
        let expected: usize = unions.iter().map(|union| union.dropped_errors as usize).sum();
        let near_miss = unions.iter().filter(|union| !union.shares_object).find_map(near_miss_of);
        Err(match (Refusal::of_dropped(object, dropped.errors()), near_miss) {
            (Some(refusal), _) if refusal.is_own_code() => Misread::Refused(refusal),
            (_, Some(arm)) => self.faults_as(object, arm),
            (Some(refusal), None) if dropped.errors().len() > expected => Misread::Refused(refusal),
            _ => refused(key, "this argument is not read"),
        })
    }

    /// Sees that no key which the schema does not name sets a field that it hides.
    fn check_extra_keys(&mut self, notes: &[Note], log: &ErrorLog) -> Result<(), Misread<'a>> {
        let extra = notes.iter().filter(|note| matches!(note.kind, NoteKind::ExtraKey));
        let keys: Vec<_> = extra.map(|note| note.at).collect();
        if keys.is_empty() {
            return Ok(());
        }
        let Some(field) = self.experiments.field_among(&keys, log.errors.len())? else {
            return Ok(());
        };
        let Some(&at) = keys.iter().find(|key| self.json.str(**key) == field) else {
            return Err(refused(0, "one of its keys is not in the schema, and would set a field"));
        };
        let object = self.experiments.parents[at];
        let kind = FaultKind::Unknown { object, shape: &Shape::NO_ARGUMENTS };
        Err(Misread::Faults(vec![Fault { at, kind }]))
    }

    /// What is wrong with the value at `at`, as this arm.
    fn faults_as(&self, at: usize, arm: &'a Shape<'a>) -> Misread<'a> {
        let mode = Mode { is_typed: false, ..self.decoder.mode() };
        let faults = check::findings(arm, self.json.part(at), mode).faults;
        if faults.is_empty() || matches!(arm, Shape::Never) {
            return refused(at, OTHER_VARIANT);
        }
        Misread::Faults(faults.into_iter().map(|fault| fault.moved_by(at)).collect())
    }
}

fn refused<'a>(at: usize, message: &str) -> Misread<'a> {
    Misread::Refused(Refusal::with_message(at, message))
}

fn near_miss_of<'a>(union: &UnionNote<'a>) -> Option<&'a Shape<'a>> {
    Some(&union.union.in_place()[usize::from(union.near_miss?)])
}

/// The arm before the chosen one that serde is likeliest to take.
fn earlier_arm<'a>(union: &UnionNote<'a>, kind: u8) -> Option<&'a Shape<'a>> {
    let earlier = &union.union.in_place()[..usize::from(union.chosen)];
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
