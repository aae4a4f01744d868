//! ffmpeg's frames from VA-API to OpenCL and back, with Intel's two VA drivers on the shim.

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use cruller_harness::Artefacts;

use super::ffmpeg::{HDR, OPENCL_DEVICE, TONE_MAP, differences, frames};
use super::{TIME_LIMIT, dispatches};

/// Each platform with a VA driver for it.
pub const MACHINES: [Machine; 11] = [
    Machine::new("ivb", I965),
    Machine::new("byt", I965),
    Machine::new("hsw", I965),
    Machine::new("chv", I965),
    Machine::new("kbl", I965),
    Machine::new("bdw", IHD),
    Machine::new("skl", IHD),
    Machine::new("kbl", IHD),
    Machine::new("cfl", IHD),
    Machine::new("bxt", IHD),
    Machine::new("glk", IHD),
];

const I965: &str = "i965";
const IHD: &str = "iHD";
/// As Jellyfin does, the OpenCL device is derived from the VA one.
const DEVICES: [&str; 6] = [
    "-init_hw_device",
    "vaapi=va:/dev/dri/renderD128",
    "-init_hw_device",
    "opencl=ocl@va",
    "-filter_hw_device",
    "va",
];

const LONG_RUN_FRAMES: usize = 5000;
/// By then the pools of ffmpeg and of the driver are full.
const SETTLED_FRAMES: usize = 1000;
/// More than a pipe holds, so that ffmpeg still runs when it is looked at.
const UNREAD_FRAMES: usize = 100;
const LONG_RUN_SIDE: usize = 32;

#[derive(Clone, Copy)]
pub struct Machine {
    pub platform: &'static str,
    pub va_driver: &'static str,
}

/// What a process holds.
#[derive(Debug)]
struct Holdings {
    resident_kib: usize,
    descriptors: usize,
    mappings: usize,
}

impl Machine {
    const fn new(platform: &'static str, va_driver: &'static str) -> Self {
        Self {
            platform,
            va_driver,
        }
    }

    /// There, ffmpeg cannot even upload and download a frame of 10 bits.
    pub fn lacks_p010(self) -> bool {
        (self.platform, self.va_driver) == ("bdw", IHD)
    }

    fn ffmpeg(self, artefacts: &Artefacts) -> Command {
        let mut command = artefacts.on_shim(self.platform, "ffmpeg");
        command.env("LIBVA_DRIVER_NAME", self.va_driver);
        command
    }

    /// A graph that runs an OpenCL `filter` on VA surfaces, and gives NV12.
    fn through_va(self, prepare: &str, filter: &str) -> String {
        // i965 downloads with the media pipeline, which the simulator lacks.
        let download = match self.va_driver {
            I965 => "hwmap=mode=read+direct",
            _ => "hwdownload",
        };
        format!(
            "{prepare},hwupload,hwmap=derive_device=opencl,{filter},\
             hwmap=derive_device=vaapi:mode=write:reverse=1,format=vaapi,{download},format=nv12"
        )
    }

