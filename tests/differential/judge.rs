//! What must agree on each value, and the short list of ways in which the judges may differ.

use std::collections::BTreeMap;

use jsonschema::Validator;
use serde_json::{Value, json};

use crate::arguments::keeps;
use crate::case::Case;
use crate::generate::Generator;
use crate::subject::Subject;
use crate::validator::{closed, validator};

/// Why a value that the schema allows is refused. Each has evidence that is not the checker's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    /// `jsonschema` finds a key that the schema does not describe. Any type may have this.
    UnknownKey,
    /// serde refuses `1.0` for an integer, or a number past its type's width. Any type may have this.
    NumberForm,
    /// serde refuses a socket address or a map key, of which schemars says less than serde asks.
    Unstated,
    /// serde refuses it, as the type's own code does.
    OwnCode,
    /// What serde alone reads lacks an argument, or has it changed.
    LostArgument,
    /// serde alone reads it as an untagged variant whose limit it breaks.
    BrokenLimit,
    /// An example has a `null` that a call may have, where the compiler cannot tell that.
    NullInExample,
}

/// What the judges that are not under test say of a value.
struct Evidence {
    /// It fits the schema that schemars wrote.
    is_meant: bool,
    /// It fits the schema that is sent.
    is_allowed: bool,
    /// It does so even if that schema is closed to other keys.
    is_described: bool,
    is_read_by_serde: bool,
    is_kept_by_serde: bool,
    breaks_a_limit: bool,
    has_null: bool,
    has_odd_number: bool,
}

/// A rule that the library broke, in one of the tools that hold a type.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Failure {
    pub rule: &'static str,
    pub tool: String,
}

#[derive(Default)]
pub struct Tally {
    pub valid: usize,
    pub calls: usize,
    pub differences: BTreeMap<Difference, usize>,
    /// Each with the shortest input that showed it.
    pub failures: BTreeMap<Failure, String>,
}

impl Tally {
    fn require(
        &mut self,
        holds: bool,
        rule: &'static str,
        tool: &str,
        detail: impl Fn() -> String,
    ) {
        if holds {
            return;
        }
        let detail = detail();
        let shortest = self.failures.entry(Failure { rule, tool: tool.into() }).or_default();
        if shortest.is_empty() || detail.len() < shortest.len() {
            *shortest = detail;
        }
    }
}

/// A subject that got past its first use, with the schema that it sends.
struct Defined<'a> {
    name: String,
    subject: &'a Subject,
    schema: Validator,
}

impl Defined<'_> {
    fn allows(&self, value: &Value) -> bool {
        self.schema.is_valid(&self.subject.input(value))
    }
}

struct Judge<'a> {
    case: &'a Case,
    source: Validator,
    /// The typed field's schema, closed to keys that it does not describe.
    closed: Validator,
    /// The first is the typed field, which the others are compared with.
    tools: Vec<Defined<'a>>,
    tally: Tally,
}

/// Tries `count` values on every tool that holds the type.
pub fn judge(case: &Case, seed: u64, count: usize) -> Tally {
    let mut judge = Judge::new(case);
    let mut generator = Generator { rng: fastrand::Rng::with_seed(seed), root: &case.source };
    for _ in 0..count {
        judge.judge_value(&generator.next());
    }

    let mut tally = judge.tally;
    let valid = tally.valid;
    let is_mixed = (count / 50..count - count / 50).contains(&valid);
    tally.require(is_mixed, "the values test little", "", || format!("{valid} are valid"));
    for difference in case.differences {
        let is_seen = tally.differences.contains_key(difference);
        tally.require(is_seen, "a listed difference never shows", "", || format!("{difference:?}"));
    }
    tally
}

impl<'a> Judge<'a> {
    fn new(case: &'a Case) -> Self {
        let schema = case.typed.field.schema().expect(case.name);
        let mut judge = Judge {
            case,
            source: validator(&case.source),
            closed: validator(&closed(&schema)),
            tools: Vec::new(),
            tally: Tally::default(),
        };
        for (form, tools) in case.forms() {
            judge.add(format!("{form} field"), &tools.field);
            if let Some(root) = &tools.root {
                judge.add(format!("{form} root"), root);
            }
            // Strict mode cannot say a map, for one, and refuses such a tool.
            if let Some(strict) = tools.strict.as_ref().filter(|strict| strict.schema().is_some()) {
                judge.add(format!("{form} strict"), strict);
            }
        }
        judge.add("beside a hole".into(), &case.beside_hole);
        judge.add("behind a hole".into(), &case.behind_hole);
        judge
    }

    fn add(&mut self, name: String, subject: &'a Subject) {
        match subject.schema() {
            Some(schema) => self.tools.push(Defined { name, subject, schema: validator(&schema) }),
            None => self.tally.require(false, "it is refused at first use", &name, String::new),
        }
    }

    fn judge_value(&mut self, value: &Value) {
        let evidence = self.gather(value);
        self.judge_schemas(value, &evidence);
        self.judge_calls(value, &evidence);
        self.judge_example(value, &evidence);
    }

    fn gather(&self, value: &Value) -> Evidence {
        let written = (self.case.serde)(value);
        Evidence {
            is_meant: self.source.is_valid(value),
            is_allowed: self.tools[0].allows(value),
            is_described: self.closed.is_valid(&json!({"value": value})),
            is_read_by_serde: written.is_some(),
            is_kept_by_serde: written.is_some_and(|written| self.is_kept(&written, value)),
            breaks_a_limit: (self.case.breaks_a_limit)(value),
            has_null: has(value, Value::is_null),
            has_odd_number: has(value, is_odd_number),
        }
    }

