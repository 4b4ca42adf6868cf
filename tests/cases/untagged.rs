//! serde tries each untagged variant in turn, and hides why it passed over one.

use std::ops::Range;
use std::path::PathBuf;

use serde_json::json;
use tool_core::ProblemKind;

use crate::branch::{Branch, NO_SPACES};

typed_and_plain! {
    types {
        #[serde(untagged)]
        enum Target { One { repo: String, branch: Branch }, All { repo: String } }

        #[serde(untagged)]
        enum GenericTarget<B> { One { repo: String, branch: B }, All { repo: String } }

        #[serde(untagged)]
        enum Either<A, B> { First(A), Second(B) }

        struct One { repo: String, branch: Branch }

        struct Many { repo: String, branches: Vec<Branch> }

        struct All { repo: String }

        struct FlatTarget { force: bool, #[serde(flatten)] target: Target }

        #[serde(tag = "kind")]
        enum PartlyTagged { One { branch: Branch }, #[serde(untagged)] Other { kind: String } }

        struct Labelled { label: Either<Branch, String>, target: Target }

        enum Level { Low, High, #[serde(other)] Unknown }

        struct Span(u32, #[serde(default)] u32);

        #[schemars(deny_unknown_fields)]
        struct ClosedInSchema { repo: String }

        struct RequiredInSchema { #[schemars(required)] limit: Option<u8> }

        struct Nothing {}

        struct Small(#[schemars(range(max = 9))] u8);
    }

    #[test]
    fn a_refused_value_is_not_dropped_by_a_later_variant() {
        let target = anywhere!(Target);
        let refusal = target.refuses(json!({"repo": "r", "branch": "a b"}));
        refusal.of_kind(ProblemKind::Refused).saying(NO_SPACES);
        target.keeps(json!({"repo": "r", "branch": "main"}));
        target.reads(json!({"repo": "r"}), Target::All { repo: "r".into() });
    }

    #[test]
    fn a_generic_enum_drops_no_refused_value() {
        let target = anywhere!(GenericTarget<Branch>);
        target.refuses(json!({"repo": "r", "branch": "a b"})).saying(NO_SPACES);
        target.keeps(json!({"repo": "r", "branch": "main"}));
        target.keeps(json!({"repo": "r"}));

        let either = anywhere!(Either<One, All>);
        either.refuses(json!({"repo": "r", "branch": "a b"})).saying(NO_SPACES);
        either.keeps(json!({"repo": "r", "branch": "main"}));
    }

    #[test]
    fn a_refusal_deep_in_a_variant_is_not_dropped() {
        let many = anywhere!(Either<Many, All>);
        many.refuses(json!({"repo": "r", "branches": ["a", "a b"]})).saying(NO_SPACES);
        many.keeps(json!({"repo": "r", "branches": ["a", "b"]}));

        let lists = anywhere!(Either<Vec<One>, Vec<All>>);
        lists.refuses(json!([{"repo": "r", "branch": "a b"}])).saying(NO_SPACES);
        lists.keeps(json!([{"repo": "r"}]));
    }

    #[test]
    fn a_flattened_enum_drops_no_refused_value() {
        let flat = anywhere!(FlatTarget);
        flat.refuses(json!({"force": true, "repo": "r", "branch": "a b"})).saying(NO_SPACES);
        flat.keeps(json!({"force": true, "repo": "r", "branch": "main"}));
        flat.keeps(json!({"force": true, "repo": "r"}));
    }

    #[test]
    fn a_tagged_variant_loses_nothing_to_an_untagged_one() {
        let partly = anywhere!(PartlyTagged);
        partly.refuses(json!({"kind": "One", "branch": "a b"})).saying(NO_SPACES);
        partly.keeps(json!({"kind": "One", "branch": "main"}));
        partly.keeps(json!({"kind": "Two"}));
    }

    #[test]
    fn one_refused_item_is_found_among_good_ones() {
        let targets = anywhere!(Vec<Target>);
        let items = |branch| {
            json!([{"repo": "r"}, {"repo": "r", "branch": "a"}, {"repo": "r", "branch": branch}])
        };
        targets.refuses(items("a b")).saying(NO_SPACES);
        targets.keeps(items("b"));
    }

    #[test]
    fn a_fallback_that_loses_nothing_is_taken() {
        let label = anywhere!(Either<Branch, String>);
        label.reads(json!("a b"), Either::Second("a b".into()));
        label.reads(json!("main"), Either::First(Branch("main".into())));

        let id = anywhere!(Either<uuid::Uuid, String>);
        id.reads(json!("main"), Either::Second("main".into()));
        id.reads(json!(uuid::Uuid::max()), Either::First(uuid::Uuid::max()));
    }

    #[test]
    fn a_harmless_fallback_is_told_from_a_loss_beside_it() {
        let labelled = anywhere!(Labelled);
        labelled.keeps(json!({"label": "a b", "target": {"repo": "r", "branch": "main"}}));
        labelled.keeps(json!({"label": "a b", "target": {"repo": "r"}}));
        let both = json!({"label": "a b", "target": {"repo": "r", "branch": "a b"}});
        labelled.refuses(both).saying(NO_SPACES);
    }

    #[test]
    fn an_earlier_variant_with_fewer_keys_takes_no_call_of_a_later_one() {
        anywhere!(Either<All, One>).refuses(json!({"repo": "r", "branch": "main"}));
    }

    #[test]
    fn a_timestamp_is_not_cut_to_a_date() {
        let when = anywhere!(Either<jiff::civil::Date, jiff::Timestamp>);
        when.refuses(json!("2025-01-31T09:30:00+05:30"));
        when.keeps(json!("2025-01-31"));
        // jiff's `Date` refuses a `Z`, so serde reaches the right variant.
        when.keeps(json!("2025-01-31T09:30:00Z"));
    }

    #[test]
    fn a_path_is_not_read_as_a_url() {
        let source = anywhere!(Either<url::Url, PathBuf>);
        source.refuses(json!(r"C:\a b"));
        source.reads(json!("src/a b"), Either::Second("src/a b".into()));
        source.keeps(json!("https://example.com/a"));
    }

    #[test]
    fn a_list_is_not_read_as_a_struct() {
        let lines = anywhere!(Either<Range<u32>, Vec<u32>>);
        lines.refuses(json!([1, 5]));
        lines.reads(json!([1, 5, 9]), Either::Second(vec![1, 5, 9]));
        lines.reads(json!({"start": 1, "end": 5}), Either::First(1..5));

        anywhere!(Either<All, Vec<String>>).refuses(json!(["r"]));
    }

    #[test]
    fn text_is_not_read_as_the_other_variant() {
        let level = anywhere!(Either<Level, String>);
        level.refuses(json!("medium"));
        level.reads(json!("Low"), Either::First(Level::Low));
    }

    #[test]
    fn a_short_list_is_not_padded_into_a_tuple() {
        let span = anywhere!(Either<Span, Vec<u32>>);
        span.refuses(json!([1]));
        span.reads(json!([1, 2]), Either::First(Span(1, 2)));
        span.reads(json!([1, 2, 3]), Either::Second(vec![1, 2, 3]));
    }

    #[test]
    fn a_variant_that_only_the_schema_closes_takes_no_more_keys() {
        let closed = anywhere!(Either<ClosedInSchema, One>);
        closed.refuses(json!({"repo": "r", "branch": "main"}));
        closed.keeps(json!({"repo": "r"}));
    }

    #[test]
    fn a_variant_is_not_taken_without_a_key_that_only_the_schema_requires() {
        let required = anywhere!(Either<RequiredInSchema, Nothing>);
        required.refuses(json!({}));
        required.keeps(json!({"limit": 1}));
    }

    #[test]
    fn a_variant_is_not_taken_past_its_bound() {
        let size = anywhere!(Either<Small, u16>);
        size.refuses(json!(10));
        size.reads(json!(9), Either::First(Small(9)));
        size.reads(json!(300), Either::Second(300));
    }
}

/// With `ToolType`, this order is a compile error.
#[test]
fn an_earlier_variant_of_a_plain_enum_takes_no_call_of_a_later_one() {
    plain! {
        #[serde(untagged)]
        enum AllFirst { All { repo: String }, One { repo: String, branch: Branch } }
    }
    let target = anywhere!(AllFirst);
    target.refuses(json!({"repo": "r", "branch": "a b"}));
    target.refuses(json!({"repo": "r", "branch": "main"}));
    target.keeps(json!({"repo": "r"}));
}
