//! Doc comments, as the model gets them.

use tool_core_shared::{Comment, clean_doc, clean_text};

#[test]
fn a_link_to_a_rust_path_leaves_its_text() {
    for (written, cleaned) in [
        ("At most [`MAX`](crate::MAX).", "At most `MAX`."),
        ("See [new](Self::new()) and [é](macro@crate::Tool)", "See new and é"),
        ("See [the\nlimit][crate::MAX]", "See the\nlimit"),
        ("See [`Self::limit`], [Order::Newest][]", "See `Self::limit`, Order::Newest"),
        ("See [`MAX`] and [it][Max]\n\n[`MAX`]: crate::MAX\n[max]: a::B\n", "See `MAX` and it"),
        ("[a]: x::Y\nSee [a], [b]\n\n[b]: https://b.org", "See a, [b]\n\n[b]: https://b.org"),
        ("A [`[u8]`](std::slice)", "A `[u8]`"),
    ] {
        assert_eq!(clean_doc(written, Comment::Unknown), cleaned);
    }
}

#[test]
fn other_brackets_stay() {
    for written in [
        "See [the docs](https://example.com/a::b), [`MAX`] and [this](MAX)",
        "Such as [::1], [fe80::abcd] or http://[2001:db8::1]:80",
        "Such as items[start::step] or [::2]",
        "Write `[a](b::c)` or ``[`x::y`]``, or \\[x::y]",
        "Like this:\n```\n[a](b::c)\n[a]: b::c\n```",
        "Open [ a::b ( `",
    ] {
        assert_eq!(clean_doc(written, Comment::Unknown), written);
    }
}

#[test]
fn a_margin_of_stars_goes() {
    for (written, cleaned) in [
        ("\n * One\n *\n * * two\n *   three\n ", "One\n\n* two\n  three"),
        ("\n     * One\n     * two\n     ", "One\ntwo"),
        ("One\n\t * two\n\t ", "One\ntwo"),
        ("One\r\n * two\r\n ", "One\ntwo"),
    ] {
        assert_eq!(clean_doc(written, Comment::Block), cleaned);
        assert_eq!(clean_doc(written.trim(), Comment::Unknown), cleaned);
    }
    assert_eq!(clean_doc("\n * One line\n ", Comment::Block), "One line");
}

#[test]
fn a_list_of_stars_stays() {
    for written in ["* a\n* b", "Modes:\n * a\n * b", "Modes\n\n * a", "* a\n  * b", "* any"] {
        assert_eq!(clean_doc(written, Comment::Unknown), written);
    }
    assert_eq!(clean_doc("Modes\n * a", Comment::Lines), "Modes\n * a");
}

#[test]
fn what_an_editor_adds_goes() {
    let saved = "\u{feff}One\r\n\r\n[two](a::b)\rthree ﬁ\r\n";
    assert_eq!(clean_doc(saved, Comment::Lines), "One\n\ntwo\nthree ﬁ");
    assert_eq!(clean_text(saved), "One\n\n[two](a::b)\nthree ﬁ");
}
