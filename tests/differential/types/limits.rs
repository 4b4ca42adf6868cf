use schemars::{Schema, SchemaGenerator, json_schema};

const MOST: u16 = 4 * 10;

fn most() -> u8 {
    60
}

fn even(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"type": "integer", "minimum": 0, "maximum": 200, "multipleOf": 2})
}

fn short(schema: &mut Schema) {
    schema.insert("maxLength".into(), 3.into());
}

types! {
    pub struct Percent(#[schemars(range(max = 100))] u8);

    /// A word
    pub struct Word(String);

    pub struct Ranges {
        #[schemars(range(min = 1, max = MOST))]
        count: u16,
        #[schemars(range(min = -2.5, max = 7.25))]
        ratio: Option<f64>,
        #[schemars(range(equal = 3))]
        three: Option<i8>,
        #[schemars(range(max = most()))]
        computed: Option<u8>,
    }

    pub struct Lengths {
        #[schemars(length(min = 2, max = 5))]
        text: String,
        #[schemars(length(min = 1, max = 2))]
        list: Option<Vec<bool>>,
        #[schemars(length(equal = 2))]
        two: Option<String>,
    }

    pub struct Patterns {
        #[schemars(regex(pattern = r"^\w+$"))]
        word: Option<String>,
        #[schemars(pattern(r"\d"))]
        digit: Option<String>,
        #[schemars(contains(pattern = "."))]
        dotted: Option<String>,
    }

    pub struct Formats {
        #[schemars(email)]
        email: String,
        #[schemars(url)]
        url: Option<String>,
        #[schemars(ip)]
        ip: Option<String>,
        #[schemars(ipv4)]
        four: Option<String>,
        #[schemars(ipv6)]
        six: Option<Word>,
    }

    pub struct Validated {
        #[validate(length(min = 1, max = 5, message = "too long"))]
        text: String,
        #[validate(range(max = 30))]
        #[schemars(range(max = 20))]
        overridden: u8,
        #[validate(email(message = "no address"), custom(function = "unseen"))]
        email: Option<String>,
        #[validate(contains(pattern = "a"))]
        with_a: Option<String>,
    }

    pub struct Guarded {
        #[garde(length(chars, min = 1), pattern("^[a-z]*$"))]
        text: Option<String>,
        #[garde(range(min = 2, max = 9), required)]
        count: Option<u8>,
        #[garde(inner(contains("b")))]
        list: Option<Vec<String>>,
    }

    pub struct Inner {
        #[schemars(length(max = 2), inner(range(min = 1, max = 9)))]
        numbers: Vec<u8>,
        #[schemars(inner(inner(length(max = 5))))]
        rows: Option<Vec<Vec<String>>>,
    }

    pub struct OnNamedTypes {
        #[schemars(range(min = 10, max = 50))]
        percent: Percent,
        #[schemars(length(min = 1), pattern("a"))]
        word: Option<Word>,
        #[schemars(inner(length(max = 5)))]
        words: Option<Vec<Word>>,
    }

    pub struct Required {
        #[schemars(required)]
        once: Option<u8>,
        #[schemars(required)]
        twice: Option<Option<bool>>,
        #[schemars(required, range(max = 9))]
        named: Option<Percent>,
        #[serde(default)]
        #[schemars(required)]
        defaulted: Option<bool>,
    }

    pub struct Extended {
        #[schemars(schema_with = "even")]
        even: u8,
        #[schemars(transform = short)]
        short: Option<String>,
        #[schemars(extend("exclusiveMinimum" = 0))]
        positive: Option<f64>,
    }
}
