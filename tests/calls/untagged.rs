//! serde takes more for a variant than its schema does. No value ends up in the wrong one.

use serde_json::json;

use crate::{parsed, refused};

part! {
    struct Point { x: u8, y: u8 }

    struct Filter { #[serde(default)] limit: u8 }

    #[serde(tag = "kind")]
    enum Scope { All, Under { path: String } }

    #[serde(untagged)]
    enum Either<A, B> { First(A), Second(B) }

    #[serde(untagged)]
    enum Place { At { x: u8, y: u8 }, Path(Vec<u8>) }
}

tool! {
    struct Draw {
        point: Option<Either<Point, Vec<u8>>>,
        filters: Option<Either<Filter, Vec<Filter>>>,
        scope: Option<Either<Scope, Vec<String>>>,
        size: Option<Either<f32, f64>>,
        place: Option<Place>,
        nested: Option<Either<Vec<Point>, Vec<Vec<u8>>>>,
    }
}

#[test]
fn what_an_earlier_variant_would_misread_is_refused() {
    for (key, given) in [
        ("point", json!([1, 2])),
        ("filters", json!([])),
        ("scope", json!(["All"])),
        ("scope", json!(["Under", "src"])),
        ("size", json!(1e300)),
        ("nested", json!([[1, 2]])),
    ] {
        let problems = refused::<Draw>(json!({key: given}));
        assert!(problems.contains(": expected") && problems.contains(key), "{problems}");
    }
}

#[test]
fn what_it_would_not_reaches_its_own_variant() {
    for (key, given) in [
        ("point", json!([1])),
        ("point", json!([1, 2, 3])),
        ("filters", json!([{"limit": 1}])),
        ("scope", json!([])),
        ("scope", json!(["All", "src"])),
        ("scope", json!(["Under"])),
        ("place", json!([1, 2])),
    ] {
        assert_eq!(parsed::<Draw>(json!({key: given}))[key], given);
    }
}

part! {
    #[serde(untagged)]
    enum Source {
        Remote { url: url::Url, branch: String },
        #[deprecated]
        Named { url: String },
    }

    #[serde(untagged)]
    enum Link { Parsed(url::Url), Text(String) }

    #[serde(untagged)]
    enum Chain { More { next: Box<Chain>, ids: Vec<u8> }, End {} }
}

tool! {
    struct Fetch { sources: Option<Vec<Source>>, link: Option<Link>, chain: Option<Chain> }
}

#[test]
fn a_refusal_in_one_variant_loses_no_key_to_a_later_one() {
    let good = json!({"sources": [{"url": "http://a/", "branch": "b"}, {"url": "http://"}]});
    assert_eq!(parsed::<Fetch>(good.clone())["sources"], good["sources"]);
    assert_eq!(
        refused::<Fetch>(json!({"sources": [{"url": "a"}, {"url": "http://", "branch": "b"}]})),
        r#"at `sources[1]`: the tool refused this value: "empty host: \"http://\"""#
    );
    assert_eq!(parsed::<Fetch>(json!({"link": "http://"}))["link"], "http://");
}

#[test]
fn untagged_enums_within_each_other_are_read_whole() {
    let chain = |ids: usize| {
        let end = json!({"next": {}, "ids": vec![0; ids]});
        json!({"chain": (0..100).fold(end, |next, _| json!({"next": next, "ids": []}))})
    };
    assert_eq!(parsed::<Fetch>(chain(10))["chain"], chain(10)["chain"]);
    assert_eq!(parsed::<Fetch>(chain(3000))["chain"], chain(3000)["chain"]);
}

/// It has no `ToolType`.
#[derive(Debug, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
struct Size {
    width: u8,
    height: u8,
}

part! {
    enum Unit { Celsius }

    #[serde(untagged)]
    enum Extent { Size(Size), List(Vec<u8>) }

    #[serde(untagged)]
    enum Mark {
        At { name: String, #[serde(flatten)] point: Option<Point> },
        Column { name: String, x: u8, wide: bool },
    }
}

tool! {
    struct Sketch {
        point: Option<Either<Point, Vec<u8>>>,
        extent: Option<Extent>,
        place: Option<Place>,
        unit: Option<Either<Unit, std::collections::BTreeMap<String, Option<u8>>>>,
        mark: Option<Mark>,
    }
}

#[test]
fn a_hole_hides_no_misread() {
    for key in ["point", "extent"] {
        assert!(refused::<Sketch>(json!({key: [1, 2]})).contains("expected an object"));
        assert_eq!(parsed::<Sketch>(json!({key: [1, 2, 3]}))[key], json!([1, 2, 3]));
    }
    assert_eq!(parsed::<Sketch>(json!({"place": [1, 2]}))["place"], json!([1, 2]));
}

#[test]
fn a_key_with_null_is_not_taken_for_a_unit_variant() {
    assert!(refused::<Sketch>(json!({"unit": {"Celsius": null}})).contains("expected"));
    assert_eq!(parsed::<Sketch>(json!({"unit": {"Celsius": 1}}))["unit"], json!({"Celsius": 1}));
}

#[test]
fn a_flattened_option_swallows_no_keys_of_a_later_variant() {
    let column = json!({"mark": {"name": "a", "x": 1, "wide": true}});
    assert!(refused::<Sketch>(column).contains("unknown key \"wide\""));
}

fn from_flag<'de, D: serde::Deserializer<'de>>(it: D) -> Result<Label, D::Error> {
    <bool as serde::Deserialize>::deserialize(it).map(|flag| Label::Text(flag.to_string()))
}

part! {
    #[serde(untagged)]
    enum Label { Unit(Unit), Text(String) }
}

tool! {
    struct Tag { #[serde(deserialize_with = "from_flag")] label: Label }
}

#[test]
fn an_untagged_enum_is_no_constraint_on_a_lenient_field() {
    assert_eq!(parsed::<Tag>(json!({"label": true}))["label"], "true");
}
