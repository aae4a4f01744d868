//! Buffers and fences that leave a file, and tiled objects as the CPU sees them.
//!
//! Two devices have nothing in common but descriptors, just as two processes.

use std::io::{Seek, SeekFrom};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;

use cruller_commands::Packet;
use cruller_commands::commands::{MiBatchBufferEnd, MiCopyMemMem};
use cruller_i915::*;
use cruller_platforms::Generation;
use cruller_sim::{Config, Device, File};

use crate::kernel_interface::{empty_batch, errno, open};
use crate::machine::*;

const BYTES: usize = 0x8000;
const PITCH: usize = 1024;

fn map(file: &File, handle: u32, flags: u64) -> &'static mut [u8] {
    let request = GemMmapOffset {
        handle,
        flags,
        ..Default::default()
    };
    let mapping = file
        .mmap(call(file, request).unwrap().offset, BYTES)
        .unwrap();
    // SAFETY: the mapping is new, and is never unmapped.
    unsafe { std::slice::from_raw_parts_mut(mapping, BYTES) }
}

fn owned(fd: i32) -> OwnedFd {
    // SAFETY: an ioctl has just handed the descriptor out.
    unsafe { OwnedFd::from_raw_fd(fd) }
}

fn export(file: &File, handle: u32) -> std::fs::File {
    let flags = prime::CLOEXEC | prime::RDWR;
    owned(
        call(
            file,
            PrimeHandleToFd {
                handle,
                flags,
                fd: -1,
            },
        )
        .unwrap()
        .fd,
    )
    .into()
}

fn import(file: &File, buffer: &impl AsRawFd) -> Result<u32, Errno> {
    let request = PrimeFdToHandle {
        fd: buffer.as_raw_fd(),
        ..Default::default()
    };
    call(file, request).map(|answer| answer.handle)
}

/// Returns the swizzle mode.
fn tile(file: &File, handle: u32, tiling_mode: u32) -> u32 {
    let request = GemSetTiling {
        handle,
        tiling_mode,
        stride: PITCH as u32,
        swizzle_mode: 0,
    };
    call(file, request).unwrap().swizzle_mode
}

fn wait(file: &File, handle: u32, timeout_ns: i64) -> i32 {
    errno(call(
        file,
        GemWait {
            handle,
            flags: 0,
            timeout_ns,
        },
    ))
}

fn on_descriptor<T: Ioctl>(fd: &impl AsRawFd, mut argument: T) -> T {
    // SAFETY: the argument is the request's, and holds no pointer.
    let result = unsafe {
        cruller_sim::shared_ioctl(fd.as_raw_fd(), T::REQUEST, (&raw mut argument).cast())
    };
    assert_eq!(result, Some(Ok(())));
    argument
}

fn becomes_readable(fd: &impl AsRawFd, milliseconds: i32) -> bool {
    let mut asked = libc::pollfd {
        fd: fd.as_raw_fd(),
        events: libc::POLLIN,
        revents: 0,
    };
    // SAFETY: there is one structure.
    unsafe { libc::poll(&raw mut asked, 1, milliseconds) == 1 && asked.revents & libc::POLLIN != 0 }
}

/// Queues a copy of one dword within an object, after `fence` if there is one. Returns the batch's own fence.
fn copy(file: &File, handle: u32, from: u64, to: u64, fence: Option<i32>) -> OwnedFd {
    let batch = create(file, BYTES as u64);
    let copy = MiCopyMemMem {
        source: BASE + from,
        destination: BASE + to,
        ..Default::default()
    };
    let mut words = copy.pack(Generation::Gen9).unwrap().to_vec();
    words.push(
        MiBatchBufferEnd::default()
            .encode(Generation::Gen9)
            .unwrap(),
    );
    map(file, batch, mmap_offset::WC)[..words.len() * 4]
        .copy_from_slice(bytemuck::cast_slice(&words));
    let flags = exec_object::PINNED | exec_object::WRITE;
    let mut objects = [
        ExecObject2 {
            handle,
            offset: BASE,
            flags,
            ..Default::default()
        },
        ExecObject2 {
            handle: batch,
            ..Default::default()
        },
    ];
    submit_with_fences(file, &mut objects, fence)
}

