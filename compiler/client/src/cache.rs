//! The program cache: a file for each build, named by the hash of its request and its compiler.
//!
//! Entries appear by `rename` and carry a checksum, so processes need no lock, and whatever goes
//! wrong here costs only a rebuild.

use crate::wire::FileState;
use crate::{Output, Request};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const DEFAULT_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "program";
/// A file with a byte for each [`TALLY_UNIT`] that the entries take. Processes can add to it with no lock.
const TALLY: &str = "tally";
const TALLY_UNIT: u64 = 1024;
const CHECKSUM_BYTES: usize = 32;

/// The XDG cache folder's `cruller`, unless `CRULLER_CACHE` is `off`.
pub(crate) fn folder_from_env() -> Option<PathBuf> {
    if std::env::var_os("CRULLER_CACHE").is_some_and(|value| value == "off" || value == "0") {
        return None;
    }
    let absolute = |name| {
        std::env::var_os(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    Some(
        absolute("XDG_CACHE_HOME")
            .or_else(|| Some(absolute("HOME")?.join(".cache")))?
            .join("cruller"),
    )
}

/// `CRULLER_CACHE_SIZE`, which is in MiB, in bytes.
pub(crate) fn size_from_env() -> u64 {
    let mebibytes = crate::variables::number::<u64>(crate::variables::CACHE_SIZE);
    mebibytes.map_or(DEFAULT_BYTES, |size| size.saturating_mul(1 << 20))
}

#[derive(Clone, Copy)]
pub(crate) struct Cache<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) capacity: u64,
}

/// The place of one request in the cache.
pub(crate) struct Slot<'a> {
    cache: Cache<'a>,
    key: [u8; 32],
}

impl<'a> Cache<'a> {
    /// The compiler's executable holds the tables and the builtins, so its identity covers them.
    pub(crate) fn slot(self, request: &Request, compiler: &Path) -> Option<Slot<'a>> {
        let file = fs::metadata(compiler).ok()?;
        let compiler = (
            env!("CARGO_PKG_VERSION"),
            file.ino(),
            file.len(),
            file.mtime(),
            file.mtime_nsec(),
        );
        Some(Slot {
            cache: self,
            key: Sha256::digest(postcard::to_stdvec(&(compiler, request)).ok()?).into(),
        })
    }

    /// Counts a new entry. Looking at all the others takes longer than a build, so that waits until the cache is full.
    fn count(self, bytes: u64) -> io::Result<()> {
        let mut tally = File::options()
            .append(true)
            .create(true)
            .open(self.folder.join(TALLY))?;
        let units = bytes.div_ceil(TALLY_UNIT);
        tally.write_all(&vec![0; units as usize])?;
        let total = tally.metadata()?.len();
        // A new tally knows nothing of the entries that were there before it.
        if total == units || total * TALLY_UNIT > self.capacity {
            tally.set_len(self.trim()?.div_ceil(TALLY_UNIT))?;
        }
        Ok(())
    }

    /// Removes the entries that were used longest ago until an eighth is free, and gives the size of the rest.
    fn trim(self) -> io::Result<u64> {
        let mut entries: Vec<_> = fs::read_dir(self.folder)?
            .filter_map(|entry| {
                let path = entry.ok()?.path();
                let metadata = fs::metadata(&path)
                    .ok()
                    .filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
                Some((metadata.modified().ok()?, metadata.len(), path))
            })
            .collect();
        entries.sort_unstable();
        let mut total: u64 = entries.iter().map(|(_, size, _)| size).sum();
        // The newest always fits.
        entries.pop();
        for (_, size, path) in entries {
            if total <= self.capacity / 8 * 7 {
                break;
            }
            // Another process may be trimming too.
            let _ = fs::remove_file(path);
            total -= size;
        }
        Ok(total)
    }
}

impl Slot<'_> {
    fn path(&self) -> PathBuf {
        let name: String = self.key.iter().map(|byte| format!("{byte:02x}")).collect();
        self.cache.folder.join(name).with_extension(EXTENSION)
    }

    fn checksum(&self, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
        Sha256::new_with_prefix(self.key)
            .chain_update(body)
            .finalize()
            .into()
    }

    /// The stored output, if it is whole and its included files, seen from `folder`, are unchanged.
    pub(crate) fn load(&self, folder: &Path) -> Option<Output> {
        let mut file = File::open(self.path()).ok()?;
        let mut bytes = Vec::new();
        (&mut file)
            .take(self.cache.capacity)
            .read_to_end(&mut bytes)
            .ok()?;
        let (checksum, body) = bytes.split_first_chunk()?;
        if *checksum != self.checksum(body) {
            return None;
        }
        let (output, files): (Output, Vec<FileState>) = postcard::from_bytes(body).ok()?;
        if files.iter().any(|file| !file.holds(folder)) {
            return None;
        }
        // In a read-only cache the entry just does not get younger.
        let _ = file.set_modified(SystemTime::now());
        Some(output)
    }

    pub(crate) fn store(&self, output: &Output, files: &[FileState]) {
        // The build has succeeded, and a full disk or a read-only home must not change that.
        let _ = self.try_store(output, files);
    }

    fn try_store(&self, output: &Output, files: &[FileState]) -> io::Result<()> {
        let body = postcard::to_stdvec(&(output, files)).map_err(io::Error::other)?;
        if (CHECKSUM_BYTES + body.len()) as u64 > self.cache.capacity {
            return Ok(());
        }
        fs::DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(self.cache.folder)?;
        // With the entries' extension, a file that a killed process leaves is trimmed in its turn.
        let mut file = tempfile::Builder::new()
            .suffix(&format!(".{EXTENSION}"))
            .tempfile_in(self.cache.folder)?;
        file.write_all(&[&self.checksum(&body), body.as_slice()].concat())?;
        file.persist(self.path())?;
        self.cache.count((CHECKSUM_BYTES + body.len()) as u64)
    }
}
