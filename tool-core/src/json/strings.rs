//! Keeps copies of strings where they never move, so that nodes can point to them.

#[derive(Debug, Default)]
pub(super) struct Strings {
    /// It is never pushed past its capacity.
    open: String,
    full: Vec<String>,
}

const FIRST_CHUNK_BYTES: usize = 256;

impl Strings {
    /// For a document that is sure to copy a string, which then need not take the cold path.
    #[inline]
    pub(super) fn with_first_chunk() -> Self {
        Strings { open: String::with_capacity(FIRST_CHUNK_BYTES), full: Vec::new() }
    }

    /// # Safety
    ///
    /// The copy may not be used after `self` is dropped.
    #[inline]
    pub(super) unsafe fn keep(&mut self, text: &str) -> &'static str {
        if text.len() > self.open.capacity() - self.open.len() {
            self.grow(text.len());
        }
        let start = self.open.len();
        self.open.push_str(text);
        // SAFETY: these bytes were just copied from a `str`, and are never written again.
        unsafe {
            let bytes = std::slice::from_raw_parts(self.open.as_ptr().add(start), text.len());
            str::from_utf8_unchecked(bytes)
        }
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        self.open.len() + self.full.iter().map(String::len).sum::<usize>()
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        let capacity = (2 * self.open.capacity()).clamp(FIRST_CHUNK_BYTES, 64 << 10).max(needed);
        let full = std::mem::replace(&mut self.open, String::with_capacity(capacity));
        if !full.is_empty() {
            self.full.push(full);
        }
    }
}