    fn is_kept(&self, written: &Value, sent: &Value) -> bool {
        keeps(written, &(self.case.written_as)(sent))
    }

    /// The schema that is sent says what schemars' did, less `null` and the widths of numbers.
    fn judge_schemas(&mut self, value: &Value, evidence: &Evidence) {
        let tally = &mut self.tally;
        let detail = || value.to_string();
        let is_too_wide = evidence.is_allowed && !evidence.is_meant && !evidence.has_odd_number;
        tally.require(!is_too_wide, "slimming lost a constraint", "typed field", detail);

        let is_right = evidence.is_meant && evidence.is_read_by_serde && !evidence.has_null;
        for tool in &self.tools {
            // Strict mode refuses a key that serde drops. So may a root, for another variant's sake.
            let is_open = !tool.name.ends_with("strict") && !tool.name.ends_with("root");
            let is_exact = evidence.is_described && evidence.is_kept_by_serde;
            let must_fit = is_right && (is_open || is_exact);
            let fits = tool.allows(value);
            tally.require(fits || !must_fit, "the schema gained a constraint", &tool.name, detail);
            if tool.name == "beside a hole" {
                let is_same = fits == evidence.is_allowed;
                tally.require(is_same, "a hole changes another schema", &tool.name, detail);
            }
        }
    }

    fn judge_calls(&mut self, value: &Value, evidence: &Evidence) {
        let difference = self.explain(evidence);
        let mut first_verdict = None;
        for tool in &self.tools {
            let outcome = tool.subject.call(value);
            let is_kept = outcome.as_ref().is_ok_and(|written| self.is_kept(written, value));
            let tally = &mut self.tally;
            tally.calls += 1;
            let mut require = |holds, rule| {
                tally.require(holds, rule, &tool.name, || match &outcome {
                    Ok(written) => format!("{value} is read as {written}"),
                    Err(error) => format!("{value} gives: {error}"),
                });
            };
            if outcome.is_ok() {
                require(is_kept, "a call loses an argument");
                require(evidence.is_read_by_serde, "a call is taken that serde refuses");
                require(evidence.is_meant && !evidence.breaks_a_limit, "a call gets past a limit");
            } else if evidence.is_allowed {
                require(difference.is_some(), "a call is refused with no evidence against it");
            }
            let verdict = *first_verdict.get_or_insert(outcome.is_ok());
            require(outcome.is_ok() == verdict, "the verdict is not that of the typed field");
        }
        if evidence.is_allowed && first_verdict == Some(false) {
            self.count(difference);
        }
    }

    fn judge_example(&mut self, value: &Value, evidence: &Evidence) {
        let case = self.case;
        let outcome = case.typed.field.check_example(value);
        let is_call_taken = case.typed.field.call(value).is_ok();
        let mut difference = self.explain(evidence);
        if outcome.is_err() && evidence.is_allowed && is_call_taken && evidence.has_null {
            difference = self.listed(Difference::NullInExample);
            self.count(difference);
        }

        let tally = &mut self.tally;
        let detail = || format!("{value}: {outcome:?}");
        if outcome.is_ok() {
            tally.valid += 1;
            // The compiler cannot run a type's own code.
            let is_read = evidence.is_read_by_serde || difference == Some(Difference::OwnCode);
            tally.require(is_read, "an example is taken that serde refuses", "typed field", detail);
        } else if evidence.is_allowed {
            let rule = "an example is refused with no evidence against it";
            tally.require(difference.is_some(), rule, "typed field", detail);
        }
        for tool in self.tools.iter().filter(|tool| tool.name.starts_with("typed")) {
            let fits = tool.subject.check_example(value).is_ok();
            // A tool that is checked at first use can tell where `null` is offered.
            let is_same = fits == outcome.is_ok() || difference == Some(Difference::NullInExample);
            let rule = "an example is taken that the schema refuses";
            tally.require(!fits || tool.allows(value), rule, &tool.name, detail);
            tally.require(is_same, "an example's verdict differs", &tool.name, detail);
        }
    }

    /// What there is against a value that the schema allows.
    fn explain(&self, evidence: &Evidence) -> Option<Difference> {
        if !evidence.is_described {
            Some(Difference::UnknownKey)
        } else if !evidence.is_read_by_serde {
            let number_form = evidence.has_odd_number.then_some(Difference::NumberForm);
            self.listed(Difference::OwnCode).or(number_form).or(self.listed(Difference::Unstated))
        } else if !evidence.is_kept_by_serde {
            // serde reads 1e300 into an `f32` as infinity.
            let number_form = evidence.has_odd_number.then_some(Difference::NumberForm);
            self.listed(Difference::LostArgument).or(number_form)
        } else if evidence.breaks_a_limit {
            self.listed(Difference::BrokenLimit)
        } else {
            None
        }
    }

    fn listed(&self, difference: Difference) -> Option<Difference> {
        self.case.differences.contains(&difference).then_some(difference)
    }

    fn count(&mut self, difference: Option<Difference>) {
        if let Some(difference) = difference {
            *self.tally.differences.entry(difference).or_default() += 1;
        }
    }
}

/// Whether it is written with a needless fraction, or is past 32 bits.
fn is_odd_number(value: &Value) -> bool {
    let Some(number) = value.as_f64() else { return false };
    (value.is_f64() && number.fract() == 0.0) || number.abs() > 2e9
}

fn has(value: &Value, is_wanted: fn(&Value) -> bool) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has(item, is_wanted)),
        Value::Object(members) => members.values().any(|member| has(member, is_wanted)),
        scalar => is_wanted(scalar),
    }
}
