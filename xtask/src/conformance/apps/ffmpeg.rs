//! ffmpeg's OpenCL filters, against the same kernels under PoCL and Intel's driver, and against its CPU filters.

use std::process::Command;

use anyhow::{Result, ensure};
use cruller_harness::{Artefacts, OutsideDriver, POCL_ICD};

use super::{TIME_LIMIT, dispatches};

const PICTURE: &str = "testsrc2=size=176x100:duration=0.08";
const SHARPEN: &str = "0 -1 0 -1 5 -1 0 -1 0";
pub const OPENCL_DEVICE: [&str; 4] = ["-init_hw_device", "opencl=gpu", "-filter_hw_device", "gpu"];
pub const HDR: &str =
    "format=p010,setparams=color_primaries=bt2020:color_trc=smpte2084:colorspace=bt2020nc";
pub const TONE_MAP: &str = "tonemap_opencl=tonemap=hable:t=bt709:m=bt709:p=bt709:format=nv12";

/// By how much two right implementations of one kernel may differ in a sample.
///
/// The OpenCL C specification lets the conversion of a float to 8 bits be off by 0.6, where rounding to nearest is off
/// by 0.5 ("Conversion Rules for Normalized Integer Channel Data Types"). So a value may go to either neighbour, ...
const LARGEST_DIFFERENCE: u8 = 1;
/// ... but only if it is within 0.1 of a tie, as a fifth of all values are.
const MEAN_DIFFERENCE: f64 = 0.2;

pub struct Filter {
    pub name: &'static str,
    /// Makes the frames that go to the device, from [`PICTURE`].
    prepare: &'static str,
    opencl: &'static str,
    /// The pixel format of the result.
    format: &'static str,
    reference: Reference,
}

/// What judges a result apart from the simulator, on which Intel's driver runs too.
enum Reference {
    /// A CPU filter that only moves samples, and must give the same bytes.
    Cpu(&'static str),
    /// The same kernel under PoCL. The CPU's filter of that name treats the edges and rounds in other ways.
    Pocl,
    /// The kernel's work-groups race for the picture's peak, and the CPU's filter is another algorithm.
    None,
}

const fn planar(name: &'static str, opencl: &'static str, reference: Reference) -> Filter {
    Filter {
        name,
        prepare: "format=yuv420p",
        opencl,
        format: "yuv420p",
        reference,
    }
}

/// `K` stands for [`SHARPEN`].
pub const FILTERS: [Filter; 7] = [
    planar(
        "transpose",
        "transpose_opencl=clock",
        Reference::Cpu("transpose=clock"),
    ),
    planar("avgblur", "avgblur_opencl=3", Reference::Pocl),
    planar("unsharp", "unsharp_opencl=la=1.5", Reference::Pocl),
    planar("convolution", "convolution_opencl=K:K:K", Reference::Pocl),
    planar(
        "overlay",
        "split[a][b];[b]transpose_opencl[c];[a][c]overlay_opencl=40:20",
        Reference::Cpu("split[a][b];[b]transpose[c];[a][c]overlay=40:20"),
    ),
    Filter {
        prepare: "format=yuv420p,noise=alls=20",
        ..planar("nlmeans", "nlmeans_opencl=10:3:3:5:5", Reference::Pocl)
    },
    Filter {
        name: "tonemap",
        prepare: HDR,
        opencl: TONE_MAP,
        format: "nv12",
        reference: Reference::None,
    },
];

impl Filter {
    pub fn check(&self, artefacts: &Artefacts, platform: &str) -> Result<()> {
        let Self {
            prepare,
            opencl,
            format,
            ..
        } = self;
        let on_device = |command| {
            let graph = format!("{prepare},hwupload,{opencl},hwdownload,format={format}");
            frames(command, &OPENCL_DEVICE, &graph)
        };
        let on_cpu = |filter: &str| {
            let graph = format!("{prepare},{filter},format={format}");
            frames(Command::new("ffmpeg"), &[], &graph)
        };
        let folder = tempfile::tempdir()?;
        let log = folder.path().join("statistics");
        let mut command = artefacts.on_sim(platform, "ffmpeg");
        command.env("CRULLER_SIM_STATS", &log);
        let ours = on_device(command)?;
        ensure!(dispatches(&log) > 0, "no kernel ran");
        let (mean, largest) = differences(&ours, &on_cpu("null")?)?;
        ensure!(
            mean > MEAN_DIFFERENCE && largest > LARGEST_DIFFERENCE,
            "the filter changes the picture no more than rounding would"
        );

        let agrees_with = |name: &str, command| {
            let (mean, largest) = differences(&ours, &on_device(command)?)?;
            ensure!(
                mean <= MEAN_DIFFERENCE && largest <= LARGEST_DIFFERENCE,
                "differs from {name} by up to {largest}, and by {mean:.3} on average"
            );
            Ok(())
        };
        agrees_with(
            "Intel's driver",
            artefacts.outside_on_shim(OutsideDriver::Neo, "skl", "ffmpeg"),
        )?;
        match self.reference {
            Reference::Cpu(filter) => {
                let (_, largest) = differences(&ours, &on_cpu(filter)?)?;
                ensure!(largest == 0, "differs from the CPU's by up to {largest}");
                Ok(())
            }
            Reference::Pocl => {
                let mut command = Command::new("ffmpeg");
                command.env("OCL_ICD_VENDORS", POCL_ICD);
                agrees_with("PoCL", command)
            }
            Reference::None => Ok(()),
        }
    }
}

/// The bytes of the frames that a filter graph makes.
pub fn frames(mut ffmpeg: Command, options: &[&str], graph: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let output = folder.path().join("frames");
    ffmpeg
        .args(["-v", "error"])
        .args(options)
        .args(["-f", "lavfi", "-i", PICTURE])
        .args(["-filter_complex", &graph.replace('K', SHARPEN)])
        .args(["-f", "rawvideo"])
        .arg(&output);
    let finished = cruller_harness::run(&mut ffmpeg, TIME_LIMIT)?;
    ensure!(finished.success(), "{graph}: {finished}");
    Ok(std::fs::read(output)?)
}

/// The mean and the largest difference between two runs of samples.
pub fn differences(a: &[u8], b: &[u8]) -> Result<(f64, u8)> {
    ensure!(
        !a.is_empty() && a.len() == b.len(),
        "{} bytes of frames against {}",
        a.len(),
        b.len()
    );
    let each = || a.iter().zip(b).map(|(a, b)| a.abs_diff(*b));
    Ok((
        each().map(f64::from).sum::<f64>() / a.len() as f64,
        each().max().unwrap_or(0),
    ))
}
