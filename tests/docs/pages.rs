//! Makes a doctest of each Rust sample in the docs.

macro_rules! pages {
    ($($name:ident $path:literal)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme "README.md"
    architecture "docs/architecture.md"
    arrays "docs/arrays.md"
    attributes "docs/attributes.md"
    builtin "docs/builtin.md"
    calls "docs/calls.md"
    changelog "docs/changelog.md"
    dynamic "docs/dynamic.md"
    lists "docs/lists.md"
    migrating "docs/migrating.md"
    output "docs/output.md"
    performance "docs/performance.md"
    recipes "docs/recipes.md"
    results "docs/results.md"
    protocols "docs/protocols.md"
    rules "docs/rules.md"
    streaming "docs/streaming.md"
    strict "docs/strict.md"
    testing "docs/testing.md"
    toolboxes "docs/toolboxes.md"
    types "docs/types.md"
    writing_tools "docs/writing-tools.md"
}
