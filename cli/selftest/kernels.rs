//! Probes in OpenCL C, for the messages and the state that have no witness.

use anyhow::{Result, ensure};
use cruller_client::Input;
use cruller_driver::cl::{CL_RGBA, CL_UNSIGNED_INT32};
use cruller_driver::{Argument, Session};

use super::Pair;
use super::checks::{equal, words};

const WIDTHS: [u32; 2] = [8, 16];
const ITEMS: usize = 64;
const DWORDS: usize = 1024;
const IMAGE_SIZE: [usize; 2] = [16, 16];

pub fn run(pair: &mut Pair) -> Result<()> {
    for width in WIDTHS {
        let source = Input::Source {
            name: "probes.cl".into(),
            text: include_bytes!("probes.cl").into(),
            headers: Vec::new(),
        };
        let binary = pair
            .reference
            .build(source, &format!("-cl-std=CL3.0 -DWIDTH={width}"))?
            .binary();
        pair.compare(
            &binary,
            |name| format!("{name}, SIMD{width}"),
            |session, program, index| outputs(session, program, &program.kernels()[index].name),
            |_, got, expected| {
                ensure!(
                    expected.iter().any(|&byte| byte != 0),
                    "the simulator computed nothing"
                );
                equal(got, |index| expected[index])
            },
        )?;
    }
    Ok(())
}

fn outputs(session: &Session, program: &cruller_driver::Program, kernel: &str) -> Result<Vec<u8>> {
    let noise = words(DWORDS);
    let noise = bytemuck::cast_slice(&noise);
    let zeros = &vec![0; noise.len()];
    let image = |pixels| session.image(CL_RGBA, CL_UNSIGNED_INT32, IMAGE_SIZE, pixels);
    let memory = [
        session.buffer(zeros)?,
        session.buffer(zeros)?,
        session.buffer(noise)?,
        image(noise)?,
        image(zeros)?,
    ];
    session.run(
        program,
        kernel,
        &memory.each_ref().map(Argument::Memory),
        &[ITEMS],
        Some(&[ITEMS]),
    )?;
    let [out, other, _, _, target] = &memory;
    Ok([
        session.read(out)?,
        session.read(other)?,
        session.read(target)?,
    ]
    .concat())
}
