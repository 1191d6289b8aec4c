//! Turns Trunk's output into the site: a page that needs one more request to work, a service worker stamped with
//! the build, and the whole app as a single file.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::parts::{self, Parts};
use crate::{imports, page, read, read_text, write};

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
const SINGLE_FILE: &str = "d4-table.html";
const ICON: &str = "icon.svg";
/// Left out of the single file, which has nothing beside it to point at.
const INSTALL_LINKS: &str =
    r#"<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="apple-touch-icon.png">"#;
/// Found in a page that `trunk serve` will rewrite as it serves it, and reload at every edit.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub fn finish(dist: &Path) -> Result<()> {
    let app = Program::take(dist, "app")?;
    let scanner = Program::take(dist, "d4-scanner")?;
    let Parts { downloads, wasm } = parts::optimised()?;
    let place = |(name, wasm): (String, _)| Ok((Program::place(dist, &name, String::new(), wasm)?, name));
    let parts = wasm.into_iter().map(place).collect::<Result<Vec<_>>>()?;
    let glue = format!("<script>const d4Glue={{app:{},scanner:{}}}</script>", app.glue, scanner.glue);
    let html = page::append(&read_text(&dist.join(PAGE))?, &glue)?;
    let icon = data_url("image/svg+xml", &read(&dist.join(ICON))?);
    let html = page::add_to_head(&html, &format!(r#"<link rel="icon" href="{icon}">"#))?;
    // A split build leaves these out of the page, for the later downloads to bring.
    let later_styles = if parts.is_empty() { "" } else { page::last_styles(&html)? };
    let styles = (!later_styles.is_empty()).then(|| format!("styles-{}.css", short_digest(later_styles)));
    styles.iter().try_for_each(|file| write(&dist.join(file), later_styles))?;
    let worker = read_text(&dist.join(WORKER))?;
    let files = integrities(dist)?;
    let address = public_address(&env::var("D4_PUBLIC_URL").unwrap_or_default())?;
    let digest = short_digest(json!([address, html, worker, files]).to_string());
    let version = format!("{}+{digest}", env!("CARGO_PKG_VERSION"));
    let page_with = |source: fn(&Program) -> String, styles: Option<&str>, worker: Option<&str>| {
        let parts: Map<_, _> = parts.iter().map(|(part, name)| (name.clone(), source(part).into())).collect();
        let build = json!({
            "version": version,
            "address": address,
            "app": source(&app),
            "downloads": downloads,
            "parts": parts,
            "styles": styles,
            "scanner": source(&scanner),
            "worker": worker,
        });
        page::prepend(&html, &format!("<script>const d4Build={build}</script>"))
    };

    if html.contains(LIVE_RELOAD) {
        // A cache would hide each edit, and the policy would block Trunk's script.
        return write(&dist.join(PAGE), page_with(Program::file, None, None)?);
    }
    let hosted = page::add_to_head(&page_with(Program::file, styles.as_deref(), Some(WORKER))?, INSTALL_LINKS)?;
    // Chromium counts a lazy picture as a connection if the page is reloaded before it has been drawn.
    let hosted = page::with_policy(&hosted, "'self' data:")?.replacen(&format!("<style>{later_styles}</style>"), "", 1);
    write(&dist.join(PAGE), hosted)?;
    let release = json!({ "version": version, "files": files });
    write(&dist.join(WORKER), format!("const d4Release={release};\n{worker}"))?;
    let single = page_with(Program::data_url, None, None)?;
    write(&dist.join(SINGLE_FILE), page::with_policy(&single, "data:")?)
}

/// Where the site will be published, for the links made by a copy that others cannot reach.
fn public_address(setting: &str) -> Result<Option<String>> {
    let address = setting.trim();
    if address.is_empty() {
        return Ok(None);
    }
    let is_web = address.starts_with("https://") || address.starts_with("http://");
    ensure!(
        is_web && !address.contains(['#', '<', ' ']),
        "D4_PUBLIC_URL must be a web address with no # part, such as https://example.org/d4/, but it is {address}"
    );
    Ok(Some(address.to_owned()))
}

fn data_url(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// A wasm module and the JavaScript that wasm-bindgen wrote for it.
struct Program {
    /// A function expression that gives the module's loader. It is handed the `require` that the glue may call.
    glue: String,
    wasm: Vec<u8>,
    file: String,
}

impl Program {
    /// Removes the glue from `dist`, and renames the wasm for its final bytes, which Trunk's own hashes do not follow.
    fn take(dist: &Path, name: &str) -> Result<Self> {
        let (glue_path, wasm_path) = (dist.join(format!("{name}.js")), dist.join(format!("{name}_bg.wasm")));
        let glue = format!("require=>{{{}\nreturn wasm_bindgen}}", read_text(&glue_path)?);
        let (wasm, glue) = imports::shorten(&read(&wasm_path)?, glue)?;
        fs::remove_file(glue_path)?;
        fs::remove_file(wasm_path)?;
        Self::place(dist, name, glue, wasm)
    }

    fn place(dist: &Path, name: &str, glue: String, wasm: Vec<u8>) -> Result<Self> {
        let file = format!("{name}-{}.wasm", short_digest(&wasm));
        write(&dist.join(&file), &wasm)?;
        Ok(Self { glue, wasm, file })
    }

    fn file(&self) -> String {
        self.file.clone()
    }

    fn data_url(&self) -> String {
        data_url("application/wasm", &self.wasm)
    }
}

/// The digest of each file that the page may ask for, by name.
fn integrities(dist: &Path) -> Result<Map<String, Value>> {
    let mut files = Map::new();
    for entry in fs::read_dir(dist)? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str()).context("a file's name is not UTF-8")?;
        if name != PAGE && name != WORKER {
            files.insert(name.to_owned(), page::integrity(read(&path)?).into());
        }
    }
    Ok(files)
}

fn short_digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::public_address;

    #[test]
    fn a_public_address_is_a_web_address_or_nothing() {
        assert_eq!(public_address("").unwrap(), None);
        assert_eq!(public_address(" https://example.org/d4/\n").unwrap().unwrap(), "https://example.org/d4/");
        for wrong in ["example.org/d4", "https://example.org/#/dice", "https://example.org/</script>"] {
            assert!(public_address(wrong).unwrap_err().to_string().contains(wrong));
        }
    }
}
