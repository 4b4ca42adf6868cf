//! Constraints, from `#[schemars]`, `#[validate]` and `#[garde]`. As in schemars, the first wins.

use std::mem::discriminant;

use quote::ToTokens;
use syn::LitStr;
use tool_core_shared::Error;

use super::{Attrs, Bound, BoundValue, Item};

pub struct Constraint {
    pub item: Item,
    pub rule: Rule,
    /// The later ones of its kind, which schemars leaves out.
    pub dropped: Vec<Constraint>,
}

pub enum Rule {
    Length(Bounds),
    Range(Bounds),
    Pattern(Pattern),
    /// The name of a variant of `tool_core`'s `Format`.
    Format(&'static str),
    /// `inner(...)`: constraints on each item.
    Inner(Vec<Constraint>),
}

#[derive(Default)]
pub struct Bounds {
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    /// Whether one is not const, and so is missing here.
    pub has_computed: bool,
    /// Those that overflow, and so are missing here too.
    pub overflowing: Vec<Bound>,
    /// `exclusive_min` and `exclusive_max`, which schemars drops.
    pub exclusive: Vec<Item>,
}

pub enum Pattern {
    Compiled {
        source: String,
        table: Vec<u8>,
    },
    /// It is no literal, so only the schema has its text.
    Computed,
    /// It has lookaround or a backreference, which a table cannot express.
    Lookaround,
    TooLarge,
    Malformed {
        literal: LitStr,
        cause: String,
    },
}

/// The attribute that an item is in.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Schemars,
    Validate,
    Garde,
}

#[derive(Default)]
pub(super) struct Constraints {
    pub(super) list: Vec<Constraint>,
    pub(super) is_required: bool,
    /// Whether a `#[schemars]` item is malformed or repeated.
    pub(super) may_be_refused: bool,
}

pub(super) fn is_constraint(item: &Item) -> bool {
    let name = item.name.as_str();
    matches!(name, "length" | "range" | "regex" | "pattern" | "contains" | "required" | "inner")
        || format(name).is_some()
}

fn format(name: &str) -> Option<&'static str> {
    Some(match name {
        "email" => "Email",
        "url" => "Uri",
        "ip" => "Ip",
        "ipv4" => "Ipv4",
        "ipv6" => "Ipv6",
        _ => return None,
    })
}

impl Constraint {
    /// This constraint and those in its `inner(...)`.
    pub fn with_inner(&self) -> Vec<&Constraint> {
        let mut all = vec![self];
        if let Rule::Inner(inner) = &self.rule {
            all.extend(inner.iter().flat_map(Constraint::with_inner));
        }
        all
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        if let Rule::Length(bounds) | Rule::Range(bounds) = &self.rule {
            Some(bounds)
        } else {
            None
        }
    }

    /// Whether it is or holds a pattern that does not parse.
    pub fn is_malformed(&self) -> bool {
        let mut rules = self.with_inner().into_iter().map(|constraint| &constraint.rule);
        rules.any(|rule| matches!(rule, Rule::Pattern(Pattern::Malformed { .. })))
    }

    /// Whether it is or holds a pattern that not even calls can be checked against.
    pub fn is_unenforced(&self) -> bool {
        match &self.rule {
            Rule::Pattern(pattern) => matches!(pattern, Pattern::Lookaround | Pattern::TooLarge),
            Rule::Inner(inner) => inner.iter().any(Constraint::is_unenforced),
            _ => false,
        }
    }
}

impl Constraints {
    pub(super) fn parse(attrs: &Attrs) -> Constraints {
        Constraints::gather(&[
            (Source::Schemars, &attrs.schemars),
            (Source::Validate, &attrs.validate),
            (Source::Garde, &attrs.garde),
        ])
    }

