//! Finds libatg, and refuses one that a program could not use.

use std::env;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::{Path, absolute};
use std::process::{Command, ExitCode};

const NEEDED_ABI: u32 = include!("src/generated/abi_version.rs");
const WHERE_TO_POINT: &str = "put its lib/pkgconfig folder on PKG_CONFIG_PATH, or set \
                              ATG_LIBRARY_DIR to the folder that holds libatg.so";
const RTLD_LAZY: c_int = 1;

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlerror() -> *const c_char;
    #[link_name = "dlsym"]
    fn version_query(library: *mut c_void, name: *const c_char) -> Option<extern "C" fn() -> u32>;
}

fn library_dir() -> Result<String, String> {
    if let Some(folder) = env::var_os("ATG_LIBRARY_DIR").filter(|folder| !folder.is_empty()) {
        let folder = absolute(folder).map_err(|cause| format!("ATG_LIBRARY_DIR: {cause}"))?;
        return Ok(folder.display().to_string());
    }
    let missing = |cause| format!("pkg-config finds no libatg: {cause}\nInstall libatg");
    let found = Command::new("pkg-config")
        .args(["--print-errors", "--variable=libdir", "atg"])
        .output()
        .map_err(|cause| missing(cause.to_string()))?;
    if !found.status.success() {
        return Err(missing(String::from_utf8_lossy(&found.stderr).into()));
    }
    Ok(String::from_utf8_lossy(&found.stdout).trim_end().replace("\\ ", " "))
}

fn abi_version(library: &str) -> Result<u32, String> {
    let path = CString::new(library).map_err(|cause| cause.to_string())?;
    // SAFETY: the strings end in NUL, and every libatg declares atg_abi_version like this.
    unsafe {
        let loaded = dlopen(path.as_ptr(), RTLD_LAZY);
        if loaded.is_null() {
            let cause = CStr::from_ptr(dlerror()).to_string_lossy();
            return Err(format!(
                "{library} does not load: {cause}\nRebuild libatg against this machine's LibTorch"
            ));
        }
        Ok(version_query(loaded, c"atg_abi_version".as_ptr()).map_or(0, |query| query()))
    }
}

fn link() -> Result<(), String> {
    let folder = library_dir()?;
    let library = format!("{folder}/libatg.so");
    if !Path::new(&library).exists() {
        return Err(format!("{library} does not exist.\nInstall libatg"));
    }
    if env::var("HOST") == env::var("TARGET") {
        let version = abi_version(&library)?;
        if version < NEEDED_ABI {
            return Err(format!(
                "{library} has ABI version {version}, and this crate needs {NEEDED_ABI}.\n\
                 Install a newer libatg"
            ));
        }
    }
    println!("cargo::rustc-link-search=native={folder}");
    println!("cargo::rustc-link-lib=dylib=atg");
    // The second folder has LibTorch's C++ runtime, if that is newer than the system's.
    println!("cargo::metadata=rpath={folder}:{folder}/atg");
    Ok(())
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed=ATG_LIBRARY_DIR");
    println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
    if let Err(problem) = link() {
        eprintln!("{problem}, and {WHERE_TO_POINT}.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
