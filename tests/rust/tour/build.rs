fn main() {
    let folders = std::env::var("DEP_ATG_RS_RPATH").unwrap();
    println!("cargo::rustc-link-arg=-Wl,-rpath,{folders}");
}
