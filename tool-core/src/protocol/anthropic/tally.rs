//! The rules about entries together. The compiler and `ToolList` both run these.

use super::facts::{CodeExecution, Facts, Role, Ttl};
use super::limits::{LIMITS, Limit, LimitRow};
use crate::text::Text;

pub(crate) const ALL_DEFERRED: &str = "every tool is deferred, so the model could find none; \
    add one that is loaded, such as `builtin::TOOL_SEARCH_TOOL_BM25_20251119`";

/// What the entries so far add up to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    spent: [usize; LIMITS.len()],
    entries: usize,
    /// The index of an entry of each of these kinds.
    short_cache: Option<usize>,
    web_tool_in_code: Option<usize>,
    older_code_execution: Option<usize>,
    /// The bits of the limits that are not checked.
    pub(crate) waived: u8,
}

/// A rule that an entry breaks by coming after others. The numbers are indexes of entries.
#[derive(Clone, Copy)]
pub(crate) enum ArrayError {
    SameName { earlier: usize },
    OverLimit(Limit),
    LongCacheAfterShort { short: usize },
    OlderCodeExecution { web_tool: usize },
}

impl Tally {
    pub(crate) const fn new(waived: u8) -> Tally {
        Tally {
            spent: [0; LIMITS.len()],
            entries: 0,
            short_cache: None,
            web_tool_in_code: None,
            older_code_execution: None,
            waived,
        }
    }

    /// Counts one more entry, even if it breaks a rule. Only the entry that crosses a limit is
    /// refused for it.
    pub(crate) const fn add(&mut self, facts: &Facts) -> Result<(), ArrayError> {
        let index = self.entries;
        self.entries += 1;
        // Most entries end here, which spares the compiler the rest.
        if let Facts {
            cache: None,
            strict: None,
            deferred: false,
            code_execution: CodeExecution::Unrelated,
            ..
        } = facts
        {
            return Ok(());
        }
        let limits = self.add_to_limits(facts);
        let cache = self.add_breakpoint(facts.cache, index);
        let code_execution = self.add_code_execution(facts.code_execution, index);
        const_try!(limits);
        const_try!(cache);
        code_execution
    }

    pub(crate) const fn spent(&self, limit: Limit) -> usize {
        self.spent[limit as usize]
    }

    pub(crate) const fn all_are_deferred(&self) -> bool {
        self.entries > 0 && self.entries == self.spent(Limit::DeferredTools)
    }

    const fn add_to_limits(&mut self, facts: &Facts) -> Result<(), ArrayError> {
        let mut result = Ok(());
        let mut rows: &[LimitRow] = &LIMITS;
        while let [LimitRow { limit, most, .. }, rest @ ..] = rows {
            let before = self.spent(*limit);
            let after = before + limit.spent_by(facts);
            if before <= *most && after > *most && self.waived & limit.bit() == 0 {
                result = Err(ArrayError::OverLimit(*limit));
            }
            self.spent[*limit as usize] = after;
            rows = rest;
        }
        result
    }

    const fn add_breakpoint(&mut self, ttl: Option<Ttl>, index: usize) -> Result<(), ArrayError> {
        match (ttl, self.short_cache) {
            (Some(Ttl::OneHour), Some(short)) => {
                return Err(ArrayError::LongCacheAfterShort { short });
            }
            (Some(Ttl::FiveMinutes), None) => self.short_cache = Some(index),
            _ => {}
        }
        Ok(())
    }

    const fn add_code_execution(
        &mut self,
        code_execution: CodeExecution,
        index: usize,
    ) -> Result<(), ArrayError> {
        match code_execution {
            CodeExecution::Unrelated => return Ok(()),
            CodeExecution::Added if self.web_tool_in_code.is_some() => return Ok(()),
            CodeExecution::Added => self.web_tool_in_code = Some(index),
            CodeExecution::Older => self.older_code_execution = Some(index),
        }
        match (self.web_tool_in_code, self.older_code_execution) {
            (Some(web_tool), Some(_)) => Err(ArrayError::OlderCodeExecution { web_tool }),
            _ => Ok(()),
        }
    }
}

impl ArrayError {
    /// Completes a message about `entries[index]`. `labels` are the entries as the user wrote them
    /// in `tools![]`, and a list has none.
    pub(crate) const fn explain(
        self,
        entries: &[Facts],
        labels: &[&str],
        index: usize,
        message: &mut Text,
    ) {
        match self {
            ArrayError::SameName { earlier } => {
                write_entry(labels, earlier, message.push("entries "));
                write_entry(labels, index, message.push(" and "));
                message.push(match (entries[earlier].role, entries[index].role) {
                    (Role::Toolset, Role::Toolset) | (Role::Mcp, _) => {
                        " are the same toolset; remove one"
                    }
                    (Role::Toolset, _) | (_, Role::Toolset) => {
                        " clash, as no tool may have the name of a toolset; rename or remove the tool"
                    }
                    _ => " have this same name; rename one, or remove it",
                });
            }
            ArrayError::LongCacheAfterShort { short } => {
                message.push("its one-hour cache breakpoint follows the five-minute one on ");
                message.quoted(entries[short].name.as_bytes());
                message.push("; put the longer lifetime first");
            }
            ArrayError::OlderCodeExecution { web_tool } => {
                message.quoted(entries[web_tool].name.as_bytes()).push(
                    " runs in code, which rules out an older code execution tool; use \
                     `builtin::CODE_EXECUTION_20260120` or later, or give the web tool \
                     `.allowed_callers(&[\"direct\"])`",
                );
            }
            ArrayError::OverLimit(limit) => {
                limit.explain(entries, message);
                message.push(if labels.is_empty() { " (or `ToolList::waive`)" } else { "" });
            }
        }
    }
}

const fn write_entry(labels: &[&str], index: usize, message: &mut Text) {
    message.count(index + 1);
    if index < labels.len() {
        message.all(&[" (`", labels[index], "`)"]);
    }
}
