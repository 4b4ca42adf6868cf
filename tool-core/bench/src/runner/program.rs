//! The source of a user's crate, for each library.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Library {
    ToolCore,
    /// serde and schemars alone.
    Plain,
    Rmcp,
}

struct Field {
    attribute: &'static str,
    rust_type: &'static str,
    example: &'static str,
}

const FIELDS: [Field; 6] = [
    Field { attribute: "", rust_type: "String", example: r#""open tasks""# },
    Field { attribute: "", rust_type: "String", example: r#""backend""# },
    Field {
        attribute: "#[schemars(range(min = 1, max = 100))]",
        rust_type: "Option<u32>",
        example: "20",
    },
    Field { attribute: "", rust_type: "Option<Priority>", example: r#""high""# },
    Field { attribute: "", rust_type: "Option<Vec<String>>", example: r#"["bug", "docs"]"# },
    Field { attribute: "", rust_type: "Option<bool>", example: "true" },
];

#[derive(Clone, Copy)]
pub struct Program {
    pub tools: usize,
    pub fields: usize,
}

impl Program {
    /// The tools and their array.
    pub fn listing(self, library: Library) -> String {
        let main = match library {
            Library::ToolCore => {
                let names = self.each_tool(|name| format!("{name}, "));
                format!(r#"println!("{{}}", tool_core::tools![{names}].json());"#)
            }
            Library::Plain => {
                r#"println!("{}", schemars::schema_for!(Search0).as_value());"#.into()
            }
            Library::Rmcp => r#"println!("{:?}", Server::tool_router().list_all());"#.into(),
        };
        format!("{}fn main() {{ {main} }}\n", self.items(library))
    }

    /// The same, but it sends and reads every tool, so that the linker can drop none.
    pub fn serving(self, library: Library) -> String {
        let main = match library {
            Library::ToolCore => format!(
                "#[derive(tool_core::Toolbox)] enum Call {{ {} }}
                black_box(<Call as tool_core::Toolbox>::TOOLS.json());
                let call = serde_json::from_str(text).unwrap();
                let read = <Call as tool_core::Toolbox>::from_call(&call);
                drop(black_box(read.map_err(|error| error.to_string())));",
                self.each_tool(|name| format!("{name}({name}), "))
            ),
            Library::Plain => self.each_tool(|name| {
                format!(
                    "black_box(serde_json::to_string(&schemars::schema_for!({name})).unwrap());
                    drop(black_box(serde_json::from_str::<{name}>(text)));\n"
                )
            }),
            // The router holds each tool's parser. No transport is linked.
            Library::Rmcp => "let router = black_box(Server::tool_router());
                black_box(serde_json::to_string(&router.list_all()).unwrap());
                drop(black_box(serde_json::from_str::<rmcp::model::CallToolRequestParams>(text)));"
                .into(),
        };
        let items = self.items(library);
        format!(
            "{items}fn main() {{ use std::hint::black_box; let text = black_box(\"\"); {main} }}\n"
        )
    }

    fn each_tool(self, write: impl Fn(&str) -> String) -> String {
        (0..self.tools).map(|index| write(&format!("Search{index}"))).collect()
    }

    fn each_field(self) -> impl Iterator<Item = (usize, &'static Field)> {
        FIELDS.iter().cycle().take(self.fields).enumerate()
    }

    fn items(self, library: Library) -> String {
        let derives = "#[derive(serde::Deserialize, schemars::JsonSchema)]";
        let mut on_enum = "";
        let mut on_tool = String::new();
        if library == Library::ToolCore {
            on_enum = "#[derive(tool_core::ToolType)]";
            let full = self.example(|_| true);
            let least = self.example(|field| !field.rust_type.starts_with("Option"));
            on_tool = format!("#[derive(tool_core::Tool)]\n{full}\n{least}");
        }
        let field = |(index, Field { attribute, rust_type, .. }): (usize, &Field)| {
            format!("/// What field {index} is for\n{attribute} field_{index}: {rust_type},\n")
        };
        let fields: String = self.each_field().map(field).collect();

        let mut source = format!(
            "#![allow(dead_code, non_snake_case)]\n{derives}\n{on_enum}\n\
             #[serde(rename_all = \"lowercase\")]\nenum Priority {{ Low, Normal, High }}\n"
        );
        source += &self.each_tool(|name| {
            format!("/// Search the tracker\n{derives}\n{on_tool}\nstruct {name} {{\n{fields}}}\n")
        });
        if library == Library::Rmcp {
            source += &self.router();
        }
        source
    }

    fn example(self, is_given: fn(&Field) -> bool) -> String {
        let given = self.each_field().filter(|(_, field)| is_given(field));
        let members: Vec<_> =
            given.map(|(index, field)| format!(r#""field_{index}": {}"#, field.example)).collect();
        format!("#[tool(example = {{{}}})]", members.join(", "))
    }

    fn router(self) -> String {
        let methods = self.each_tool(|name| {
            format!(
                "/// Search the tracker\n#[rmcp::tool]\n\
                 fn {name}(&self, input: Parameters<{name}>) -> String {{ input.0.field_0 }}\n"
            )
        });
        format!(
            "use rmcp::handler::server::wrapper::Parameters;\n\
             struct Server;\n#[rmcp::tool_router]\nimpl Server {{\n{methods}}}\n"
        )
    }
}
