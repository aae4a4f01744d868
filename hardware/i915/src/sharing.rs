//! The ioctls of the descriptors that leave a render node: dma-bufs (`dma-buf.h`) and sync files (`sync_file.h`).

use crate::Ioctl;
use crate::request::{BOTH, WRITE, encode_of_type};
use crate::structs::*;

const DMA_BUF: u8 = b'b';
const SYNC_FILE: u8 = b'>';

macro_rules! numbers {
    ($($name:ident = $kind:ident, $number:literal, $direction:ident;)*) => {$(
        impl Ioctl for $name {
            const REQUEST: u64 = encode_of_type($kind, $direction, $number, size_of::<$name>());
        }
    )*};
}

numbers! {
    DmaBufSync = DMA_BUF, 0, WRITE;
    DmaBufExportSyncFile = DMA_BUF, 2, BOTH;
    DmaBufImportSyncFile = DMA_BUF, 3, WRITE;
    SyncMerge = SYNC_FILE, 3, BOTH;
    SyncFileInfo = SYNC_FILE, 4, BOTH;
}

/// The right-hand sides are what the C headers expand to.
#[test]
fn numbers_match_the_kernel_headers() {
    assert_eq!(DmaBufSync::REQUEST, 0x4008_6200);
    assert_eq!(DmaBufExportSyncFile::REQUEST, 0xc008_6202);
    assert_eq!(DmaBufImportSyncFile::REQUEST, 0x4008_6203);
    assert_eq!(SyncMerge::REQUEST, 0xc030_3e03);
    assert_eq!(SyncFileInfo::REQUEST, 0xc038_3e04);
    assert_eq!(PrimeHandleToFd::REQUEST, 0xc00c_642d);
    assert_eq!(PrimeFdToHandle::REQUEST, 0xc00c_642e);
    assert_eq!(SyncobjHandleToFd::REQUEST, 0xc010_64c1);
}
