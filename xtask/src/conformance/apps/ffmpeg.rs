//! ffmpeg's OpenCL filters, against its CPU filters and against the same kernels under Intel's driver.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use cruller_harness::Artefacts;

use super::{TIME_LIMIT, dispatches};

const PICTURE: &str = "testsrc2=size=176x100:duration=0.08";
const SHARPEN: &str = "0 -1 0 -1 5 -1 0 -1 0";

pub struct Filter {
    pub name: &'static str,
    /// Makes the frames that go to the device, from [`PICTURE`].
    prepare: &'static str,
    opencl: &'static str,
    /// The pixel format of the result.
    format: &'static str,
    /// The CPU filter that does the same, and the mean difference that their arithmetic and their edges explain.
    cpu: Option<(&'static str, f64)>,
}

const fn planar(
    name: &'static str,
    opencl: &'static str,
    cpu: &'static str,
    tolerance: f64,
) -> Filter {
    Filter {
        name,
        prepare: "format=yuv420p",
        opencl,
        format: "yuv420p",
        cpu: Some((cpu, tolerance)),
    }
}

/// `K` stands for [`SHARPEN`].
pub const FILTERS: [Filter; 7] = [
    planar(
        "transpose",
        "transpose_opencl=clock",
        "transpose=clock",
        0.0,
    ),
    planar("avgblur", "avgblur_opencl=3", "avgblur=3", 0.8),
    planar("unsharp", "unsharp_opencl=la=1.5", "unsharp=la=1.5", 0.8),
    planar(
        "convolution",
        "convolution_opencl=K:K:K",
        "convolution=K:K:K",
        0.6,
    ),
    planar(
        "overlay",
        "split[a][b];[b]transpose_opencl[c];[a][c]overlay_opencl=40:20",
        "split[a][b];[b]transpose[c];[a][c]overlay=40:20",
        0.0,
    ),
    Filter {
        prepare: "format=yuv420p,noise=alls=20",
        ..planar(
            "nlmeans",
            "nlmeans_opencl=10:3:3:5:5",
            "nlmeans=10:3:3:5:5",
            2.0,
        )
    },
    // The CPU's `tonemap` leaves colour spaces to other filters and finds the peak another way.
    Filter {
        name: "tonemap",
        prepare: "format=p010,setparams=color_primaries=bt2020:color_trc=smpte2084:colorspace=bt2020nc",
        opencl: "tonemap_opencl=tonemap=hable:t=bt709:m=bt709:p=bt709:format=nv12",
        format: "nv12",
        cpu: None,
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
        let folder = tempfile::tempdir()?;
        let on_device = |command, graph: &str, name| {
            let graph = format!("{prepare},hwupload,{graph},hwdownload,format={format}");
            frames(
                command,
                &["-init_hw_device", "opencl=gpu", "-filter_hw_device", "gpu"],
                &graph,
                &folder.path().join(name),
            )
        };
        let log = folder.path().join("statistics");
        let mut command = artefacts.on_sim(platform, "ffmpeg");
        command.env("CRULLER_SIM_STATS", &log);
        let ours = on_device(command, opencl, "ours")?;
        ensure!(dispatches(&log) > 0, "no kernel ran");

        let intel = on_device(artefacts.outside_on_shim("skl", "ffmpeg"), opencl, "intel")?;
        let (_, largest) = differences(&ours, &intel)?;
        ensure!(
            largest <= 1,
            "differs from Intel's driver by up to {largest}"
        );

        let on_cpu = |graph: &str, name| {
            frames(
                Command::new("ffmpeg"),
                &[],
                &format!("{prepare},{graph},format={format}"),
                &folder.path().join(name),
            )
        };
        let (change, _) = differences(&ours, &on_cpu("null", "unfiltered")?)?;
        let tolerance = self.cpu.map_or(1.0, |(_, tolerance)| tolerance);
        ensure!(
            change > tolerance,
            "the filter changes the picture by only {change:.2}"
        );
        if let Some((cpu, _)) = self.cpu {
            let (mean, _) = differences(&ours, &on_cpu(cpu, "cpu")?)?;
            ensure!(
                mean <= tolerance,
                "differs from the CPU's result by {mean:.2} on average"
            );
        }
        Ok(())
    }
}

/// The bytes of the frames that a filter graph makes.
fn frames(mut ffmpeg: Command, options: &[&str], graph: &str, output: &Path) -> Result<Vec<u8>> {
    ffmpeg
        .args(["-v", "error"])
        .args(options)
        .args(["-f", "lavfi", "-i", PICTURE]);
    ffmpeg
        .args([
            "-filter_complex",
            &graph.replace('K', SHARPEN),
            "-f",
            "rawvideo",
        ])
        .arg(output);
    let finished = cruller_harness::run(&mut ffmpeg, TIME_LIMIT)?;
    ensure!(finished.success(), "{graph}: {finished}");
    Ok(std::fs::read(output)?)
}

/// The mean and the largest difference between two runs of samples.
fn differences(a: &[u8], b: &[u8]) -> Result<(f64, u8)> {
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
