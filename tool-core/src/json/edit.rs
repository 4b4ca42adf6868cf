//! Writes a new document from parts of others.

use super::{Document, Json, Node, kind};

/// What becomes of one node, with all that is below it.
pub(crate) enum Edit<'a> {
    Keep,
    /// A key can be replaced only by a string.
    Replace(Json<'a>),
    /// Leaves out the object member that has this value.
    Remove,
}

impl Document<'static> {
    /// A copy of `from`, with each node put through `edit`.
    pub(crate) fn edited<'e>(from: Json<'_>, edit: impl Fn(usize) -> Edit<'e>) -> Self {
        Document::edited_with_room(from, 0, edit)
    }

    /// The same, where the edits may add this many nodes. Growing would double a large document.
    pub(crate) fn edited_with_room<'e>(
        from: Json<'_>,
        added: usize,
        edit: impl Fn(usize) -> Edit<'e>,
    ) -> Self {
        let mut document = Document::with_capacity(from.nodes.len() + added);
        document.append(from, 0, &edit);
        document
    }

    pub(crate) fn copy(from: Json<'_>) -> Self {
        let mut document = Document::with_capacity(from.nodes.len());
        document.push(from);
        document
    }

    pub(crate) fn scalar(node: Node<'_>) -> Self {
        Document::copy(Json { nodes: &[node] })
    }

    /// Adds a copy of a value after those that are there, and returns its node.
    pub(crate) fn push(&mut self, value: Json<'_>) -> usize {
        let at = self.nodes.len();
        for node in value.nodes {
            match node.without_text() {
                Ok(node) => self.nodes.push(node),
                Err(text) => self.push_copy(text),
            }
        }
        at
    }

    fn append<'e>(&mut self, from: Json<'_>, at: usize, edit: &dyn Fn(usize) -> Edit<'e>) {
        if let Edit::Replace(replacement) = edit(at) {
            self.push(replacement);
            return;
        }
        match from.kind(at) {
            kind::ARRAY => {
                let array = self.open();
                from.children(at).for_each(|item| self.append(from, item, edit));
                self.close_array(array, from.len(at));
            }
            kind::OBJECT => {
                let object = self.open();
                let mut len = 0;
                for key in from.children(at).filter(|key| !matches!(edit(key + 1), Edit::Remove)) {
                    match edit(key) {
                        Edit::Replace(name) if name.kind(0) == kind::STRING => self.push(name),
                        _ => self.push(from.part(key)),
                    };
                    self.append(from, key + 1, edit);
                    len += 1;
                }
                self.close_object(object, len);
            }
            _ => drop(self.push(from.part(at))),
        }
    }
}
