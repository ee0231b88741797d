//! A crate's run path does not reach the programs that depend on it, so they get it as metadata.

fn main() {
    let folders = std::env::var("DEP_ATG_RPATH").expect("atg-sys sets it");
    println!("cargo::metadata=rpath={folders}");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{folders}");
    println!("cargo::rerun-if-changed=build.rs");
}
