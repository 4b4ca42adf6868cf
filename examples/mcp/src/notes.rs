//! The tools: notes that are kept in memory. Nothing here knows of MCP.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tool_core::{Tool, ToolResult, ToolUse, Toolbox};

#[derive(Toolbox)]
pub enum Call {
    AddNote(AddNote),
    FindNotes(FindNotes),
}

/// Keep a note for later
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"text": "The staging database is reset on Mondays"})]
#[tool(title = "Add a note", destructive = false, open_world = false)]
pub struct AddNote {
    /// What to remember
    #[schemars(length(min = 1, max = 2000))]
    text: String,
}

/// Find the notes that contain some text, the newest first
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(title = "Find notes", read_only, open_world = false, output = Found)]
pub struct FindNotes {
    /// The text to look for, in any letter case
    query: String,
    /// The most notes to return
    #[schemars(range(min = 1, max = 50))]
    #[serde(default = "default_limit")]
    limit: usize,
}

fn default_limit() -> usize {
    10
}

#[derive(Serialize, JsonSchema)]
struct Found {
    notes: Vec<String>,
}

#[derive(Default)]
pub struct Notes {
    texts: Vec<String>,
}

impl Notes {
    pub fn run(&mut self, call: &ToolUse, input: Call) -> ToolResult {
        match input {
            Call::AddNote(note) => {
                self.texts.push(note.text);
                ToolResult::text(call, "Kept.")
            }
            Call::FindNotes(search) => ToolResult::json(call, &self.find(&search)),
        }
    }

    fn find(&self, search: &FindNotes) -> Found {
        let query = search.query.to_lowercase();
        let matching = self.texts.iter().rev().filter(|text| text.to_lowercase().contains(&query));
        Found { notes: matching.take(search.limit).cloned().collect() }
    }
}
