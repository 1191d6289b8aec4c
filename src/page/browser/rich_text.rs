//! A paste from a word processor or a web page. Its plain text has lost the headings and quotations that its HTML has.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DomParser, Element, Node, SupportedType};

/// Word marks its title and its quotations only with a class.
const HEADINGS: &str = "h1, h2, h3, h4, h5, h6, .MsoTitle";
const QUOTATIONS: &str = "blockquote, .MsoQuote, .MsoIntenseQuote";
const BLOCKS: &str = "p, div, section, article, table, ul, ol, dt, dd, figure";
/// Google Docs wraps all that it copies in a `b` that is not bold.
const BOLD: &str = ":is(b, strong):not([style*=normal]), span[style*='weight:700']";
const ITALIC: &str = "i, em, span[style*='style:italic']";
/// Anything deeper is taken as plain text.
const DEEPEST: usize = 60;
/// In columns, of one cell.
const WIDEST: usize = 20;

/// The paste as Markdown, unless its plain text says as much.
pub fn pasted_markdown(paste: &ClipboardEvent) -> Option<String> {
    let data = paste.clipboard_data()?;
    if data.get_data("text/plain").ok()?.lines().any(|line| line.starts_with("## ")) {
        return None;
    }
    // A parsed document is inert: it runs no script, and fetches nothing.
    let page =
        DomParser::new().ok()?.parse_from_string(&data.get_data("text/html").ok()?, SupportedType::TextHtml).ok()?;
    page.query_selector(&[HEADINGS, QUOTATIONS].join(", ")).ok()??;
    let has_title = page.query_selector(".MsoTitle").is_ok_and(|title| title.is_some());
    let markdown = children(page.body()?.as_ref(), 0, usize::from(has_title));
    let paragraphs: Vec<&str> = markdown
        .split("\n\n")
        .map(|paragraph| paragraph.trim_matches([' ', '\n']))
        .filter(|it| !it.trim().is_empty())
        .collect();
    Some(paragraphs.join("\n\n") + "\n")
}

/// Each heading goes `demotion` levels down, to stand under a title that is no heading.
fn children(node: &Node, depth: usize, demotion: usize) -> String {
    std::iter::successors(node.first_child(), Node::next_sibling)
        .map(|child| written(&child, depth + 1, demotion))
        .collect()
}

fn written(node: &Node, depth: usize, demotion: usize) -> String {
    let text = || node.text_content().unwrap_or_default();
    let Some(element) = node.dyn_ref::<Element>().filter(|_| depth < DEEPEST) else {
        return if node.node_type() == Node::COMMENT_NODE { String::new() } else { one_line(&text()) };
    };
    let (is, inside) = (|selector| element.matches(selector).unwrap_or(false), || children(node, depth, demotion));
    let marked = |mark: &str| {
        let inside = inside();
        if inside.trim().is_empty() || inside.contains('\n') {
            inside
        } else {
            inside.replacen(inside.trim(), &[mark, inside.trim(), mark].concat(), 1)
        }
    };
    match &*element.local_name() {
        "style" | "script" | "noscript" | "template" | "svg" | "button" => String::new(),
        "br" => "\n".into(),
        "pre" => {
            let is_a_map =
                element.query_selector(".language-map").is_ok_and(|code| code.is_some()) || is(".language-map");
            format!("\n\n```{}\n{}\n```\n\n", if is_a_map { "map" } else { "" }, text().trim_end())
        }
        "li" => {
            let marker = if is("ol > li") { "1." } else { "-" };
            format!("\n{marker} {}", inside().trim().replace("\n\n", "\n").replace('\n', "\n   "))
        }
        "td" | "th" => one_line(&inside()).trim().replace('|', "\\|") + &" |".repeat(columns(element)) + " ",
        "tr" => {
            let is_first = is("tr:first-child:not(thead ~ * > tr)");
            let rule = if is_first {
                let cells = std::iter::successors(element.first_element_child(), Element::next_element_sibling);
                format!("\n|{}", " --- |".repeat(cells.map(|cell| columns(&cell)).sum()))
            } else {
                String::new()
            };
            format!("\n| {}{rule}", inside().trim())
        }
        name if is(HEADINGS) => {
            let level = name[1..].parse().map_or(1, |level: usize| (level + demotion).min(6));
            format!("\n\n{} {}\n\n", "#".repeat(level), one_line(&text()).trim())
        }
        _ if is(QUOTATIONS) => {
            let inside = inside();
            let lines: Vec<&str> = inside.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
            format!("\n\n> {}\n\n", lines.join("\n>\n> "))
        }
        _ if is(BLOCKS) => format!("\n\n{}\n\n", inside()),
        _ if is(BOLD) => marked("**"),
        _ if is(ITALIC) => marked("*"),
        _ => inside(),
    }
}

/// That a cell spans.
fn columns(cell: &Element) -> usize {
    cell.get_attribute("colspan").and_then(|span| span.parse().ok()).unwrap_or(1).clamp(1, WIDEST)
}

/// As a browser shows it: any run of white space is one space.
fn one_line(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars() {
        if !letter.is_whitespace() {
            line.push(letter);
        } else if !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line
}
