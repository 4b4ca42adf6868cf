//! A type whose own code refuses values that its schema allows.

pub const NO_SPACES: &str = "a branch name has no spaces";

typed! {
    #[serde(try_from = "String")]
    pub struct Branch(pub String);
}

impl TryFrom<String> for Branch {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name.contains(' ') { Err(NO_SPACES) } else { Ok(Branch(name)) }
    }
}