fn submit_with_fences(file: &File, objects: &mut [ExecObject2], fence: Option<i32>) -> OwnedFd {
    let mut request = Execbuffer2 {
        buffers_ptr: objects.as_mut_ptr() as u64,
        buffer_count: objects.len() as u32,
        flags: exec::FENCE_OUT | fence.map_or(0, |_| exec::FENCE_IN),
        in_fence: fence.unwrap_or(0),
        ..Default::default()
    };
    let with_answer = Execbuffer2::REQUEST | request::READ << 30;
    // SAFETY: the argument is the request's, and the list outlives the call.
    unsafe { file.ioctl(with_answer, (&raw mut request).cast()) }.unwrap();
    owned(request.out_fence)
}

#[test]
fn a_buffer_keeps_its_pages_size_and_tiling_on_its_way() {
    let exporter = open("skl");
    let importer = open("skl");
    let handle = create(&exporter, BYTES as u64);
    let before = map(&exporter, handle, mmap_offset::WB);
    before[5000] = 1;
    tile(&exporter, handle, tiling::X);
    let mut buffer = export(&exporter, handle);
    assert_eq!(buffer.seek(SeekFrom::End(0)).unwrap(), BYTES as u64);
    before[5001] = 2;

    let imported = import(&importer, &buffer).unwrap();
    let tiling_of = |handle| {
        call(
            &importer,
            GemGetTiling {
                handle,
                ..Default::default()
            },
        )
        .unwrap()
        .tiling_mode
    };
    assert_eq!(tiling_of(imported), tiling::X);
    tile(&exporter, handle, tiling::Y);
    assert_eq!(tiling_of(imported), tiling::Y);
    map(&importer, imported, mmap_offset::WB)[5002] = 3;
    assert_eq!(before[5000..5003], [1, 2, 3]);

    // The descriptor alone keeps all of it.
    call(
        &importer,
        GemClose {
            handle: imported,
            pad: 0,
        },
    )
    .unwrap();
    drop(exporter);
    let again = import(&importer, &buffer).unwrap();
    assert_eq!(tiling_of(again), tiling::Y);
    assert_eq!(
        map(&importer, again, mmap_offset::WB)[5000..5003],
        [1, 2, 3]
    );
}

#[test]
fn one_buffer_has_one_handle_in_a_file() {
    let device = Device::new(strict("hsw"));
    let first = device.open();
    let second = device.open();
    let handle = create(&first, 4096);
    let buffers = [export(&first, handle), export(&first, handle)];
    assert_eq!(import(&first, &buffers[1]), Ok(handle));
    let imported = import(&second, &buffers[0]).unwrap();
    assert_eq!(import(&second, &buffers[1]), Ok(imported));

    call(
        &second,
        GemClose {
            handle: imported,
            pad: 0,
        },
    )
    .unwrap();
    assert_eq!(create(&second, 4096), imported);
    assert_ne!(import(&second, &buffers[0]).unwrap(), imported);
}

#[test]
fn only_dma_bufs_are_imported_and_no_userptr_is_exported() {
    let machine = Machine::new(strict("skl"), false);
    assert_eq!(errno(import(&machine.file, &-1)), libc::EBADF);
    let plain = std::fs::File::open(std::env::current_exe().unwrap()).unwrap();
    assert_eq!(errno(import(&machine.file, &plain)), libc::EINVAL);
    let userptr = PrimeHandleToFd {
        handle: machine.handle,
        ..Default::default()
    };
    assert_eq!(errno(call(&machine.file, userptr)), libc::EINVAL);
}

#[test]
fn users_of_a_buffer_wait_for_each_other() {
    let first = open("skl");
    let second = open("skl");
    let handle = create(&first, BYTES as u64);
    let buffer = export(&first, handle);
    let imported = import(&second, &buffer).unwrap();
    buffer.write_all_at(&[7], 0).unwrap();

    let (gate, opener) = UnixStream::pair().unwrap();
    let held = copy(&first, handle, 0, 4, Some(gate.as_raw_fd()));
    let follower = copy(&second, imported, 4, 8, None);
    let request = DmaBufExportSyncFile {
        flags: dma_buf::READ as u32,
        fd: -1,
    };
    let written = owned(on_descriptor(&buffer, request).fd);
    assert!(!becomes_readable(&follower, 50));
    assert!(!becomes_readable(&held, 0) && !becomes_readable(&written, 0));
    let third = open("skl");
    assert_eq!(
        wait(&third, import(&third, &buffer).unwrap(), 0),
        libc::ETIME
    );

    drop(opener);
    on_descriptor(
        &buffer,
        DmaBufSync {
            flags: dma_buf::READ,
        },
    );
    let mut result = [0];
    buffer.read_exact_at(&mut result, 8).unwrap();
    assert_eq!(result, [7]);
    assert!(
        [held, follower, written]
            .iter()
            .all(|fence| becomes_readable(fence, -1))
    );
}

