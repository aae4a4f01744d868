//! Finds the compiler's executable, wherever Cruller was installed.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const NAME: &str = "cruller-compiler";
/// Where it may be, from the folder of the library or command that holds this code.
const FOLDERS: &[&str] = &[
    "",
    "..",
    "../libexec/cruller",
    "../../libexec/cruller",
    "../../../libexec/cruller",
    "../bin",
    "../../bin",
];

/// The path that `CRULLER_COMPILER` gives, or else the installed one.
pub(crate) fn compiler() -> PathBuf {
    static HOME: OnceLock<PathBuf> = OnceLock::new();
    if let Some(path) = std::env::var_os("CRULLER_COMPILER").filter(|path| !path.is_empty()) {
        return std::path::absolute(&path).unwrap_or_else(|_| path.into());
    }
    let home = HOME.get_or_init(|| {
        let file = own_file().or_else(|| std::env::current_exe().ok());
        file.as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new("/usr/bin"))
            .to_owned()
    });
    let mut candidates = FOLDERS.iter().map(|folder| home.join(folder).join(NAME));
    candidates
        .find(|path| path.is_file())
        .unwrap_or_else(|| home.join(NAME))
}

/// The file from which this code was mapped. `dladdr` would give the name as the loader got it,
/// which may be a link, or relative to a folder that the application has since left.
fn own_file() -> Option<PathBuf> {
    let address = own_file as *const () as usize;
    let maps = std::fs::read("/proc/self/maps").ok()?;
    maps.split(|&byte| byte == b'\n').find_map(|line| {
        let range = line.split(|&byte| byte == b' ').next()?;
        let (start, end) = str::from_utf8(range).ok()?.split_once('-')?;
        let range = usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?;
        let path = &line[line.iter().position(|&byte| byte == b'/')?..];
        range
            .contains(&address)
            .then(|| OsStr::from_bytes(path).into())
    })
}
