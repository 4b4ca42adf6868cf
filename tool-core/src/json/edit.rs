//! Writes a new document from parts of others.

use super::{Document, Json, Node, kind};

pub(crate) enum Edit<'a> {
    Keep,
    Replace(Json<'a>),
    /// Leaves out the object member that has this value.
    Remove,
}

impl Document<'static> {
    /// A copy of `from`, with each node put through `edit`.
    pub(crate) fn edited<'e>(from: Json<'_>, edit: impl Fn(usize) -> Edit<'e>) -> Self {
        let mut document = Document::with_capacity(from.nodes.len());
        document.append(from, 0, &edit);
        document
    }

    /// Adds a value after those that are there, and returns its node.
    pub(crate) fn push(&mut self, value: Json<'_>) -> usize {
        let at = self.nodes.len();
        self.append(value, 0, &|_| Edit::Keep);
        at
    }

    pub(crate) fn copy(from: Json<'_>) -> Self {
        Document::edited(from, |_| Edit::Keep)
    }

    pub(crate) fn scalar(node: Node<'_>) -> Self {
        Document::copy(Json { nodes: &[node] })
    }

    pub(crate) fn array_of(item: Json<'_>) -> Self {
        let array = Node::Array { len: 1, size: item.nodes.len() as u32 + 1 };
        let mut document = Document { nodes: vec![array], ..Document::default() };
        document.push(item);
        document
    }

    fn append<'e>(&mut self, from: Json<'_>, at: usize, edit: &dyn Fn(usize) -> Edit<'e>) {
        let start = self.nodes.len();
        match (edit(at), from.nodes[at]) {
            (Edit::Replace(with), _) => self.append(with, 0, &|_| Edit::Keep),
            (_, Node::String(_)) => self.push_copy(from.str(at)),
            (_, Node::Array { len, .. }) => {
                self.nodes.push(Node::Null);
                from.children(at).for_each(|item| self.append(from, item, edit));
                self.nodes[start] = Node::Array { len, size: self.size_from(start) };
            }
            (_, Node::Object { .. }) => {
                self.nodes.push(Node::Null);
                let mut len = 0;
                for key in from.children(at).filter(|key| !matches!(edit(key + 1), Edit::Remove)) {
                    match edit(key) {
                        Edit::Replace(name) if name.kind(0) == kind::STRING => {
                            self.push_copy(name.str(0));
                        }
                        _ => self.push_copy(from.str(key)),
                    }
                    self.append(from, key + 1, edit);
                    len += 1;
                }
                self.nodes[start] = Node::Object { len, size: self.size_from(start) };
            }
            (_, Node::Null) => self.nodes.push(Node::Null),
            (_, Node::Bool(value)) => self.nodes.push(Node::Bool(value)),
            (_, Node::Unsigned(value)) => self.nodes.push(Node::Unsigned(value)),
            (_, Node::Negative(value)) => self.nodes.push(Node::Negative(value)),
            (_, Node::Float(value)) => self.nodes.push(Node::Float(value)),
        }
    }
}
