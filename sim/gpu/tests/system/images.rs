//! Messages to images, in hand-written assembly: what they give, and the rules of `isa/rules/images.toml`.

use cruller_commands::Format;
use cruller_commands::commands::{SurfaceState, SurfaceType};
use cruller_commands::messages::*;
use cruller_platforms::{Platform, Rule};
use cruller_sim::Config;

use crate::machine::*;

/// The image's index in the binding table.
const BTI: u32 = 1;
const IMAGE_BYTES: u32 = 4096;

/// One message to the image. Byte `i` of its memory is `i` modulo 251.
struct Trial {
    image: SurfaceState,
    message: Message,
    lengths: Lengths,
    /// The payload's first dwords. The rest are zero.
    payload: Vec<u32>,
}

fn image(format: &Format, [width, height]: [u32; 2], pitch: u32) -> SurfaceState {
    SurfaceState {
        width: width - 1,
        height: height - 1,
        pitch: pitch - 1,
        ..Machine::image(format)
    }
}

fn yuyv(vertical_alignment: u32) -> SurfaceState {
    SurfaceState {
        vertical_alignment,
        ..image(Format::YCRCB_NORMAL, [8, 8], 16)
    }
}

fn byte(offset: u32) -> u8 {
    (offset % 251) as u8
}

fn dwords(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes)
        .collect()
}

fn lengths(header: bool, payload: u32, response: u32) -> Lengths {
    Lengths {
        header,
        payload,
        response,
    }
}

fn block(image: SurfaceState, write: bool, [x, y]: [i32; 2], [width, height]: [u32; 2]) -> Trial {
    let control = MediaBlockControl {
        bti: BTI,
        ..Default::default()
    };
    let registers = (width.next_power_of_two() * height).div_ceil(32);
    let (message, lengths) = match write {
        true => (
            Message::MediaBlockWrite(control),
            lengths(true, 1 + registers, 0),
        ),
        false => (
            Message::MediaBlockRead(control),
            lengths(true, 1, registers),
        ),
    };
    let payload = vec![x as u32, y as u32, (height - 1) << 16 | (width - 1)];
    Trial {
        image,
        message,
        lengths,
        payload,
    }
}

fn typed(format: &Format, write: bool) -> Trial {
    let control = TypedControl {
        bti: BTI,
        disabled_channels: 0,
        slots: SlotGroup::Low,
    };
    let (message, lengths) = match write {
        true => (Message::TypedWrite(control), lengths(true, 7, 0)),
        false => (Message::TypedRead(control), lengths(true, 3, 4)),
    };
    let payload = vec![0, 0, 0, 0, 0, 0, 0, 0xffff];
    Trial {
        image: Machine::image(format),
        message,
        lengths,
        payload,
    }
}

/// The sampler's `ld` of two texels, as SIMD4x2.
fn load(image: SurfaceState, [[u0, v0], [u1, v1]]: [[u32; 2]; 2]) -> Trial {
    let control = SamplerControl {
        bti: BTI,
        op: SamplerOp::Ld,
        lanes: 2,
        ..Default::default()
    };
    Trial {
        image,
        message: Message::Sample(control),
        lengths: lengths(false, 1, 1),
        payload: vec![u0, v0, 0, 0, u1, v1, 0, 0],
    }
}

impl Trial {
    /// Gives the first register of the response, and the image's memory afterwards.
    fn run(&self, config: Config) -> Result<([u32; 8], Vec<u8>), String> {
        let mut machine = Machine::new(config, false);
        let platform = machine.platform;
        let send = |message: Message, lengths: Lengths, payload: &str| {
            let (port, descriptor) = message.encode(platform.generation, lengths).unwrap();
            let response = if lengths.response > 0 { "r40" } else { "null" };
            format!(
                "(W) send (8|M0) {response} {payload} {:#x} {descriptor:#x}\n",
                port.sfid()
            )
        };
        let mut text = String::new();
        for register in 10..=41 {
            text += &format!("(W) mov (8|M0) r{register}.0<1>:ud 0x0:ud\n");
        }
        for (index, dword) in self.payload.iter().enumerate() {
            text += &format!("(W) mov (1|M0) r10.{index}<1>:ud {dword:#x}:ud\n");
        }
        text += &send(self.message, self.lengths, "r10");
        for index in 0..8 {
            text += &format!("(W) mov (1|M0) r39.{index}<1>:ud {:#x}:ud\n", 4 * index);
        }
        let store = UntypedControl {
            bti: 0,
            lanes: 8,
            disabled_channels: 0b1110,
        };
        text += &send(Message::UntypedWrite(store), lengths(false, 2, 0), "r39");
        text += "(W) mov (8|M0) r127.0<1>:ud r0.0<8;8,1>:ud\n(W) send (8|M0) null r127 0x27 0x02000010 {EOT}";
        let code = cruller_instructions::assemble(platform, &text).unwrap();
        machine.write(KERNEL, &dwords(&code));
        let pixels: Vec<_> = (0..IMAGE_BYTES).map(byte).collect();
        machine.write(IMAGE, &dwords(&pixels));
        machine.put(SURFACES + 64, self.image);
        machine.set_up().walk(1, &[0]).run()?;
        let memory =
            bytemuck::cast_slice(&machine.memory()[IMAGE as usize / 4..])[..pixels.len()].to_vec();
        Ok((machine.output(8).try_into().unwrap(), memory))
    }

