use serde::Serialize;

use super::ToolList;
use crate::protocol::anthropic::limits::Limit;

/// A rule of thumb for JSON. Only the API's token counting is exact.
const BYTES_PER_TOKEN: usize = 4;

/// A longer name pushes its own figures to the right.
const WIDEST: usize = 64;

impl ToolList {
    /// A table for people: each tool's size, and the strict budgets that are used.
    pub fn report(&self) -> String {
        let width = self
            .entries
            .iter()
            .map(|entry| entry.name().len())
            .fold("total".len(), usize::max)
            .min(WIDEST);
        let line = |name: &str, bytes: usize, examples: usize, note: &str| {
            let share = 100 * examples / bytes;
            let tokens = bytes.div_ceil(BYTES_PER_TOKEN);
            format!("{name:width$}  {bytes:>7}  {share:>7}%  {tokens:>18}{note}\n")
        };
        let mut report = format!("{:width$}    bytes  examples  tokens (estimated)\n", "tool");
        let mut all_examples = 0;
        for entry in &self.entries {
            let examples = entry.anthropic.input_examples().map_or(0, bytes);
            let note = if entry.facts().deferred { "  deferred" } else { "" };
            report += &line(&entry.name().escape_debug().to_string(), bytes(entry), examples, note);
            all_examples += examples;
        }
        report += &line("total", bytes(self), all_examples, "");
        report += &format!(
            "Tokens are estimated at {BYTES_PER_TOKEN} bytes each, without the text that the API adds for \
             built-in tools.\n"
        );
        for limit in [Limit::StrictTools, Limit::OptionalParameters, Limit::UnionParameters] {
            let row = limit.row();
            let spent = self.tally.spent(limit);
            report += &format!("{spent} of {} {}{}\n", row.most, row.counted, row.scope());
        }
        report
    }
}

fn bytes(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).expect("entries are JSON").len()
}
