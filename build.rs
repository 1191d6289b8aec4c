//! Turns on the split points in `src/page/shell/downloads.rs` when scripts/split is the linker.

fn main() {
    println!("cargo::rerun-if-env-changed=D4_PARTS");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if std::env::var_os("D4_PARTS").is_some() {
        println!("cargo::rustc-cfg=split");
    }
}