    fn bytes(&self, config: Config) -> [u8; 32] {
        bytemuck::cast(self.run(config).unwrap().0)
    }
}

#[test]
fn a_media_block_counts_the_width_in_dwords() {
    // 64 bytes wide.
    let bytes = image(Format::R8_UNORM, [16, 4], 128);
    for platform in Platform::all() {
        let read = block(bytes, false, [56, 3], [16, 2]).bytes(strict(platform.name));
        let last_row = (56..72).map(|x| byte(3 * 128 + x.min(63)));
        assert_eq!(
            read[..],
            last_row.cycle().take(32).collect::<Vec<_>>(),
            "{platform}"
        );

        let (_, memory) = block(bytes, true, [60, -1], [8, 2])
            .run(strict(platform.name))
            .unwrap();
        let changed: Vec<_> = (0..IMAGE_BYTES)
            .filter(|&at| memory[at as usize] != byte(at))
            .collect();
        assert_eq!(changed, [60, 61, 62, 63], "{platform}");
    }
}

#[test]
fn the_sampler_gives_v_y_and_u() {
    let nv12 = SurfaceState {
        chroma_row: 12,
        ..image(Format::PLANAR_420_8, [8, 8], 16)
    };
    let colour = |[v, y, u]: [u32; 3]| [v, y, u, 255].map(|value| (value as f32 / 255.0).to_bits());
    for (platform, alignment) in [("ivb", 2), ("bdw", 4)] {
        for (surface, wanted) in [
            (nv12, [[211, 34, 210], [245, 117, 244]]),
            (yuyv(alignment), [[39, 36, 37], [123, 122, 121]]),
        ] {
            let (texels, _) = load(surface, [[2, 2], [5, 7]])
                .run(strict(platform))
                .unwrap();
            assert_eq!(texels, wanted.map(colour).as_flattened(), "{platform}");
        }
    }
}

#[test]
fn every_rule_is_caught() {
    let words = image(Format::R32_UINT, [16, 16], 64);
    let read = |surface, size| block(surface, false, [0, 0], size);
    let moved = |by| SurfaceState {
        address: words.address + by,
        ..words
    };
    let line = SurfaceState {
        surface_type: SurfaceType::OneD,
        height: 0,
        ..words
    };
    let nv12 = |height| SurfaceState {
        chroma_row: 8,
        ..image(Format::PLANAR_420_8, [8, height], 16)
    };
    let write = |x, width| block(words, true, [x, 0], [width, 1]);
    // Each has a wrong message, and a right one.
    let cases = [
        (
            Rule::MediaBlockSurface,
            "skl",
            [read(moved(16), [4, 1]), read(moved(32), [4, 1])],
        ),
        (
            Rule::MediaBlockSurface,
            "ivb",
            [read(line, [4, 1]), read(words, [4, 1])],
        ),
        (
            Rule::MediaBlockSize,
            "skl",
            [read(words, [36, 1]), read(words, [32, 8])],
        ),
        (
            Rule::MediaBlockWriteAlignment,
            "hsw",
            [write(2, 4), write(4, 4)],
        ),
        (
            Rule::MediaBlockWriteAlignment,
            "bdw",
            [write(0, 6), write(0, 8)],
        ),
        (
            Rule::TypedReadFormat,
            "skl",
            [
                typed(Format::R8G8B8A8_UNORM, false),
                typed(Format::R8G8B8A8_SINT, false),
            ],
        ),
        (
            Rule::TypedReadFormat,
            "bdw",
            [
                typed(Format::R8G8B8A8_SINT, false),
                typed(Format::R8G8B8A8_UINT, false),
            ],
        ),
        (
            Rule::TypedWriteFormat,
            "skl",
            [
                typed(Format::L32_FLOAT, true),
                typed(Format::R32_FLOAT, true),
            ],
        ),
        (
            Rule::YuvVerticalAlignment,
            "hsw",
            [load(yuyv(4), [[0; 2]; 2]), load(yuyv(2), [[0; 2]; 2])],
        ),
        (
            Rule::PlanarSize,
            "bdw",
            [load(nv12(6), [[0; 2]; 2]), load(nv12(8), [[0; 2]; 2])],
        ),
    ];
    for (rule, platform, [wrong, right]) in &cases {
        let fault = wrong.run(strict(platform)).unwrap_err();
        assert!(fault.contains(rule.name()), "{rule:?}: {fault}");
        wrong.run(Config::new(platform).unwrap()).unwrap();
        right.run(strict(platform)).unwrap();
    }
    for rule in Rule::ALL
        .into_iter()
        .filter(|rule| rule.chapter() == "images")
    {
        assert!(
            cases.iter().any(|case| case.0 == rule),
            "nothing breaks {rule:?}"
        );
    }
}
