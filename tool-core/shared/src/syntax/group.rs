//! Groups and inline flags.

use super::Translator;
use crate::Error;

/// The flags that change how a pattern is translated. The others are passed on.
#[derive(Clone, Copy, Default)]
pub(super) struct Flags {
    pub(super) dot_all: bool,
    pub(super) verbose: bool,
}

/// A group whose `)` has not come yet.
#[derive(Default)]
pub(super) struct OpenGroup {
    /// The flags to restore at its end.
    outer_flags: Flags,
    pub(super) is_wide: bool,
}

impl Translator<'_> {
    pub(super) fn open_group(&mut self) -> Result<(), Error> {
        self.open_groups.push(OpenGroup { outer_flags: self.flags, is_wide: false });
        if ["?=", "?!", "?<=", "?<!"].iter().any(|opening| self.eat(opening)) {
            self.unsupported.get_or_insert("lookaround");
        } else if self.eat("?<") || self.eat("?P<") {
            self.beyond_strict = true;
            self.group_name()?;
        } else if !self.eat("?:") && self.eat("?") {
            return self.inline_flags();
        }
        self.out += "(?:";
        Ok(())
    }

    pub(super) fn close_group(&mut self) {
        let group = self.open_groups.pop().unwrap_or_default();
        self.flags = group.outer_flags;
        self.is_wide = group.is_wide;
        self.out.push(')');
    }

    /// Skips the rest of `<name>`.
    pub(super) fn group_name(&mut self) -> Result<(), Error> {
        let name = self.take_while(|ch| ch.is_alphanumeric() || ch == '_' || ch == '$');
        if name.is_empty() || name.starts_with(char::is_numeric) || !self.eat(">") {
            return Err(Error::syntax("invalid group name"));
        }
        Ok(())
    }

    /// Translates the rest of `(?flags)` or `(?flags:`.
    fn inline_flags(&mut self) -> Result<(), Error> {
        self.beyond_strict = true;
        let flags = self.take_while(|ch| "imsuxRU-".contains(ch));
        let scoped = self.eat(":");
        if flags.is_empty() || flags.ends_with('-') || !(scoped || self.eat(")")) {
            return Err(Error::syntax("unrecognized flag or kind of group after `(?`"));
        }
        let (on, off) = flags.split_once('-').unwrap_or((flags, ""));
        let apply = |flag, before| (before || on.contains(flag)) && !off.contains(flag);
        self.flags = Flags {
            dot_all: apply('s', self.flags.dot_all),
            verbose: apply('x', self.flags.verbose),
        };

        // The translation is always in Unicode mode, and never verbose.
        let on = on.replace(['u', 'x'], "");
        let off = off.replace(['u', 'x'], "");
        self.out += &format!("(?u{on}-x{off}{}", if scoped { ':' } else { ')' });
        if !scoped {
            self.open_groups.pop();
        }
        Ok(())
    }
}
