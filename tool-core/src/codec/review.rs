//! The long way through: for an input that has a fault, or that serde reads in some unexpected way.

use super::experiment::Experiments;
use super::misread::{self, Misread};
use super::refusal::Refusal;
use super::repair::Repairs;
use super::{Decoder, InputError, lenient, spelling};
use crate::check::{self, Fault, Findings};
use crate::json::{Document, ErrorLog, Json, ReadError, Reader, Source};

/// One repair can bring the next slip to light. This many rounds keep the time linear.
const MOST_ROUNDS: usize = 32;

/// An input's nodes. Owned ones are freed by the first repair, as they can take 400 MB.
pub(super) enum Input<'a> {
    Borrowed(Json<'a>),
    Owned(Document<'a>),
}

/// The `Deserialize` of the type that is wanted.
pub(super) struct Target<'t> {
    /// Reads the value and keeps it.
    pub(super) read: &'t mut dyn FnMut(Reader) -> Result<(), ReadError>,
    /// Reads a value and drops it.
    pub(super) try_read: &'t dyn Fn(Reader) -> Result<(), ReadError>,
}

/// Checks, repairs and reads, until the value is read or nothing more can be repaired.
///
/// With no `target` nothing is read, and each value that is left to serde is taken as read.
pub(super) fn run(
    decoder: Decoder,
    mut input: Input,
    mut target: Option<Target>,
) -> Result<(), InputError> {
    for number in 0.. {
        let json = match &input {
            Input::Borrowed(json) => *json,
            Input::Owned(document) => document.json(),
        };
        let round = Round { decoder, json, rounds_left: MOST_ROUNDS - number };
        let Some(repairs) = round.run(target.as_mut())? else { break };
        input = Input::Owned(repairs.apply(json)?);
    }
    Ok(())
}

struct Round<'a> {
    decoder: Decoder<'a>,
    json: Json<'a>,
    rounds_left: usize,
}

impl<'a> Round<'a> {
    /// The repairs to make before the next round, or `None` if the input has passed.
    fn run(&self, target: Option<&mut Target>) -> Result<Option<Repairs>, InputError> {
        let Round { decoder, json, .. } = *self;
        decoder.check_intact(json)?;
        let findings = check::findings(decoder.shape, json, decoder.mode());
        if !findings.faults.is_empty() {
            return self.repair_faults(&findings.faults, findings.fault_count);
        }
        if !findings.usage.is_affordable(json, decoder.mode()) {
            return Err(InputError::too_costly());
        }
        spelling::check(decoder, json, &findings.notes)?;
        let repairs = match target {
            Some(_) => Repairs::of_spelt_lists(decoder, json, &findings.notes),
            None => lenient::plain_readings(json, &findings.notes)?,
        };
        match target {
            _ if !repairs.is_empty() => self.repair_or(repairs, InputError::too_costly),
            Some(target) => self.read(&findings, target),
            None => Ok(None),
        }
    }

    fn read(
        &self,
        findings: &Findings<'a>,
        target: &mut Target,
    ) -> Result<Option<Repairs>, InputError> {
        let Round { decoder, json, .. } = *self;
        let notes = &findings.notes;
        let mut log = ErrorLog::default();
        let source = Source::new(json, decoder.allow_unknown_keys);
        if let Err(error) = source.read_logged(&mut log, &mut *target.read) {
            return self.repair_refusal(&Refusal::of_error(&error, &log), findings);
        }
        let mut experiments = Experiments::new(json, findings, &log, target.try_read);
        match misread::check(decoder, notes, &log, &mut experiments) {
            Ok(()) => {}
            Err(Misread::Refused(refusal)) => return self.repair_refusal(&refusal, findings),
            Err(Misread::Faults(faults)) => {
                return Err(InputError::of_faults(json, &faults, faults.len()));
            }
            Err(Misread::TooCostly) => return Err(InputError::too_costly()),
        }
        let faults = lenient::unread_by_own_code(notes, &mut experiments)
            .map_err(|_| InputError::too_costly())?;
        if !faults.is_empty() {
            return self.repair_faults(&faults, faults.len());
        }
        let readings = lenient::plain_readings(json, notes)?;
        if !readings.is_empty() {
            run(Decoder { repair: true, ..decoder }, Input::Owned(readings.apply(json)?), None)?;
        }
        Ok(None)
    }

    fn repair_faults(&self, faults: &[Fault], total: usize) -> Result<Option<Repairs>, InputError> {
        let repairs = Repairs::of_faults(self.decoder, self.json, faults);
        self.repair_or(repairs, || InputError::of_faults(self.json, faults, total))
    }

    fn repair_refusal(
        &self,
        refusal: &Refusal,
        findings: &Findings,
    ) -> Result<Option<Repairs>, InputError> {
        let suspects = refusal.suspects(self.json, &findings.notes);
        // One field is found in each round, and a plain type may have more slips than that.
        let is_last_chance = self.rounds_left <= MOST_ROUNDS / 2;
        let repairs = Repairs::of_refusal(
            self.decoder,
            self.json,
            &findings.notes,
            &suspects,
            is_last_chance,
        );
        self.repair_or(repairs, || refusal.to_error(self.json, &suspects))
    }

    fn repair_or(
        &self,
        repairs: Repairs,
        error: impl FnOnce() -> InputError,
    ) -> Result<Option<Repairs>, InputError> {
        if repairs.is_empty() || self.rounds_left == 0 { Err(error()) } else { Ok(Some(repairs)) }
    }
}
