//! Short names for what a wasm module imports. Each of wasm-bindgen's ends in a hash, which cannot be compressed, and
//! stands in the first download twice. wasm-opt would shorten them only along with the exports.

use anyhow::{Context, Result, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Gives the module and its JavaScript, with the same new names in both.
pub fn shorten(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(old) = payload {
            let mut imports = ImportSection::new();
            for (number, import) in old.into_imports().enumerate() {
                let (import, short) = (import?, format!("_{number}"));
                let is_hashed = import.name.starts_with("__wbg_");
                if is_hashed {
                    ensure!(glue.contains(import.name), "wasm-bindgen's JavaScript lacks {}", import.name);
                    glue = glue.replace(import.name, &short);
                }
                let kind = RoundtripReencoder.entity_type(import.ty)?;
                imports.import(import.module, if is_hashed { &short } else { import.name }, kind);
            }
            module.section(&imports);
        } else if let Some((id, bytes)) = payload.as_section() {
            let data = wasm.get(bytes.start as usize..bytes.end as usize).context("a section is cut short")?;
            module.section(&RawSection { id, data });
        }
    }
    Ok((module.finish(), glue))
}
