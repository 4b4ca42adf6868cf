//! Documents and search results, and what may stand together.

use serde_json::json;
use tool_core::content::{Document, SearchResult};
use tool_core::{Content, ToolResult};

use crate::{call, call_from_code, check_turn, image, member, refused, sent};

fn hit() -> SearchResult {
    SearchResult::new("https://example.com", "Example", ["One", "Two"])
}

fn parts_that_mix() -> Vec<Content> {
    vec![
        "Found".into(),
        image(),
        Content::ImageUrl("https://example.com/a.png".into()),
        Content::ImageFile("file_1".into()),
        Document::pdf("%PDF-1.7").title("Title").context("Context").into(),
        Document::text("Text").into(),
        Document::parts(["Part".into(), image()]).into(),
        Document::url("https://example.com/a.pdf").into(),
        Document::file("file_2").into(),
    ]
}

#[test]
fn blank_text_is_left_out() {
    assert_eq!(sent(&call(), ["Done", " "]), json!([{"type": "text", "text": "Done"}]));
    assert_eq!(sent(&call(), [" "]), "");
    assert_eq!(sent(&call(), Document::text("a").title(""))[0].get("title"), None);
}

#[test]
fn a_document_and_a_search_result_have_the_keys_of_their_blocks() {
    assert_eq!(
        sent(&call(), Document::pdf("%PDF-").title("T").context("C").citations()),
        json!([{
            "type": "document",
            "source": {"type": "base64", "media_type": "application/pdf", "data": "JVBERi0="},
            "title": "T", "context": "C", "citations": {"enabled": true},
        }])
    );
    assert_eq!(
        sent(&call(), SearchResult::new("s", "t", ["One", ""]).citations()),
        json!([{
            "type": "search_result", "source": "s", "title": "t",
            "content": [{"type": "text", "text": "One"}], "citations": {"enabled": true},
        }])
    );
}

#[test]
fn every_part_reads_back_from_its_stored_result() {
    let unknown = vec![Content::Other(json!({"type": "audio"}))];
    for parts in [parts_that_mix(), vec![hit().citations().into()], unknown] {
        let result = ToolResult::content(&call(), parts.clone());
        let stored: ToolResult = serde_json::from_value(json!(result)).unwrap();
        assert_eq!(stored.parts(), parts);
    }
    assert_eq!(ToolResult::text(&call(), "a").parts(), ["a".into()]);
    assert_eq!(ToolResult::content(&call(), ["a".into(), image(), "b".into()]).to_text(), "a\nb");
}

#[test]
fn a_part_that_the_api_refuses_gives_an_error() {
    for (part, cause) in [
        (Content::from(Document::pdf("<html>")), "is not a PDF"),
        (Document::text(" ").into(), "document is empty"),
        (Document::parts([" "]).into(), "document is empty"),
        (Document::parts([hit()]).into(), "it can hold text and images"),
        (Document::parts([Content::image("<html>")]).into(), "is not PNG"),
        (SearchResult::new("s", "t", [" "]).into(), "has no text"),
        (Content::ImageFile(String::new()), "file id is empty"),
        (Content::Other(json!("text")), "no `type`"),
    ] {
        let error = refused(&call(), part);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn search_results_stand_alone_and_citations_agree() {
    sent(&call(), [hit(), hit()]);
    assert_eq!(
        refused(&call(), [Content::from("Found"), hit().into()]),
        "the tool's result has `text` beside `search_result`, which must stand alone"
    );
    assert!(refused(&call(), [hit(), hit().citations()]).contains("citations on some"));
    let documents = [Document::text("a"), Document::text("b").citations()];
    assert!(refused(&call(), documents).contains("citations on some"));
}

#[test]
fn code_is_given_only_text() {
    sent(&call_from_code(), ["a", "b"]);
    for part in [image(), Document::text("a").into(), hit().into()] {
        assert!(refused(&call_from_code(), part).ends_with("call the tool directly"));
    }
}

#[test]
fn a_member_is_given_no_document() {
    for toolset_name in ["computer", "browser"] {
        let call = member(toolset_name, "screenshot");
        sent(&call, ["a".into(), image()]);
        assert!(refused(&call, Document::text("a")).contains("a block of `document`"));
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_api_takes_every_part() {
    for parts in [parts_that_mix(), vec![hit().citations().into()]] {
        let result = ToolResult::content(&call(), parts);
        assert!(!result.is_error());
        check_turn(&call(), &result);
    }
}
