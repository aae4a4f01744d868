//! The simulated i915 answers and refuses as Linux does.

use cruller_commands::Packet;
use cruller_commands::commands::{MiBatchBufferEnd, MiStoreDataImm};
use cruller_i915::*;
use cruller_sim::{Config, Device, Failure, File};

use crate::machine::*;

pub fn open(name: &str) -> File {
    Device::new(strict(name)).open()
}

pub fn errno<T>(result: Result<T, Errno>) -> i32 {
    result.err().map_or(0, |errno| errno.0)
}

pub fn parameter(file: &File, param: i32) -> Result<i32, Errno> {
    let mut value = 0;
    call(
        file,
        GetParam {
            param,
            pad: 0,
            value: &raw mut value as u64,
        },
    )
    .map(|_| value)
}

/// Maps a page of an object for as long as the test runs.
fn map(file: &File, handle: u32, flags: u64) -> &'static mut [u32] {
    let offset = call(
        file,
        GemMmapOffset {
            handle,
            flags,
            ..Default::default()
        },
    )
    .unwrap()
    .offset;
    // SAFETY: the mapping is new, and is never unmapped.
    unsafe { std::slice::from_raw_parts_mut(file.mmap(offset, 4096).unwrap().cast(), 1024) }
}

/// A batch that does nothing.
pub fn empty_batch(file: &File) -> ExecObject2 {
    let handle = create(file, 4096);
    map(file, handle, mmap_offset::WC)[0] = MiBatchBufferEnd::default()
        .encode(cruller_platforms::Generation::Gen7)
        .unwrap();
    ExecObject2 {
        handle,
        ..Default::default()
    }
}

#[test]
fn each_part_describes_itself() {
    let answer = |name, param| parameter(&open(name), param);
    assert_eq!(answer("0x1912", param::CHIPSET_ID), Ok(0x1912));
    assert_eq!(answer("ivb", param::EU_TOTAL), Err(Errno(libc::ENODEV)));
    assert_eq!(answer("skl:1x3x7", param::EU_TOTAL), Ok(21));
    assert_eq!(answer("bxt", param::MIN_EU_IN_POOL), Ok(9));
    assert_eq!(answer("bxt-2x6", param::HAS_POOLED_EU), Ok(0));
    assert_eq!(answer("chv", param::HAS_LLC), Ok(0));
    assert!(Config::new("skl:1x9x8").is_err() && Config::new("tgl").is_err());
}

#[test]
fn haswell_refuses_what_needs_an_address_space_of_its_own() {
    let read_only = GemUserptr {
        user_ptr: 1 << 20,
        user_size: 4096,
        flags: userptr::READ_ONLY,
        handle: 0,
    };
    for (name, expected) in [("hsw", libc::ENODEV), ("bdw", 0)] {
        assert_eq!(errno(call(&open(name), VmCreate::default())), expected);
        assert_eq!(errno(call(&open(name), read_only)), expected);
    }
    assert_eq!(
        errno(call(
            &open("skl"),
            GemUserptr {
                user_ptr: 8,
                ..read_only
            }
        )),
        libc::EINVAL
    );
}

#[test]
fn pinned_addresses_are_aligned_canonical_and_apart() {
    let file = open("skl");
    let batch = empty_batch(&file);
    let handle = create(&file, 8192);
    let flags = exec_object::PINNED | exec_object::SUPPORTS_48B_ADDRESS;
    let pin = |offset, flags| {
        let batch = ExecObject2 {
            offset: 0x2000,
            flags: exec_object::PINNED,
            ..batch
        };
        errno(submit(
            &file,
            0,
            &mut [
                ExecObject2 {
                    handle,
                    offset,
                    flags,
                    ..Default::default()
                },
                batch,
            ],
            8,
        ))
    };
    assert_eq!(pin(canonical(1 << 47), flags), 0);
    assert_eq!(pin(1 << 47, flags), libc::EINVAL);
    assert_eq!(pin(0x10_0800, flags), libc::EINVAL);
    assert_eq!(pin(1 << 32, exec_object::PINNED), libc::EINVAL);
    assert_eq!(pin(0x1000, flags), libc::ENOSPC);
    assert_eq!(
        errno(submit(&file, 0, &mut [batch, batch], 8)),
        libc::EINVAL
    );
}

#[test]
fn strict_mode_moves_buffers_and_relocations_follow_them() {
    for name in ["ivb", "skl"] {
        let file = open(name);
        let generation = strict(name).platform.generation;
        let target = create(&file, 4096);
        let batch = create(&file, 4096);
        let result = map(&file, target, mmap_offset::WB);
        let commands = map(&file, batch, mmap_offset::WB);
        let offset = MiStoreDataImm::ADDRESS.place(generation).unwrap().dword as u64 * 4;
        let mut addresses = Vec::new();
        for data in 1..4 {
            commands[..4].copy_from_slice(
                &MiStoreDataImm {
                    data,
                    ..Default::default()
                }
                .pack(generation)
                .unwrap(),
            );
            commands[4] = MiBatchBufferEnd::default().encode(generation).unwrap();
            let mut relocation = Relocation {
                target_handle: target,
                delta: 8,
                offset,
                ..Default::default()
            };
            let relocs_ptr = &raw mut relocation as u64;
            let mut objects = [
                ExecObject2 {
                    handle: target,
                    ..Default::default()
                },
                ExecObject2 {
                    handle: batch,
                    relocation_count: 1,
                    relocs_ptr,
                    ..Default::default()
                },
            ];
            submit(&file, 0, &mut objects, 24).unwrap();
            finish(&file, 0, batch).unwrap();
            assert_eq!(
                (result[2], relocation.presumed_offset),
                (data, objects[0].offset)
            );
            assert!(!addresses.contains(&objects[0].offset));
            addresses.push(objects[0].offset);
        }
    }
}

