//! Every rule for messages is caught in hand-written assembly, and what cannot be served is refused.

use cruller_commands::Format;
use cruller_commands::commands::{
    AddressMode, InterfaceDescriptor, SamplerState, SurfaceState, SurfaceType,
};
use cruller_platforms::Rule;
use cruller_sim::Config;

use crate::machine::*;

/// Zeros in r10 and r11, and the address of the output in every qword of r12 to r15.
const PROLOGUE: &str = "
    (W) mov (16|M0) r10.0<1>:ud 0x0:ud
    (W) mov (16|M0) r12.0<1>:ud 0x0:ud
    (W) mov (16|M0) r14.0<1>:ud 0x0:ud
    (W) mov (8|M0) r12.0<2>:ud 0x1003000:ud
    (W) mov (8|M0) r14.0<2>:ud 0x1003000:ud";
const EPILOGUE: &str = "
    (W) mov (8|M0) r127.0<1>:ud r0.0<8;8,1>:ud
    (W) send (8|M0) null r127 0x27 0x02000010 {EOT}";

/// Binding table entry 0 is a raw buffer. This is what entry 1 is.
#[derive(Clone, Copy)]
enum Second {
    Image,
    /// A raw buffer at this address.
    Raw(u64),
    TypedBuffer,
    AddressSpace,
}

/// Runs one thread of a group that has local memory and a barrier.
fn run(config: Config, second: Second, code: &str) -> Result<(), String> {
    let mut machine = Machine::new(config, false);
    let platform = machine.platform;
    let text = [PROLOGUE, code, EPILOGUE].join("\n");
    let bytes = cruller_instructions::assemble(platform, &text).unwrap();
    let words: Vec<_> = (bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes)).collect();
    machine.write(KERNEL, &words);
    let descriptor = InterfaceDescriptor {
        slm_size: 1,
        barrier: true,
        ..Machine::descriptor()
    };
    machine.put(DESCRIPTOR, descriptor);
    let buffer = |format: &Format, address, elements| {
        let mut state = SurfaceState {
            surface_type: SurfaceType::Buffer,
            format: format.code,
            address,
            ..Default::default()
        };
        state
            .set_buffer_elements(platform.generation, elements)
            .unwrap();
        state
    };
    let output = BASE + u64::from(OUTPUT);
    match second {
        Second::Image => {}
        Second::Raw(address) => machine.put(SURFACES + 64, buffer(Format::RAW, address, 64)),
        Second::TypedBuffer => machine.put(SURFACES + 64, buffer(Format::R32_UINT, output, 64)),
        Second::AddressSpace => machine.put(SURFACES + 64, buffer(Format::RAW, 0, 1 << 31)),
    }
    machine.partition_l3().set_up().walk(1, &[0]).run()
}

/// A kernel in which one piece of text decides whether a rule is broken.
struct Case {
    rule: Rule,
    platform: &'static str,
    second: Second,
    /// With `?` for the piece.
    code: &'static str,
    wrong: &'static str,
    right: &'static str,
    /// Whether the wrong kernel runs outside strict mode.
    tolerated: bool,
}

