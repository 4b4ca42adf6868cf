//! The deepest call fits a thread's default stack, even in a debug build.

use serde_json::Value;
use tool_core::{ProblemKind, Tool};

/// Declares recursive types with these fields beside `next`. serde's frames grow with each field.
macro_rules! wide {
    ($($field:ident)*) => {
        tool! {
            struct Wide { next: Option<Box<Wide>>, $($field: Option<String>),* }

            #[serde(tag = "kind")]
            enum WideVariant { Link { next: Option<Box<WideVariant>>, $($field: Option<String>),* } }

            struct HoldsPlain { next: WidePlain }
        }

        #[derive(serde::Deserialize, schemars::JsonSchema)]
        struct WidePlain { next: Option<Box<WidePlain>>, $($field: Option<String>),* }
    };
}

wide! {
    a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 c0 c1 c2 c3 c4 c5 c6 c7 c8 c9
    d0 d1 d2 d3 d4 d5 d6 d7 d8 d9 e0 e1 e2 e3 e4 e5 e6 e7 e8
}

/// Reads `levels` objects, each with the members `beside`, on a stack of 2 MiB.
fn read_nested<T: Tool>(levels: usize, beside: &str) -> Option<ProblemKind> {
    let mut call: Value = serde_json::from_str(beside).unwrap();
    for _ in 1..levels {
        let mut outer: Value = serde_json::from_str(beside).unwrap();
        outer["next"] = call;
        call = outer;
    }
    let text = call.to_string();
    let read = move || T::from_json(&text).err().map(|error| error.problems()[0].kind);
    std::thread::Builder::new().stack_size(2 << 20).spawn(read).unwrap().join().unwrap()
}

#[track_caller]
fn assert_read_or_too_large<T: Tool>(beside: &str) {
    assert_eq!(read_nested::<T>(16, beside), None);
    for levels in [64, 100, 128] {
        let kind = read_nested::<T>(levels, beside);
        assert!(matches!(kind, None | Some(ProblemKind::TooLarge)), "{levels} levels: {kind:?}");
    }
}

#[test]
fn a_wide_recursive_struct_does_not_overflow_the_stack() {
    assert_read_or_too_large::<Wide>("{}");
}

#[test]
fn a_wide_recursive_plain_struct_does_not_overflow_the_stack() {
    assert_read_or_too_large::<HoldsPlain>("{}");
}

#[test]
fn a_wide_recursive_variant_does_not_overflow_the_stack() {
    assert_read_or_too_large::<WideVariant>(r#"{"kind": "Link"}"#);
}
