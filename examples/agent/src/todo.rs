//! One tool with several actions.

use std::io::{Error, Result};

use schemars::JsonSchema;
use serde::Deserialize;
use tool_core::Tool;

/// Keep a to-do list for work that has several steps. Every action returns the whole list.
#[derive(Deserialize, JsonSchema, Tool)]
#[serde(tag = "action", rename_all = "snake_case")]
#[tool(example = {"action": "add", "task": "Read the README"})]
pub enum Todo {
    /// Add a task to the end of the list
    Add {
        /// What has to be done
        #[schemars(length(min = 1, max = 200))]
        task: String,
    },
    /// Mark a task as done
    Finish {
        /// The task's number in the list
        #[schemars(range(min = 1))]
        number: usize,
    },
    /// Show the list
    Show,
}

#[derive(Default)]
pub struct Tasks(Vec<Task>);

struct Task {
    text: String,
    is_done: bool,
}

impl Tasks {
    pub fn apply(&mut self, action: Todo) -> Result<String> {
        match action {
            Todo::Add { task } => self.0.push(Task { text: task, is_done: false }),
            // The range above is enforced, so this cannot underflow.
            Todo::Finish { number } => match self.0.get_mut(number - 1) {
                Some(task) => task.is_done = true,
                None => return Err(Error::other(format!("there is no task {number}"))),
            },
            Todo::Show => {}
        }
        let lines = self.0.iter().zip(1..).map(|(task, number)| {
            let mark = if task.is_done { 'x' } else { ' ' };
            format!("{number}. [{mark}] {}", task.text)
        });
        Ok(if self.0.is_empty() { "(no tasks)".into() } else { Vec::from_iter(lines).join("\n") })
    }
}