#[test]
fn without_an_llc_a_cached_write_needs_snooping_or_a_change_of_domain() {
    let second_use = |name, prepare: &dyn Fn(&File, u32)| {
        let file = open(name);
        let batch = empty_batch(&file);
        let handle = create(&file, 4096);
        let contents = map(&file, handle, mmap_offset::WB);
        (1..3).try_for_each(|value| {
            prepare(&file, handle);
            contents[0] = value;
            submit(
                &file,
                0,
                &mut [
                    ExecObject2 {
                        handle,
                        ..Default::default()
                    },
                    batch,
                ],
                8,
            )
            .unwrap();
            finish(&file, 0, handle)
        })
    };
    assert!(
        second_use("bxt", &|_, _| {})
            .unwrap_err()
            .contains("no LLC")
    );
    second_use("skl", &|_, _| {}).unwrap();
    second_use("bxt", &|file, handle| {
        _ = call(
            file,
            GemSetCaching {
                handle,
                caching: caching::CACHED,
            },
        )
    })
    .unwrap();
    let read_domains = domain::CPU;
    let write_domain = domain::CPU;
    second_use("bxt", &|file, handle| {
        _ = call(
            file,
            GemSetDomain {
                handle,
                read_domains,
                write_domain,
            },
        )
    })
    .unwrap();
}

#[test]
fn three_hangs_ban_a_context_and_a_new_one_works() {
    let mut machine = Machine::new(strict("skl"), false);
    machine.batch.push(u32::MAX);
    let len = machine.seal();
    for hangs in 1..=3 {
        machine.submit(0, len).unwrap();
        finish(&machine.file, 0, machine.handle).unwrap_err();
        assert_eq!(
            call(&machine.file, ResetStats::default())
                .unwrap()
                .batch_active,
            hangs
        );
    }
    assert_eq!(errno(machine.submit(0, len)), libc::EIO);

    let context = call(&machine.file, ContextCreate::default())
        .unwrap()
        .ctx_id;
    let len = machine.set_up().walk(1, &[4]).seal();
    machine.submit(context, len).unwrap();
    finish(&machine.file, context, machine.handle).unwrap();
    assert_eq!(machine.output(1), [4]);
}

#[test]
fn a_batch_signals_its_sync_object() {
    let file = open("hsw");
    let mut batch = empty_batch(&file);
    let handle = call(&file, SyncobjCreate::default()).unwrap().handle;
    let wait = SyncobjWait {
        handles: &raw const handle as u64,
        count_handles: 1,
        ..Default::default()
    };
    assert_eq!(errno(call(&file, wait)), libc::EINVAL);
    assert_eq!(
        errno(call(
            &file,
            SyncobjWait {
                flags: syncobj::WAIT_FOR_SUBMIT,
                ..wait
            }
        )),
        libc::ETIME
    );
    let fence = ExecFence {
        handle,
        flags: exec_fence::SIGNAL,
    };
    let buffers_ptr = &raw mut batch as u64;
    let cliprects_ptr = &raw const fence as u64;
    let flags = exec::FENCE_ARRAY;
    call(
        &file,
        Execbuffer2 {
            buffers_ptr,
            buffer_count: 1,
            cliprects_ptr,
            num_cliprects: 1,
            flags,
            ..Default::default()
        },
    )
    .unwrap();
    call(
        &file,
        SyncobjWait {
            timeout_nsec: i64::MAX,
            ..wait
        },
    )
    .unwrap();
}

#[test]
fn a_chosen_ioctl_fails() {
    let failure = Some(Failure {
        call: 2,
        lasting: false,
        errno: Errno(libc::ENOMEM),
    });
    let file = Device::new(Config {
        failure,
        ..strict("skl")
    })
    .open();
    assert_eq!(
        [(); 3].map(|()| errno(parameter(&file, param::HAS_LLC))),
        [0, libc::ENOMEM, 0]
    );
}

#[test]
fn many_threads_share_one_file() {
    let file = open("skl");
    let batch = empty_batch(&file);
    let churn = |value| {
        for _ in 0..50 {
            let handle = create(&file, 4096);
            let contents = map(&file, handle, mmap_offset::WB);
            contents[0] = value;
            submit(
                &file,
                0,
                &mut [
                    ExecObject2 {
                        handle,
                        ..Default::default()
                    },
                    batch,
                ],
                8,
            )
            .unwrap();
            finish(&file, 0, handle).unwrap();
            assert_eq!(call(&file, GemBusy { handle, busy: 1 }).unwrap().busy, 0);
            call(&file, GemClose { handle, pad: 0 }).unwrap();
            // The mapping outlives the handle.
            assert_eq!(contents[0], value);
        }
    };
    std::thread::scope(|scope| (0..8).for_each(|value| drop(scope.spawn(move || churn(value)))));
}