const fn case(
    rule: Rule,
    platform: &'static str,
    code: &'static str,
    [wrong, right]: [&'static str; 2],
) -> Case {
    Case {
        rule,
        platform,
        second: Second::Image,
        code,
        wrong,
        right,
        tolerated: true,
    }
}

const READ: &str = "(W) send (8|M0) r20 r10 ?";
const WRITE: &str = "(W) send (8|M0) null r10 ?";
/// With a header whose stateless base is the output.
const STATELESS: &str = "(W) mov (1|M0) r10.5<1>:ud 0x1003000:ud
    (W) send (8|M0) r20 r10 ?";

#[rustfmt::skip]
const CASES: &[Case] = &[
    // An untyped read of one channel that returns two, a write that sends two, and a fence that does not commit.
    case(Rule::MessageLengths, "skl", READ, ["0xc 0x02206e00", "0xc 0x02106e00"]),
    case(Rule::MessageLengths, "ivb", WRITE, ["0xa 0x06036e00", "0xa 0x04036e00"]),
    case(Rule::MessageLengths, "bdw", READ, ["0xa 0x0219c000", "0xa 0x0219e000"]),
    // A sample of 16 lanes with one and a half parameters.
    case(Rule::MessageLengths, "hsw", READ, ["0x2 0x06840001", "0x2 0x08840001"]),
    Case { tolerated: false, ..case(Rule::MessageLengths, "skl", WRITE, ["0xc 0x02026e00", "0xc 0x04026e00"]) },
    // A typed write without a header, a 64-bit read with one, and a block without.
    case(Rule::MessageHeader, "bdw", WRITE, ["0xc 0x0c035001", "0xc 0x0e0b5001"]),
    case(Rule::MessageHeader, "skl", "(W) send (8|M0) r20 ?", ["r11 0xc 0x061c6eff", "r12 0xc 0x04146eff"]),
    Case { tolerated: false, ..case(Rule::MessageHeader, "skl", READ, ["0xa 0x02100000", "0xa 0x02180000"]) },
    case(Rule::NullResponse, "ivb", "(W) send (8|M0) ? r10 0xa 0x02116e00", ["null", "r20"]),
    case(Rule::SendControls, "hsw", "(W) send (8|M0) r20 r10 0xc 0x02106e00 ?", ["{Switch}", ""]),
    case(Rule::SendControls, "ivb", "(W) send (8|M0) r20 r10 0xa 0x02116e00 ?", ["{NoDDChk}", ""]),
    Case { tolerated: false, ..case(Rule::EndAtSpawner, "skl",
        "(W) mov (16|M0) r120.0<1>:ud 0x0:ud\n(W) send (8|M0) null r120 ?", ["0x2c 0x04026e00 {EOT}", "0xc 0x04026e00"]) },
    case(Rule::AddressAlignment, "skl",
        "(W) mov (8|M0) r10.0<1>:ud ?\n(W) send (8|M0) r20 r10 0xc 0x02106e00", ["0x2:ud", "0x4:ud"]),
    case(Rule::AddressAlignment, "skl",
        "(W) mov (1|M0) r10.2<1>:ud ?\n(W) send (8|M0) r20 r10 0xa 0x02184000", ["0x2:ud", "0x4:ud"]),
    // A write of green alone, and one of nothing.
    case(Rule::ChannelMask, "skl", WRITE, ["0xc 0x04026d00", "0xc 0x04026e00"]),
    case(Rule::ChannelMask, "skl", WRITE, ["0xc 0x02026f00", "0xc 0x04026e00"]),
    case(Rule::A64Lanes, "bdw", "(W) send ?", ["(16|M0) r20 r12 0xc 0x08245eff", "(8|M0) r20 r12 0xc 0x04146eff"]),
    // Dword scattering and a block, in place of an untyped read.
    case(Rule::LocalMessages, "skl", READ, ["0xa 0x0210c2fe", "0xc 0x02106efe"]),
    case(Rule::LocalMessages, "bdw", READ, ["0xa 0x021800fe", "0xc 0x02106efe"]),
    case(Rule::LocalHeader, "skl", READ, ["0xa 0x041900fe", "0xa 0x021100fe"]),
    Case { second: Second::TypedBuffer, ..case(Rule::UntypedSurfaceFormat, "ivb", READ, ["0xa 0x02116e01", "0xa 0x02116e00"]) },
    Case { tolerated: false, ..case(Rule::NonCoherentIndex, "ivb", STATELESS, ["0xa 0x0418c2fd", "0xa 0x0418c2ff"]) },
    case(Rule::NoConstantCacheGather, "byt", READ, ["0x9 0x0210c200", "0xa 0x0210c200"]),
    case(Rule::SlmOffsetInSr0, "hsw",
        "(W) shr (1|M0) r30.0<1>:ud r0.0<0;1,0>:ud 0x10:ud
         (W) xor (1|M0) sr0.1<1>:ud r30.0<0;1,0>:ud ? {Switch}
         (W) send (8|M0) r20 r10 0xc 0x02106efe", ["0x100:ud", "0x0:ud"]),
    case(Rule::BarrierId, "bdw",
        "(W) xor (8|M0) r10.0<1>:ud r0.2<0;1,0>:ud ?
         (W) and (8|M0) r10.0<1>:ud r10.0<8;8,1>:ud 0xf000000:ud
         (W) send (1|M0) null r10 0x3 0x02000004
         (W) wait n0.0<0;1,0>:ud", ["0x1000000:ud", "0x0:ud"]),
    // Gen9 has one more bit of it.
    case(Rule::BarrierId, "skl",
        "(W) xor (8|M0) r10.0<1>:ud r0.2<0;1,0>:ud ?
         (W) and (8|M0) r10.0<1>:ud r10.0<8;8,1>:ud 0x8f000000:ud
         (W) mov (1|M0) n0.0<1>:ud 0x0:ud {Switch}
         (W) send (1|M0) null r10 0x3 0x02000004
         (W) wait n0.0<0;1,0>:ud", ["0x80000000:ud", "0x0:ud"]),
    // Six parameters of 16 lanes, and five.
    case(Rule::SamplerLength, "skl", "(W) send (16|M0) r40 r10 ?", ["0x2 0x18840001", "0x2 0x14840001"]),
    case(Rule::SamplerWholeResponse, "bdw", "(W) send (16|M0) r40 r10 ?", ["0x2 0x14440001", "0x2 0x14840001"]),
    case(Rule::NarrowSend, "ivb", "(W) send ? r20 r10 0xa 0x02116e00", ["(1|M0)", "(8|M0)"]),
    case(Rule::NarrowSend, "hsw", "(W) send ? null r10 0xa 0x04030000", ["(4|M0)", "(8|M0)"]),
    case(Rule::StatelessHeader, "hsw", STATELESS, ["0xa 0x0210c2ff", "0xa 0x0418c2ff"]),
    case(Rule::StatelessByteScattered, "bdw", STATELESS, ["0xa 0x041900ff", "0xa 0x0418c2ff"]),
    case(Rule::StatelessUntyped, "ivb", STATELESS, ["0xa 0x04196eff", "0xa 0x0418c2ff"]),
    Case { second: Second::Raw(BASE + OUTPUT as u64 + 4), ..case(Rule::BlockBase, "bdw", READ, ["0xa 0x02184001", "0xa 0x02184000"]) },
    case(Rule::BarrierN0, "skl",
        "(W) and (8|M0) r10.0<1>:ud r0.2<0;1,0>:ud 0x8f000000:ud
         ?
         (W) send (1|M0) null r10 0x3 0x02000004
         (W) wait n0.0<0;1,0>:ud", ["", "(W) mov (1|M0) n0.0<1>:ud 0x0:ud {Switch}"]),
    // A typed write, a fence of the data cache, perhaps one of the render cache, and a barrier.
    case(Rule::RenderCacheFence, "ivb",
        "(W) send (8|M0) null r10 0x5 0x0e0b4001
         (W) send (8|M0) r20 r0 0xa 0x0219e000
         ?
         (W) and (8|M0) r10.0<1>:ud r0.2<0;1,0>:ud 0xf000000:ud
         (W) send (1|M0) null r10 0x3 0x02000004
         (W) wait n0.0<0;1,0>:ud", ["", "(W) send (8|M0) r21 r0 0x5 0x0219e000"]),
];

#[test]
fn strict_mode_catches_each_broken_rule_and_no_kernel_that_keeps_it() {
    let mut failures = Vec::new();
    for case in CASES {
        let outcome = |config, piece| run(config, case.second, &case.code.replace('?', piece));
        let right = outcome(strict(case.platform), case.right);
        let wrong = outcome(strict(case.platform), case.wrong);
        let lenient = outcome(Config::new(case.platform).unwrap(), case.wrong);
        let caught = (wrong.as_ref()).is_err_and(|fault| fault.contains(case.rule.description()));
        if right.is_err() || !caught || lenient.is_ok() != case.tolerated {
            failures.push(format!(
                "{} with `{}`:\n  right: {right:?}\n  wrong: {wrong:?}\n  not strict: {lenient:?}",
                case.rule.name(),
                case.wrong
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_rule_for_messages_has_a_case() {
    let rules = Rule::ALL.into_iter();
    let missing: Vec<_> = rules
        .filter(|rule| rule.chapter() == "messages")
        // Strict mode answers this one with wrong values, as the next test shows.
        .filter(|&rule| rule != Rule::IntegerSamplingClamp)
        .filter(|rule| CASES.iter().all(|case| case.rule != *rule))
        .collect();
    assert!(missing.is_empty(), "no kernel breaks {missing:?}");
}

#[test]
fn strict_mode_spoils_the_border_of_an_integer_surface_where_hardware_does() {
    let border = |platform| {
        let mut machine = Machine::new(strict(platform), true);
        machine.put(SURFACES + 64, Machine::image(Format::R32_UINT));
        let sampler = SamplerState {
            unnormalized: true,
            address_x: AddressMode::ClampBorder,
            border_colour: IMAGE,
            ..Default::default()
        };
        machine.put(SAMPLER, sampler);
        let outside = [0, 5f32.to_bits(), 0];
        machine.set_up().walk(1, &outside).run().unwrap();
        machine.output(1)[0]
    };
    assert_ne!(border("hsw"), 0);
    assert_eq!(border("bdw"), 0);
}

#[test]
fn what_only_older_parts_lack_runs_on_newer_ones() {
    for (platform, code) in [
        ("skl", "(W) send (16|M0) r20 r12 0xc 0x08245eff"),
        ("skl", "(W) send (8|M0) null r10 0xc 0x0c035001"),
        ("hsw", &STATELESS.replace('?', "0xa 0x0418c2fd")),
    ] {
        assert_eq!(run(strict(platform), Second::Image, code), Ok(()), "{code}");
    }
}

#[test]
fn a_buffer_surface_where_nothing_is_mapped_is_refused() {
    let code = READ.replace('?', "0xc 0x02106e01");
    let nowhere = Second::Raw(2 * BASE);
    let fault = run(strict("skl"), nowhere, &code).unwrap_err();
    assert!(
        fault.contains("surface 1: read of address 0x2000000"),
        "{fault}"
    );
    assert_eq!(run(Config::new("skl").unwrap(), nowhere, &code), Ok(()));
}

#[test]
fn a_surface_over_the_whole_address_space_reaches_what_is_mapped() {
    let read = |address| {
        let code = format!(
            "(W) mov (8|M0) r10.0<1>:ud {address:#x}:ud
             (W) send (8|M0) r20 r10 0xa 0x02116e01"
        );
        run(strict("ivb"), Second::AddressSpace, &code)
    };
    assert_eq!(read(BASE), Ok(()));
    let fault = read(2 * BASE).unwrap_err();
    assert!(fault.contains("read of address 0x2000000"), "{fault}");
}

#[test]
fn messages_that_cannot_be_served_are_named() {
    for (descriptor, complaint) in [
        (
            "0xc 0x0a20b000",
            "not modelled: the 8-byte compare and write",
        ),
        (
            "0xc 0x02104e00",
            "not modelled: untyped messages in SIMD4x2",
        ),
        (
            "0xa 0x02108000",
            "not modelled: this form of oword_dual_block_read",
        ),
        ("0xc 0x02106ef0", "cannot use binding table index 240"),
        (
            "0xc 0x02106e01",
            "needs a buffer, and surface 1 is an image",
        ),
        (
            "0xa 0x021c0000",
            "outside the thread's 0 bytes of scratch space",
        ),
    ] {
        let code = READ.replace('?', descriptor);
        let fault = run(Config::new("skl").unwrap(), Second::Image, &code).unwrap_err();
        assert!(fault.contains(complaint), "{fault}");
    }
}
