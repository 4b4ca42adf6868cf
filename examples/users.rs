//! Serves two users from one nested toolbox. Each has a list of their own, which is both what is
//! sent and what their calls are read with.
//!
//! The model's calls are scripted here, and nothing is sent.

use std::error::Error;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use tool_core::{DefinitionError, Tool, ToolList, ToolResult, ToolUse, Toolbox};

/// List the open tickets of a project
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(read_only)]
struct ListTickets {
    /// The project
    project: String,
}

/// Open a ticket
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(example = {"project": "payroll", "title": "Payslips are late"})]
struct CreateTicket {
    /// The project
    project: String,
    /// What is wrong, in one line
    title: String,
}

/// Close all the tickets of a project
#[derive(Deserialize, JsonSchema, Tool)]
#[tool(destructive)]
struct ArchiveProject {
    /// The project
    project: String,
}

#[derive(Toolbox)]
enum TicketCall {
    List(ListTickets),
    Create(CreateTicket),
}

#[derive(Toolbox)]
enum Call {
    #[tool(flatten)]
    Tickets(TicketCall),
    Archive(ArchiveProject),
}

struct User {
    /// Known only at run time, as from a database.
    projects: Vec<String>,
    is_admin: bool,
}

struct Ticket {
    project: String,
    title: String,
}

#[derive(Default)]
struct Tracker {
    tickets: Vec<Ticket>,
}

fn tools_of(user: &User) -> Result<ToolList, DefinitionError> {
    const ARCHIVE: &str = ArchiveProject::DEFINITION.name();
    let mut list = ToolList::try_from(Call::TOOLS)?;
    for tool in Call::TOOLS {
        list.edit(tool.name(), |tool| tool.one_of("project", &user.projects))?;
    }
    list.retain(|name| user.is_admin || name != ARCHIVE)?;
    Ok(list)
}

impl Tracker {
    /// `confirm` asks the user about a call that would change something.
    fn answer(
        &mut self,
        tools: &ToolList,
        block: &ToolUse,
        confirm: impl Fn(&Call) -> bool,
    ) -> ToolResult {
        let call = match tools.read::<Call>(block) {
            Ok(call) => call,
            Err(error) => return ToolResult::error(block, error),
        };
        let is_read_only = call.definition().is_some_and(|tool| tool.is_read_only());
        if !is_read_only && !confirm(&call) {
            return ToolResult::error(block, "the user declined this call");
        }
        ToolResult::text(block, self.run(call))
    }

    fn run(&mut self, call: Call) -> String {
        match call {
            Call::Tickets(TicketCall::List(ListTickets { project })) => {
                let tickets = self.tickets.iter().filter(|ticket| ticket.project == project);
                let titles: Vec<_> = tickets.map(|ticket| &ticket.title).collect();
                format!("Open tickets: {titles:?}")
            }
            Call::Tickets(TicketCall::Create(CreateTicket { project, title })) => {
                self.tickets.push(Ticket { project, title });
                "Opened".into()
            }
            Call::Archive(ArchiveProject { project }) => {
                self.tickets.retain(|ticket| ticket.project != project);
                "Archived".into()
            }
        }
    }
}

fn admin() -> User {
    User { projects: vec!["payroll".into(), "website".into()], is_admin: true }
}

fn contractor() -> User {
    User { projects: vec!["website".into()], is_admin: false }
}

fn main() -> Result<(), Box<dyn Error>> {
    let calls = [
        ToolUse::new("toolu_1", "create_ticket", json!({"project": "payroll", "title": "Late"})),
        ToolUse::new("toolu_2", "list_tickets", json!({"project": "payroll"})),
        ToolUse::new("toolu_3", "archive_project", json!({"project": "website"})),
    ];
    let confirm = |call: &Call| {
        println!("Run {}? Yes.", call.name());
        true
    };
    let mut tracker = Tracker::default();
    for user in [admin(), contractor()] {
        let tools = tools_of(&user)?;
        println!("\ntools: {}", tools.json());
        for call in &calls {
            println!("{}", serde_json::to_string(&tracker.answer(&tools, call, confirm))?);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(name: &str, project: &str) -> ToolUse {
        let mut input = json!({"project": project});
        if name == "create_ticket" {
            input["title"] = "Late".into();
        }
        ToolUse::new("toolu_1", name, input)
    }

    #[test]
    fn one_user_can_neither_call_nor_learn_of_what_the_other_has() {
        let admins = tools_of(&admin()).unwrap();
        let contractors = tools_of(&contractor()).unwrap();
        let mut tracker = Tracker::default();
        assert!(!tracker.answer(&admins, &call("create_ticket", "payroll"), |_| true).is_error());

        let mut answer = |call: ToolUse| tracker.answer(&contractors, &call, |_| true);
        assert!(!answer(call("list_tickets", "website")).is_error());
        assert!(answer(call("list_tickets", "payroll")).is_error());
        assert!(answer(call("create_ticket", "payroll")).is_error());
        assert!(answer(call("archive_project", "website")).is_error());

        let near_misses =
            [call("list_tickets", "payrol"), call("list_tickets", "PAYROLL"), call("archive", "")];
        let errors = near_misses.map(|call| answer(call).to_text());
        for seen in errors.into_iter().chain([contractors.json()]) {
            assert!(!seen.contains("payroll") && !seen.contains("archive_project"), "{seen}");
        }
        assert!(admins.json().contains("payroll") && admins.contains("archive_project"));
        assert_eq!(tracker.tickets.len(), 1);
    }

    #[test]
    fn only_a_tool_that_writes_needs_a_confirmation() {
        let tools = tools_of(&admin()).unwrap();
        let mut tracker = Tracker::default();
        assert!(!tracker.answer(&tools, &call("list_tickets", "website"), |_| false).is_error());
        assert!(tracker.answer(&tools, &call("create_ticket", "website"), |_| false).is_error());
        assert!(tracker.tickets.is_empty());
    }
}