    fn gather(lists: &[(Source, &[Item])]) -> Constraints {
        let mut found = Constraints::default();
        let mut first_inner = None;
        let mut inner_lists = Vec::new();
        for &(source, items) in lists {
            for item in items {
                match (item.name.as_str(), source) {
                    ("required", _) => found.is_required = true,
                    ("inner", Source::Schemars | Source::Garde) => {
                        first_inner.get_or_insert(item);
                        inner_lists.push((source, item.nested()));
                    }
                    ("length", _) => {
                        found.add(item, source, bounds(item, source).map(Rule::Length))
                    }
                    ("range", _) => found.add(item, source, bounds(item, source).map(Rule::Range)),
                    ("regex", Source::Schemars | Source::Validate)
                    | ("pattern", Source::Schemars | Source::Garde)
                    | ("contains", _) => found.add(item, source, pattern(item).map(Rule::Pattern)),
                    (name, _) => {
                        if let Some(format) = format(name) {
                            found.add(item, source, Some(Rule::Format(format)));
                        }
                    }
                }
            }
        }
        if let Some(item) = first_inner {
            let inner = Constraints::gather(&inner_lists);
            found.may_be_refused |= inner.may_be_refused;
            if !inner.list.is_empty() {
                found.list.push(Constraint {
                    item: item.clone(),
                    rule: Rule::Inner(inner.list),
                    dropped: Vec::new(),
                });
            }
        }
        found
    }

    /// `rule` is `None` if the item is malformed.
    fn add(&mut self, item: &Item, source: Source, rule: Option<Rule>) {
        let Some(rule) = rule else {
            self.may_be_refused |= source == Source::Schemars;
            return;
        };
        let constraint = Constraint { item: item.clone(), rule, dropped: Vec::new() };
        let is_same_kind = |earlier: &&mut Constraint| {
            discriminant(&earlier.rule) == discriminant(&constraint.rule)
        };
        match self.list.iter_mut().find(is_same_kind) {
            None => self.list.push(constraint),
            Some(_) if source == Source::Schemars => self.may_be_refused = true,
            Some(kept) => kept.dropped.push(constraint),
        }
    }
}

fn bounds(item: &Item, source: Source) -> Option<Bounds> {
    let mut bounds = Bounds::default();
    for part in item.nested() {
        match part.name.as_str() {
            "min" | "max" | "equal" => {}
            _ if source == Source::Schemars => return None,
            "exclusive_min" | "exclusive_max" => {
                bounds.exclusive.push(part.clone());
                continue;
            }
            _ => continue,
        }
        let bound = Bound::parse(part)?;
        match (&bound.value, part.name.as_str()) {
            (BoundValue::Computed, _) => bounds.has_computed = true,
            (BoundValue::Overflowing, _) => bounds.overflowing.push(bound),
            (_, "min") => bounds.min = Some(bound),
            (_, "max") => bounds.max = Some(bound),
            _ => {
                bounds.min = Some(bound.clone());
                bounds.max = Some(bound);
            }
        }
    }
    Some(bounds)
}

fn pattern(item: &Item) -> Option<Pattern> {
    let named = item.nested().iter().find(|part| part.name == "pattern" || part.name == "path");
    let value = match named {
        // In `validate`, a string is the path of a regex.
        Some(named) if named.name == "path" => return Some(Pattern::Computed),
        Some(named) if named.value().is_some() => named.value()?,
        _ if item.name == "regex" => return None,
        _ => item.nested().first()?.to_token_stream(),
    };
    let Ok(literal) = syn::parse2::<LitStr>(value) else { return Some(Pattern::Computed) };
    let source = match item.name.as_str() {
        "contains" => tool_core_shared::escape(&literal.value()),
        _ => literal.value(),
    };
    Some(match tool_core_shared::compile(&source, tool_core_shared::LARGEST_TABLE) {
        Ok(table) => Pattern::Compiled { source, table },
        Err(Error::Unsupported(_)) => Pattern::Lookaround,
        Err(Error::TooLarge) => Pattern::TooLarge,
        Err(Error::Syntax(cause)) => Pattern::Malformed { literal, cause },
    })
}
