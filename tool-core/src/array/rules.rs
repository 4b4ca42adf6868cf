//! The rules about entries together. The compiler and `ToolList` both run these.

use crate::definition::{Facts, Role, Ttl};
use crate::lint::budget::Budget;
use crate::text::Text;

/// A limit of the API, which can be waived if Anthropic raises it.
///
/// In [`tools!`](crate::tools) and on a `Toolbox`, its name is in snake case. At run time, give
/// it to [`ToolList::waive`](crate::ToolList::waive).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// 20 strict tools.
    StrictTools,
    /// 24 optional parameters, over all strict tools.
    OptionalParameters,
    /// 16 parameters with a union type, over all strict tools.
    UnionParameters,
    /// 4 cache breakpoints.
    CacheBreakpoints,
    /// 10,000 deferred tools.
    DeferredTools,
}

pub(super) struct Row {
    pub(super) limit: Limit,
    pub(super) most: usize,
    pub(super) what: &'static str,
    waiver: &'static str,
    way_out: &'static str,
}

macro_rules! limits {
    ($($limit:ident $waiver:ident $most:literal $what:literal $way_out:literal,)*) => {
        [$(Row { limit: Limit::$limit, most: $most, what: $what, waiver: stringify!($waiver), way_out: $way_out }),*]
    };
}

/// In the order of `Limit`.
pub(super) const LIMITS: [Row; 5] = limits! {
    StrictTools strict_tools 20 "strict tools" "keep `strict` for the tools that need it",
    OptionalParameters optional_parameters 24 "optional parameters in strict tools"
        "make some required, or remove `strict` from a tool",
    UnionParameters union_parameters 16 "union parameters in strict tools"
        "give some a single type, or remove `strict` from a tool",
    CacheBreakpoints cache_breakpoints 4 "cache breakpoints" "remove one, as each covers all before it",
    DeferredTools deferred_tools 10_000 "deferred tools" "send fewer",
};

impl Limit {
    #[doc(hidden)]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(super) const fn spent_by(self, facts: &Facts) -> usize {
        match (self, facts.strict) {
            (Limit::StrictTools, Some(_)) => 1,
            (Limit::OptionalParameters, Some(Budget { optional, .. })) => optional,
            (Limit::UnionParameters, Some(Budget { unions, .. })) => unions,
            (Limit::CacheBreakpoints, _) => facts.cache.is_some() as usize,
            (Limit::DeferredTools, _) => facts.deferred as usize,
            _ => 0,
        }
    }
}

/// A rule that an entry breaks by coming after others.
#[derive(Clone, Copy)]
pub(super) enum Breach {
    Duplicate,
    Over(Limit),
    LongAfterShort,
}

/// What the entries so far add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) spent: [usize; LIMITS.len()],
    entries: usize,
    has_short_cache: bool,
    /// The bits of the limits that are not checked.
    pub(super) waived: u8,
}

impl Tally {
    pub(super) const fn new(waived: u8) -> Tally {
        Tally { spent: [0; LIMITS.len()], entries: 0, has_short_cache: false, waived }
    }

    /// Counts one more entry. A limit is reported only by the entry that crosses it.
    pub(super) const fn add(&mut self, facts: &Facts) -> Option<Breach> {
        self.entries += 1;
        let mut breach = match facts.cache {
            None if facts.strict.is_none() && !facts.deferred => return None,
            Some(Ttl::OneHour) if self.has_short_cache => Some(Breach::LongAfterShort),
            _ => None,
        };
        self.has_short_cache |= matches!(facts.cache, Some(Ttl::FiveMinutes));
        let mut rows: &[Row] = &LIMITS;
        while let [Row { limit, most, .. }, rest @ ..] = rows {
            let before = self.spent[*limit as usize];
            let after = before + limit.spent_by(facts);
            if before <= *most && after > *most && self.waived & limit.bit() == 0 {
                breach = Some(Breach::Over(*limit));
            }
            (self.spent[*limit as usize], rows) = (after, rest);
        }
        breach
    }

    pub(super) const fn all_are_deferred(&self) -> bool {
        self.entries > 0 && self.entries == self.spent[Limit::DeferredTools as usize]
    }
}

pub(super) const ALL_DEFERRED: &str = "every tool is deferred, so the model could find none; \
    add one that is loaded, such as `builtin::TOOL_SEARCH_TOOL_BM25_20251119`";

/// Whether the two cannot be in one array.
pub(super) const fn clash(left: &Facts, right: &Facts) -> bool {
    matches!(left.role, Role::Mcp) == matches!(right.role, Role::Mcp)
        && crate::text::same(left.name, right.name)
}

impl Breach {
    /// Completes a message about `all[at]`. `labels` are the entries as the user wrote them.
    pub(super) const fn explain(self, all: &[Facts], labels: &[&str], at: usize, out: &mut Text) {
        let mut index = 0;
        match self {
            Breach::Duplicate => {
                while !clash(&all[index], &all[at]) {
                    index += 1;
                }
                out.push("entries ");
                entry(entry(out, labels, index).push(" and "), labels, at);
                out.push(match (all[index].role, all[at].role) {
                    (Role::Toolset, Role::Toolset) | (Role::Mcp, _) => {
                        " are the same toolset; remove one"
                    }
                    (Role::Toolset, _) | (_, Role::Toolset) => {
                        " clash, as no tool may have the name of a toolset; rename or remove the tool"
                    }
                    _ => " have this same name; rename one, or remove it",
                });
            }
            Breach::LongAfterShort => {
                while !matches!(all[index].cache, Some(Ttl::FiveMinutes)) {
                    index += 1;
                }
                out.push("its one-hour cache breakpoint follows the five-minute one on ");
                out.quoted(all[index].name.as_bytes()).push("; put the longer lifetime first");
            }
            Breach::Over(limit) => {
                let (row, mut spenders, mut total) = (&LIMITS[limit as usize], Text::new(), 0);
                while index < all.len() {
                    let spent = limit.spent_by(&all[index]);
                    if spent > 0 && spenders.as_str().len() < 700 {
                        spenders.push(if total > 0 { ", " } else { "" });
                        spenders.quoted(all[index].name.as_bytes());
                        if let Limit::OptionalParameters | Limit::UnionParameters = limit {
                            spenders.push(" has ").count(spent);
                        }
                        if spenders.as_str().len() >= 700 {
                            spenders.push(", ...");
                        }
                    }
                    (total, index) = (total + spent, index + 1);
                }
                out.push("the array has ").count(total).all(&[
                    " ",
                    row.what,
                    ", and the API takes ",
                ]);
                out.count(row.most).all(&[" (", spenders.as_str(), "); ", row.way_out]);
                how_to_waive(out.push(", or waive the limit with "), row.waiver);
                out.push(if labels.is_empty() { " (or `ToolList::waive`)" } else { "" });
            }
        }
    }
}

pub(super) const fn how_to_waive(out: &mut Text, waiver: &str) {
    out.all(&["`#![allow(", waiver, ")]` first in `tools![]`, "]);
    out.all(&["or `#[tool(allow(", waiver, "))]` on a `Toolbox`"]);
}

const fn entry<'a>(out: &'a mut Text, labels: &[&str], index: usize) -> &'a mut Text {
    out.count(index + 1);
    if index < labels.len() { out.all(&[" (`", labels[index], "`)"]) } else { out }
}
