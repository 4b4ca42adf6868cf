//! Shows the model's text on standard output, and its calls on standard error.

use std::io::{self, Write};

use serde_json::Value;

/// Shows one call, and the file in it as the model writes it.
pub struct CallView {
    shown_bytes: usize,
}

impl CallView {
    pub fn start(name: &str) -> Self {
        eprintln!("> {}", printable(name));
        CallView { shown_bytes: 0 }
    }

    /// Prints what is new in `file_text`, which `write_file` and the memory tool both have.
    pub fn update(&mut self, preview: &Value) {
        let Some(text) = preview["file_text"].as_str() else { return };
        eprint!("{}", printable(text.get(self.shown_bytes..).unwrap_or_default()));
        self.shown_bytes = text.len();
    }

    /// Prints the other arguments.
    pub fn finish(self, preview: &Value) {
        if self.shown_bytes > 0 {
            eprintln!();
        }
        for (key, value) in preview.as_object().into_iter().flatten() {
            if key != "file_text" {
                eprintln!("  {}", printable(&format!("{key}: {value}")));
            }
        }
    }
}

pub fn show_text(text: &str) {
    let mut stdout = io::stdout();
    // A reader that has gone, as in `agent ... | head`, is no reason to stop halfway.
    let _ = stdout.write_all(printable(text).as_bytes()).and_then(|()| stdout.flush());
}

pub fn note(text: &str) {
    eprintln!("\n({text})");
}

/// The model may repeat what a file says, and an escape sequence there would command the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "")
}
