//! What must agree on each value, and the short list of ways in which the judges may differ.

use serde_json::{Value, json};
use tool_core::Tool;

use crate::generate::Generator;
use crate::validator::{closed, validator};

/// Why the checker refuses a value that the emitted schema allows. It never does the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    /// A key that the schema does not describe, and that serde would drop.
    UnknownKey,
    /// `1.0` for an integer, or a number past its type's width. serde refuses it too.
    NumberForm,
    /// A socket address or a map key, of which schemars says less than serde asks.
    Unstated,
    /// In an example, `null` for an `Option` where the compiler cannot tell that it is offered.
    NullInExample,
    /// Some but not all of a flattened `Option`, which serde would read as `None`.
    PartOfAnOption,
    /// serde would read it as an untagged variant of which it breaks a limit or has more keys.
    EarlierVariant,
}

/// One tool that holds the type under test as `value`.
pub struct Subject {
    /// `None` if the tool is refused at first use.
    pub schema: fn() -> Option<Value>,
    /// The whole definition as it is sent.
    pub bytes: fn() -> Option<String>,
    example: fn(&Value) -> Result<(), String>,
    call: fn(&str) -> Result<(), String>,
}

impl Subject {
    pub fn of<T: Tool>() -> Subject {
        Subject {
            schema: || Some(serde_json::to_value(T::DEFINITION).ok()?["input_schema"].take()),
            bytes: || serde_json::to_string(&T::DEFINITION).ok(),
            example: tool_core::__private::checker::example::<T>,
            call: |text| T::from_json(text).map(drop).map_err(|error| error.to_string()),
        }
    }
}

pub struct Case {
    pub name: &'static str,
    /// The differences that this type has, beyond unknown keys and the forms of numbers.
    pub differences: &'static [Difference],
    /// The type's schema, as plain schemars inlines it.
    pub source: Value,
    pub serde: fn(&str) -> bool,
    pub plain: Subject,
    /// With a hole beside it, so that its shape is rebuilt at first use.
    pub paired: Subject,
    /// Behind a hole, so that its shape is read from its schema.
    pub hidden: Subject,
    pub strict: Subject,
    /// Flattened into the tool, where an enum is merged.
    pub root: Option<Subject>,
}

#[derive(Default)]
pub struct Tally {
    pub valid: usize,
    pub differences: Vec<Difference>,
}

impl Case {
    pub fn run(&self, seed: u64, count: usize) -> Result<Tally, String> {
        let emitted = (self.plain.schema)().ok_or("it has no schema")?;
        let (open, closed) = (validator(&emitted), validator(&closed(&emitted)));
        let source = validator(&self.source);
        let paired = validator(&(self.paired.schema)().ok_or("it has no schema beside a hole")?);
        let strict = (self.strict.schema)().map(|schema| validator(&schema));
        let root = self.root.as_ref().map(|it| (it, validator(&(it.schema)().expect(self.name))));
        let mut generator = Generator { rng: fastrand::Rng::with_seed(seed), root: &self.source };
        let mut tally = Tally::default();
        for _ in 0..count {
            let value = generator.next();
            let input = json!({"value": value});
            let text = input.to_string();
            let (example, call) = ((self.plain.example)(&input), (self.plain.call)(&text));
            let hidden = (self.hidden.call)(&text);
            let (fits, allowed, serde) =
                (example.is_ok(), open.is_valid(&input), (self.serde)(&text));
            let require = |holds: bool, fault: &str| match holds {
                true => Ok(()),
                false => Err(format!(
                    "{fault}\n  {text}\n  example {example:?}\n  call {call:?}\n  \
                     hidden {hidden:?}\n  {emitted}"
                )),
            };
            let meant = source.is_valid(&value);
            require(!fits || allowed, "the checker takes what the schema refuses")?;
            require(!fits || serde, "the checker takes what serde refuses")?;
            require(!fits || call.is_ok(), "a valid example is refused as a call")?;
            require(call.is_err() || serde && meant, "a call gets past a constraint")?;
            require(fits || call.is_err() || has(&value, Value::is_null), "an example is refused")?;
            require(!allowed || meant || has(&value, is_odd_number), "slimming lost a constraint")?;
            let wanted = meant && serde && !has(&value, Value::is_null);
            require(allowed || !wanted, "slimming added one")?;

            require(paired.is_valid(&input) == allowed, "a hole beside it changes the schema")?;
            let settled = (self.paired.example)(&input).is_ok();
            require(settled == fits || settled && allowed && call.is_ok(), "or the verdict")?;
            require((self.paired.call)(&text).is_ok() == call.is_ok(), "or that on a call")?;
            require(
                !fits || strict.as_ref().is_none_or(|it| it.is_valid(&input)),
                "strict refuses",
            )?;
            if let Some((root, schema)) = &root {
                require(!fits || schema.is_valid(&value), "the merged root refuses it")?;
                require((root.example)(&value).is_ok() == fits, "the verdict differs at the root")?;
            }

            let mut difference = None;
            if allowed && !fits {
                let message = example.as_ref().unwrap_err();
                difference = self.explain(&value, closed.is_valid(&input), serde, message);
                require(difference.is_some(), "the checker alone refuses it")?;
            }
            // A schema shows neither a flattened `Option`, nor which limits serde looks at.
            let unseen = [Difference::PartOfAnOption, Difference::EarlierVariant];
            let unseen = call.is_err() && self.differences.iter().any(|it| unseen.contains(it));
            require(hidden.is_ok() == call.is_ok() || unseen, "behind a hole the verdict differs")?;
            tally.valid += usize::from(fits);
            tally.differences.extend(difference);
        }
        if !(count / 50..count - count / 50).contains(&tally.valid) {
            return Err(format!("{} of {count} values are valid, which tests little", tally.valid));
        }
        match self.differences.iter().find(|it| !tally.differences.contains(it)) {
            Some(unseen) => Err(format!("{unseen:?} is listed and never happens")),
            None => Ok(tally),
        }
    }

    /// Each difference needs evidence besides the checker's word, or a type that declares it.
    fn explain(
        &self,
        value: &Value,
        described: bool,
        serde: bool,
        said: &str,
    ) -> Option<Difference> {
        let declared = self.differences.iter().copied().find(|difference| match difference {
            Difference::Unstated => !serde || said.contains("a key that spells"),
            Difference::NullInExample => said.contains("does not offer null"),
            _ => true,
        });
        match () {
            _ if !described => Some(Difference::UnknownKey),
            _ if !serde && has(value, is_odd_number) => Some(Difference::NumberForm),
            _ => declared,
        }
    }
}

/// Whether it is written with a needless fraction, or is past 32 bits.
fn is_odd_number(value: &Value) -> bool {
    value.as_f64().is_some_and(|it| value.is_f64() && it.fract() == 0.0 || it.abs() > 2e9)
}

fn has(value: &Value, wanted: fn(&Value) -> bool) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| has(item, wanted)),
        Value::Object(members) => members.values().any(|member| has(member, wanted)),
        scalar => wanted(scalar),
    }
}
