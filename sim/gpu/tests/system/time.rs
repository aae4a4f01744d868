//! Preemption and Linux's watchdogs on the simulated clock, and the ioctls of earlier releases.

use std::num::NonZeroU64;

use cruller_commands::commands::MiLoadRegisterImm;
use cruller_i915::*;
use cruller_platforms::Register;
use cruller_sim::{Config, Device, Linux};

use crate::kernel_interface::{errno, open, parameter};
use crate::machine::*;

/// A machine on which a work-group takes about so many milliseconds.
struct Timed {
    machine: Machine,
    /// The work-groups that run at once.
    wave: u32,
}

impl Timed {
    fn new(config: Config, milliseconds: u64) -> Self {
        let with_clock = |hz| {
            let mut config = config.clone();
            config.options.clock = NonZeroU64::new(hz);
            Machine::new(config, false)
        };
        const TRIAL_HZ: u64 = 1000;
        let mut trial = with_clock(TRIAL_HZ);
        trial.set_up().walk(1, &[1]).run().unwrap();
        let read = RegRead {
            offset: reg_read::TIMESTAMP,
            val: 0,
        };
        let ticks = call(&trial.file, read).unwrap().val;
        let cycles = (ticks * TRIAL_HZ).div_ceil(config.platform.timestamp_hz.into());
        Self {
            machine: with_clock(cycles * 1000 / milliseconds),
            wave: config.topology.threads(),
        }
    }

    fn preempt_between_groups(&mut self) -> &mut Self {
        self.machine.emit(MiLoadRegisterImm {
            register: Register::CsChicken1.offset(),
            data: 0x0006_0002,
            ..Default::default()
        });
        self
    }

    fn walk(&mut self, waves: u32) -> &mut Machine {
        self.machine.set_up().walk(waves * self.wave, &[1])
    }
}

#[test]
fn a_long_walker_is_reset_unless_it_can_be_preempted() {
    let skl = |milliseconds| Timed::new(strict("skl"), milliseconds);
    assert_eq!(skl(100).walk(6).run(), Ok(()));
    let fault = skl(100).walk(7).run().unwrap_err();
    assert!(fault.ends_with("[preempt_between_groups]"), "{fault}");
    assert_eq!(skl(100).preempt_between_groups().walk(50).run(), Ok(()));
    let fault = skl(700).preempt_between_groups().walk(1).run().unwrap_err();
    assert!(fault.contains("a work-group runs for"), "{fault}");
}

#[test]
fn without_preemption_a_batch_must_end_within_the_heartbeat() {
    for (platform, most) in [("hsw", 24), ("bdw", 99)] {
        let run = |waves| Timed::new(strict(platform), 100).walk(waves).run();
        assert_eq!(run(most), Ok(()));
        assert!(run(most + 2).unwrap_err().contains("heartbeat"));
    }
}

#[test]
fn a_request_expires_while_it_is_queued() {
    let run = |linux, wait_for_each: bool| {
        let mut timed = Timed::new(
            Config {
                linux,
                ..strict("skl")
            },
            100,
        );
        let machine = timed.preempt_between_groups().walk(7);
        let len = machine.seal();
        for _ in 0..32 {
            // The third hang bans the context.
            let _ = machine.submit(0, len);
            if wait_for_each {
                finish(&machine.file, 0, machine.handle)?;
            }
        }
        finish(&machine.file, 0, machine.handle)
    };
    let fault = run(Linux::NEWEST, false).unwrap_err();
    assert!(fault.contains("Linux cancels it after 20s"), "{fault}");
    assert_eq!(run(Linux::NEWEST, true), Ok(()));
    assert_eq!(run(Linux(5, 10), false), Ok(()));
}

#[test]
fn the_scheduler_is_that_of_the_generation() {
    let answers = ["hsw", "bdw", "skl"].map(|name| parameter(&open(name), param::HAS_SCHEDULER));
    assert_eq!(answers, [Ok(0), Ok(0x1b), Ok(0x1f)]);
    let set = |name, level: i64| {
        let request = ContextSetParam {
            param: context_param::PRIORITY,
            value: level.cast_unsigned(),
            ..Default::default()
        };
        errno(call(&open(name), request))
    };
    assert_eq!(
        [-1024, -512, 0, 1].map(|level| set("skl", level)),
        [libc::EINVAL, 0, 0, libc::EPERM]
    );
    assert_eq!(set("hsw", 0), libc::ENODEV);
}

#[test]
fn before_linux_5_6_a_snooped_object_mapped_by_offset_raises_sigbus() {
    let signal_of_a_write = |linux| {
        let file = Device::new(Config {
            linux,
            ..strict("bxt")
        })
        .open();
        let handle = create(&file, PAGE_SIZE);
        let snoop = GemSetCaching {
            handle,
            caching: caching::CACHED,
        };
        call(&file, snoop).unwrap();
        let request = GemMmapOffset {
            handle,
            flags: mmap_offset::WB,
            ..Default::default()
        };
        let offset = call(&file, request).unwrap().offset;
        let page = file.mmap(offset, PAGE_SIZE as usize).unwrap();
        let mut status = 0;
        // SAFETY: the child only writes to the mapping, and leaves at once.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::prctl(libc::PR_SET_DUMPABLE, 0);
                page.write_volatile(1);
                libc::_exit(0);
            }
            libc::waitpid(child, &mut status, 0);
        }
        let version = parameter(&file, param::MMAP_GTT_VERSION);
        (version, libc::WTERMSIG(status))
    };
    assert_eq!(signal_of_a_write(Linux(5, 6)), (Ok(4), 0));
    assert_eq!(signal_of_a_write(Linux(5, 4)), (Ok(3), libc::SIGBUS));
    let unknown = Err(Errno(libc::EINVAL));
    assert_eq!(signal_of_a_write(Linux(4, 5)), (unknown, libc::SIGBUS));
}
