//! Edits to the HTML that Trunk wrote.

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

/// The form in which both a Content-Security-Policy and `fetch` take a digest.
pub fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Puts `markup` before everything but the charset, which must stay within the first kilobyte.
pub fn prepend(html: &str, markup: &str) -> Result<String> {
    let charset = html.find("<meta charset").context("the page has no charset")?;
    let (before, after) = html.split_at(charset + html[charset..].find('>').context("the page is cut short")? + 1);
    Ok([before, markup, after].concat())
}

/// Puts `markup` last, where it does not hold up the first paint.
pub fn append(html: &str, markup: &str) -> Result<String> {
    let (before, after) = html.split_at(html.rfind("</body>").context("the page has no </body>")?);
    Ok([before, markup, after].concat())
}

pub fn add_to_head(html: &str, markup: &str) -> Result<String> {
    let (before, after) = html.split_at(html.find("<title>").context("the page has no title")?);
    Ok([before, markup, after].concat())
}

/// What the page's last `<style>` holds.
pub fn last_styles(html: &str) -> Result<&str> {
    let styles =
        html.rsplit_once("</style>").and_then(|(before, _)| Some(before.rsplit_once("<style")?.1.split_once('>')?.1));
    styles.context("the page has no styles")
}

/// A table's link may name any broker. Unencrypted sockets are for one on the same computer.
const RELAYS: &str = "wss: ws://localhost:* ws://127.0.0.1:*";

/// Adds a policy under which only the scripts and stylesheets now in the page apply, and `source` is all that it may
/// fetch from. Style attributes are allowed because the app sets the width of its bars that way.
pub fn with_policy(html: &str, source: &str) -> Result<String> {
    let (scripts, styles) = (digests(html, "script"), digests(html, "style"));
    let policy = format!(
        "default-src 'none'; script-src 'wasm-unsafe-eval'{scripts}; style-src 'unsafe-inline'; \
         style-src-elem{styles}; connect-src {source} {RELAYS}; worker-src 'self'; manifest-src 'self'; \
         img-src 'self' data: blob:; media-src blob:; base-uri 'none'; form-action 'none'"
    );
    prepend(html, &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#))
}

/// The digest of what each element called `tag` holds.
fn digests(html: &str, tag: &str) -> String {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    let contents = html.split(&start).skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&end)?.0));
    // A browser takes the digest after it has made every line end alike.
    contents.map(|text| format!(" '{}'", integrity(text.replace("\r\n", "\n")))).collect()
}
