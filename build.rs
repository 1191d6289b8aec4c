//! Turns on the split point in `src/ui/later.rs` when scripts/split is the linker.

fn main() {
    println!("cargo::rerun-if-env-changed=D4_REST");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if std::env::var_os("D4_REST").is_some() {
        println!("cargo::rustc-cfg=split");
    }
}