    pub fn transposes_as_the_cpu(self, artefacts: &Artefacts) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let log = folder.path().join("statistics");
        let mut ffmpeg = self.ffmpeg(artefacts);
        ffmpeg.env("CRULLER_SIM_STATS", &log);
        let graph = self.through_va("format=nv12", "transpose_opencl=clock");
        let shared = frames(ffmpeg, &DEVICES, &graph)?;
        ensure!(dispatches(&log) > 0, "no kernel ran");
        let cpu = frames(Command::new("ffmpeg"), &[], "format=nv12,transpose=clock")?;
        let (_, largest) = differences(&shared, &cpu)?;
        ensure!(largest == 0, "differs from the CPU's by up to {largest}");
        Ok(())
    }

    pub fn tone_maps_as_without_sharing(self, artefacts: &Artefacts) -> Result<()> {
        let ffmpeg = || {
            let mut command = self.ffmpeg(artefacts);
            // The filter's work-groups race for the picture's peak.
            command.env("CRULLER_SIM_THREADS", "1");
            command
        };
        let shared = frames(ffmpeg(), &DEVICES, &self.through_va(HDR, TONE_MAP))?;
        let graph = format!("{HDR},hwupload,{TONE_MAP},hwdownload,format=nv12");
        let unshared = frames(ffmpeg(), &OPENCL_DEVICE, &graph)?;
        ensure!(shared.iter().any(|&byte| byte != shared[0]), "it is blank");
        let (_, largest) = differences(&shared, &unshared)?;
        ensure!(largest == 0, "differs by up to {largest}");
        Ok(())
    }

    pub fn stays_flat(self, artefacts: &Artefacts) -> Result<()> {
        let source = format!("testsrc2=size={LONG_RUN_SIDE}x{LONG_RUN_SIDE}");
        let mut child = (self.ffmpeg(artefacts))
            .args(["-nostdin", "-v", "error"])
            .args(DEVICES)
            .args(["-f", "lavfi", "-i", &source, "-filter_complex"])
            .arg(self.through_va("format=nv12", "transpose_opencl=clock"))
            .args(["-frames:v", &(LONG_RUN_FRAMES + UNREAD_FRAMES).to_string()])
            .args(["-f", "rawvideo", "-"])
            .stdout(Stdio::piped())
            .spawn()?;
        let watched = watch(&mut child);
        let status = child.wait()?;
        let [early, late] = watched?;
        ensure!(status.success(), "ffmpeg: {status}");
        // A leak is at least one descriptor, one mapping or a small block for each frame. Frames in flight vary by less.
        let frames = LONG_RUN_FRAMES - SETTLED_FRAMES;
        let flat = late.descriptors <= early.descriptors + frames / 500
            && late.mappings <= early.mappings + frames / 100
            && late.resident_kib <= early.resident_kib + frames * 128 / 1024;
        ensure!(flat, "{frames} frames went from {early:?} to {late:?}");
        Ok(())
    }
}

/// Reads a long run's frames, and tells what ffmpeg held once it had settled and at the end.
fn watch(child: &mut Child) -> Result<[Holdings; 2]> {
    const FRAME_BYTES: usize = LONG_RUN_SIDE * LONG_RUN_SIDE * 3 / 2;
    let process = child.id();
    let mut output = child.stdout.take().context("ffmpeg has no output")?;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut after = |frames: usize| {
            output.read_exact(&mut vec![0; frames * FRAME_BYTES])?;
            Holdings::of(process)
        };
        let mut both = || {
            Ok([
                after(SETTLED_FRAMES)?,
                after(LONG_RUN_FRAMES - SETTLED_FRAMES)?,
            ])
        };
        let holdings: Result<_> = both();
        let rest = std::io::copy(&mut output, &mut std::io::sink());
        sender.send(rest.map_err(Into::into).and(holdings))
    });
    receiver.recv_timeout(TIME_LIMIT).unwrap_or_else(|late| {
        child.kill()?;
        Err(late.into())
    })
}

impl Holdings {
    fn of(process: u32) -> Result<Self> {
        let read = |name| std::fs::read_to_string(format!("/proc/{process}/{name}"));
        let status = read("status")?;
        let kib = |field| -> Result<usize> {
            let line = status.lines().find_map(|line| line.strip_prefix(field));
            Ok(line
                .context("ffmpeg ended early")?
                .trim_end_matches("kB")
                .trim()
                .parse()?)
        };
        Ok(Self {
            // The pages of its libraries come and go as Linux likes.
            resident_kib: kib("RssAnon:")? + kib("RssShmem:")?,
            descriptors: std::fs::read_dir(format!("/proc/{process}/fd"))?.count(),
            mappings: read("maps")?.lines().count(),
        })
    }
}