#[test]
fn a_sync_file_passes_through_merges_sync_objects_and_buffers() {
    let file = open("skl");
    let (gate, opener) = UnixStream::pair().unwrap();
    let done = submit_with_fences(&file, &mut [empty_batch(&file)], None);
    assert!(becomes_readable(&done, -1));
    let merge = SyncMerge {
        fd2: gate.as_raw_fd(),
        ..Default::default()
    };
    let merged = owned(on_descriptor(&done, merge).fence);

    let handle = call(&file, SyncobjCreate::default()).unwrap().handle;
    let flags = syncobj::SYNC_FILE;
    call(
        &file,
        SyncobjFdToHandle {
            handle,
            flags,
            fd: merged.as_raw_fd(),
            pad: 0,
        },
    )
    .unwrap();
    let exported = owned(
        call(
            &file,
            SyncobjHandleToFd {
                handle,
                flags,
                fd: -1,
                pad: 0,
            },
        )
        .unwrap()
        .fd,
    );
    let object = create(&file, 4096);
    let attach = DmaBufImportSyncFile {
        flags: dma_buf::WRITE as u32,
        fd: exported.as_raw_fd(),
    };
    on_descriptor(&export(&file, object), attach);

    let wait_for_syncobj = |timeout_nsec| {
        let handles = &raw const handle as u64;
        errno(call(
            &file,
            SyncobjWait {
                handles,
                count_handles: 1,
                timeout_nsec,
                ..Default::default()
            },
        ))
    };
    let status = || on_descriptor(&exported, SyncFileInfo::default()).status;
    assert_eq!(
        [wait(&file, object, 0), wait_for_syncobj(0), status()],
        [libc::ETIME, libc::ETIME, 0]
    );
    drop(opener);
    assert_eq!(
        [
            wait(&file, object, -1),
            wait_for_syncobj(i64::MAX),
            status()
        ],
        [0, 0, 1]
    );
}

#[test]
fn a_gtt_mapping_shows_rows_with_and_without_swizzling() {
    // Byte 700 of row 9 is in the fourth X tile, or in column 3 of the sixth Y tile.
    let in_x = 3 * 4096 + 512 + 188;
    let in_y = 5 * 4096 + 3 * 512 + 9 * 16 + 12;
    for (name, mode, swizzle_mode, stored_at) in [
        ("byt", tiling::X, swizzle::NONE, in_x),
        ("bdw", tiling::Y, swizzle::NONE, in_y),
        ("ivb", tiling::X, swizzle::BIT_9_10, in_x ^ 64),
        ("hsw", tiling::Y, swizzle::BIT_9, in_y ^ 64),
    ] {
        let file = Device::new(Config {
            swizzle: true,
            ..strict(name)
        })
        .open();
        let handle = create(&file, BYTES as u64);
        // A mapping follows a later change of the tiling.
        let early = map(&file, handle, mmap_offset::GTT);
        assert_eq!(tile(&file, handle, mode), swizzle_mode);
        let rows = map(&file, handle, mmap_offset::GTT);
        let pages = map(&file, handle, mmap_offset::WC);
        rows[9 * PITCH + 700] = 1;
        pages[stored_at + 1] = 2;
        assert_eq!(wait(&file, handle, -1), 0);
        assert_eq!(pages[stored_at..][..2], [1, 2], "{name}");
        assert_eq!(early[9 * PITCH + 700..][..2], [1, 2], "{name}");
        assert_eq!(pages.iter().filter(|&&byte| byte != 0).count(), 2);
    }
}

#[test]
fn a_batch_and_a_gtt_mapping_see_each_others_writes() {
    let file = open("bxt");
    let handle = create(&file, BYTES as u64);
    tile(&file, handle, tiling::Y);
    let rows = map(&file, handle, mmap_offset::GTT);
    rows[PITCH] = 9;
    // In a Y tile, rows are 16 bytes apart.
    assert!(becomes_readable(&copy(&file, handle, 16, 32, None), -1));
    assert_eq!(rows[2 * PITCH], 9);
}
