//! The checker against two independent judges: the `jsonschema` crate, and serde.

mod cases;
mod compare;
mod foreign;
mod generate;
mod suite;
mod types;
mod validator;

use std::collections::BTreeMap;

const VALUES_PER_TYPE: usize = 1000;

#[test]
fn the_checker_the_schema_and_serde_agree() {
    let cases = cases::all();
    let (mut valid, mut differences, mut failures) = (0, BTreeMap::new(), Vec::new());
    for (seed, case) in cases.iter().enumerate() {
        match case.run(seed as u64, VALUES_PER_TYPE) {
            Ok(tally) => {
                valid += tally.valid;
                for difference in tally.differences {
                    *differences.entry(difference).or_insert(0) += 1;
                }
            }
            Err(failure) => failures.push(format!("{}: {failure}", case.name)),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let values = cases.len() * VALUES_PER_TYPE;
    println!("{} types, {values} values, {valid} valid; {differences:?}", cases.len());
    assert!(cases.len() >= 60 && values >= 100_000);
}
