use std::fmt::{self, Display, Write};

use crate::check::{Fault, Flaw};
use crate::json::{Json, ParseError, ReadError};
use crate::shape::Shape;
use crate::text::Text;

/// The most problems that are kept.
const KEPT: usize = 100;
/// The most bytes of the whole message.
const LONGEST: usize = 4096;

/// Why an input was refused, in words for the model.
///
/// Its `Display` text is at most 4 KiB whatever the input, and is meant to go back as it is, in
/// [`ToolResult::error`](crate::ToolResult::error):
///
/// ```text
/// invalid input, 2 problems:
/// - at `minutes`: expected a number from 5 to 480, got 9999
/// - at `dryrun`: unknown key "dryrun"; did you mean "dry_run"?
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    problems: Vec<Problem>,
    total: usize,
}

/// One thing that is wrong with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The way to the value, such as `items[2].name`. It is empty for the whole input. For a
    /// missing key, it leads to the object that lacks it.
    pub path: String,
    /// What was expected and what came.
    pub message: String,
    /// What sort of problem it is.
    pub kind: ProblemKind,
}

/// What sort of [`Problem`] an input has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The text is not JSON.
    Syntax,
    /// The text ends before its JSON does.
    CutOff,
    /// The input is over 32 MiB or 128 levels.
    TooLarge,
    /// A value has the wrong type, or is not one of the allowed values.
    Mismatch,
    /// A value breaks a range, length, pattern, format or other constraint.
    Constraint,
    /// A required key is absent.
    MissingKey,
    /// A key is not one that the tool reads.
    UnknownKey,
    /// A key, or an item of a set, is given twice.
    Duplicate,
    /// The input fits the schema, and the type's own `Deserialize` refused it.
    Refused,
    /// The tool's definition is at fault, not the input. [`Tools::verify`](crate::Tools::verify)
    /// finds this in a test.
    Definition,
}

impl InputError {
    /// A handler's own refusal of the value at `path`, such as `items[2].name`. The path is empty
    /// for the whole input.
    ///
    /// ```
    /// let error = tool_core::InputError::new("end", "it is before `start`");
    /// assert_eq!(error.to_string(), "invalid input: at `end`: it is before `start`");
    /// ```
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        let problem =
            Problem { path: path.into(), message: message.into(), kind: ProblemKind::Refused };
        InputError { problems: vec![problem], total: 1 }
    }

    /// The first 100 problems, in the order of the input.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn whole(kind: ProblemKind, message: String) -> Self {
        InputError { problems: vec![Problem { path: String::new(), message, kind }], total: 1 }
    }

    pub(crate) fn cut_off() -> Self {
        let message = "it was cut off before its JSON ended, so nothing was run; send the whole \
                       call again, in smaller parts if it is long";
        InputError::whole(ProblemKind::CutOff, message.into())
    }

    pub(super) fn of_faults(json: Json, faults: &[Fault]) -> Self {
        let problem = |fault: &Fault| {
            let mut message = Text::new();
            fault.explain(json, &mut message);
            let kind = match fault.flaw {
                Flaw::Broken(_) | Flaw::Ambiguous => ProblemKind::Constraint,
                Flaw::Missing(_) | Flaw::NoVariant(_) => ProblemKind::MissingKey,
                Flaw::Unknown(_) | Flaw::SecondVariant(_) => ProblemKind::UnknownKey,
                Flaw::Duplicate => ProblemKind::Duplicate,
                Flaw::TooDeep => ProblemKind::TooLarge,
                _ => ProblemKind::Mismatch,
            };
            Problem { path: path(json, fault.at), message: message.as_str().into(), kind }
        };
        InputError {
            problems: faults.iter().take(KEPT).map(problem).collect(),
            total: faults.len(),
        }
    }

    pub(super) fn of_refusal(
        json: Json,
        refusal: &ReadError,
        left_to_serde: &[(usize, &'static Shape)],
    ) -> Self {
        let (cause, within) = (refusal.to_string(), refusal.node()..json.after(refusal.node()));
        let suspects = left_to_serde.iter().filter(|(at, _)| within.contains(at));
        let faults =
            Vec::from_iter(suspects.map(|&(at, shape)| Fault { at, flaw: Flaw::Mismatch(shape) }));
        // serde's stock message speaks of Rust's types. One that the user wrote is kept.
        if cause.starts_with("invalid type: ") && !faults.is_empty() {
            return InputError::of_faults(json, &faults);
        }
        // Quoted, since it may repeat the input.
        let mut message = Text::of(&["the tool refused this value: "]);
        message.quoted_up_to(300, cause.as_bytes());
        let mut error = InputError::whole(ProblemKind::Refused, message.as_str().into());
        error.problems[0].path = path(json, refusal.node());
        error
    }

    /// A model cannot count columns, so a syntax error also shows the text around it.
    #[cold]
    pub(super) fn of_text(text: &str, error: ParseError) -> Self {
        match error {
            ParseError::Syntax(error) if !error.is_eof() => {
                let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
                let at = lines.map(str::len).sum::<usize>() + error.column();
                let near =
                    (at.saturating_sub(30)..).find_map(|start| text.get(start.min(text.len())..));
                let mut message = Text::of(&["it is not JSON: ", &error.to_string(), ", near "]);
                message.quoted_up_to(50, near.unwrap_or_default().as_bytes());
                InputError::whole(ProblemKind::Syntax, message.as_str().into())
            }
            error => error.into(),
        }
    }
}

fn path(json: Json, at: usize) -> String {
    let mut path = Text::new();
    Fault { at, ..Fault::NONE }.path(json, &mut path);
    path.as_str().into()
}

impl From<ParseError> for InputError {
    fn from(error: ParseError) -> Self {
        let (kind, message) = match error {
            ParseError::TooLarge => (ProblemKind::TooLarge, "it is over 32 MiB; send less".into()),
            ParseError::TooDeep => {
                (ProblemKind::TooLarge, "it is nested over 128 levels deep; use fewer".into())
            }
            ParseError::Syntax(error) if error.is_eof() => return InputError::cut_off(),
            ParseError::Syntax(error) => (ProblemKind::Syntax, format!("it is not JSON: {error}")),
        };
        InputError::whole(kind, message)
    }
}

impl Problem {
    fn parts(&self) -> [&str; 4] {
        let [open, close] = if self.path.is_empty() { [""; 2] } else { ["at `", "`: "] };
        [open, &self.path, close, &self.message]
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.parts().into_iter().try_for_each(|part| formatter.write_str(part))
    }
}

impl Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let [only] = &self.problems[..] {
            return write!(formatter, "invalid input: {only}");
        }
        let (mut text, mut left) = (String::with_capacity(512), self.total);
        write!(text, "invalid input, {left} problems:")?;
        for parts in self.problems.iter().map(Problem::parts) {
            // Room is kept for the last line.
            if text.len() + parts.map(str::len).iter().sum::<usize>() > LONGEST - 40 {
                break;
            }
            text.push_str("\n- ");
            text.extend(parts);
            left -= 1;
        }
        if left > 0 {
            write!(text, "\n- and {left} more")?;
        }
        formatter.write_str(&text)
    }
}

impl std::error::Error for InputError {}
