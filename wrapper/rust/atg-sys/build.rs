//! Finds libatg, and refuses one that a program could not use.

use std::env;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::fs;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, ExitCode};

const NEEDED_ABI: u32 = include!("src/generated/abi_version.rs");
const WHERE_TO_POINT: &str = "put its lib/pkgconfig folder on PKG_CONFIG_PATH, or set \
                              ATG_LIBRARY_DIR to the folder that holds the library";
const RTLD_LAZY: c_int = 1;
const ENVIRONMENTS: [&str; 2] = ["VIRTUAL_ENV", "CONDA_PREFIX"];

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlerror() -> *const c_char;
    #[link_name = "dlsym"]
    fn version_query(library: *mut c_void, name: *const c_char) -> Option<extern "C" fn() -> u32>;
}

fn is_for_macos() -> bool {
    env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos")
}

fn library_file() -> &'static str {
    if is_for_macos() { "libatg.dylib" } else { "libatg.so" }
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Where a conda package or a wheel has put the library in an environment.
fn installed_in(prefix: PathBuf) -> Option<PathBuf> {
    let lib = prefix.join("lib");
    let mut folders: Vec<PathBuf> = fs::read_dir(&lib)
        .ok()?
        .flatten()
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"python"))
        .map(|python| python.path().join("site-packages/libatg/lib"))
        .collect();
    folders.sort();
    [lib].into_iter().chain(folders).find(|folder| folder.join(library_file()).exists())
}

/// In the order that libatg's manual gives for every language.
fn library_dir() -> Result<String, String> {
    let active = || ENVIRONMENTS.into_iter().filter_map(folder_in).find_map(installed_in);
    if let Some(folder) = folder_in("ATG_LIBRARY_DIR").or_else(active) {
        let folder = absolute(&folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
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
    let library = format!("{folder}/{}", library_file());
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
    // A run path on macOS is one folder.
    let runtime = if is_for_macos() { String::new() } else { format!(":{folder}/atg") };
    println!("cargo::metadata=rpath={folder}{runtime}");
    Ok(())
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
    if let Err(problem) = link() {
        eprintln!("{problem}, and {WHERE_TO_POINT}.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
