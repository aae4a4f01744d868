//! The expanded tables against encodings from elsewhere: a packer and an unpacker that share a table share its faults.

#![forbid(unsafe_code)]

use cruller_commands::commands::*;
use cruller_commands::messages::*;
use cruller_commands::{Error, Format, Packet};
use cruller_platforms::Generation::{Gen7, Gen8, Gen9, Gen75};
use cruller_platforms::{Model, Platform, Register};

/// The descriptors are those in code that Intel's compiler and Mesa emit.
#[test]
fn messages_move_between_ports() {
    let read = Message::UntypedRead(UntypedControl {
        bti: 1,
        disabled_channels: 0xe,
        lanes: 16,
    });
    let lengths = Lengths {
        header: false,
        payload: 2,
        response: 2,
    };
    for (generation, sfid, descriptor) in [
        (Gen7, 10, 0x0421_5e01),
        (Gen75, 12, 0x0420_5e01),
        (Gen9, 12, 0x0420_5e01),
    ] {
        let (port, encoded) = read.encode(generation, lengths).unwrap();
        assert_eq!((port.sfid(), encoded), (sfid, descriptor));
        assert_eq!(
            Message::decode(generation, sfid, descriptor),
            Ok((read, lengths))
        );
    }
    let end = Message::EndThread(SpawnerControl {
        keep_urb: true,
        child_thread: false,
    });
    assert_eq!(Message::decode(Gen8, 7, 0x0200_0010).unwrap().0, end);
    let spill = ScratchControl {
        offset: 64,
        registers: 4,
        ..ScratchControl::default()
    };
    assert_eq!(
        Message::decode(Gen8, 10, 0x0a0e_2002).unwrap().0,
        Message::ScratchWrite(spill)
    );
    assert_eq!(
        Message::decode(Gen7, 10, 0x0a0e_3002).unwrap().0,
        Message::ScratchWrite(spill)
    );
}

#[test]
fn what_a_generation_lacks_is_an_error() {
    let wide = Message::A64UntypedRead(UntypedControl::default());
    assert!(matches!(
        wide.encode(Gen75, Lengths::default()),
        Err(Error::Absent { .. })
    ));
    assert!(matches!(
        Message::decode(Gen7, 12, 0x0420_5e01),
        Err(Error::UnknownMessage { .. })
    ));
    assert!(matches!(
        MiCopyMemMem::default().pack(Gen7),
        Err(Error::Absent { .. })
    ));
    assert!(matches!(
        Command::dwords(Gen9, 0xffff_0000),
        Err(Error::UnknownCommand { .. })
    ));
    assert!(matches!(
        Command::unpack(Gen9, &[0x7a00_0004, 0]),
        Err(Error::Truncated { .. })
    ));
}

#[test]
fn a_value_that_does_not_fit_is_an_error() {
    let at = |address| PipeControl {
        address,
        ..PipeControl::default()
    };
    assert_eq!(
        at(0x12_3456_7890).pack(Gen8).unwrap()[2..4],
        [0x3456_7890, 0x12]
    );
    assert!(at(0x12_3456_7890).pack(Gen7).is_err());
    assert!(at(2).pack(Gen8).is_err());
    assert!(
        GpgpuWalker {
            lanes: 4,
            ..GpgpuWalker::default()
        }
        .pack(Gen9)
        .is_err()
    );
}

/// The words are those that Beignet writes.
#[test]
fn commands_match_an_outside_driver() {
    let select = PipelineSelect {
        pipeline: Pipeline::Gpgpu,
        ..PipelineSelect::default()
    };
    assert_eq!(
        [select.encode(Gen8), select.encode(Gen9)],
        [Ok(0x6904_0002), Ok(0x6904_0302)]
    );
    let front_end = MediaVfeState {
        last_thread: 127,
        bypass_gateway: true,
        reset_gateway_timer: true,
        curbe_registers: 32,
        ..MediaVfeState::default()
    };
    assert_eq!(
        *front_end.pack(Gen7).unwrap(),
        [0x7000_0006, 0, 0x007f_00c4, 0, 32, 0, 0, 0]
    );
    assert_eq!(
        *front_end.pack(Gen8).unwrap(),
        [0x7000_0007, 0, 0, 0x007f_00c0, 0, 32, 0, 0, 0]
    );
    assert_eq!(
        [Gen7, Gen8, Gen9].map(StateBaseAddress::dwords),
        [10, 16, 19]
    );
}

#[test]
fn drawing_is_passed_over() {
    assert_eq!(Command::dwords(Gen7, 0x7b00_0005), Ok(7));
    assert_eq!(Command::dwords(Gen9, 0x680b_0001), Ok(1));
    assert_eq!(
        Command::unpack(Gen7, &[0x7b00_0005]),
        Ok(Command::Drawing("3DPRIMITIVE"))
    );
}

#[test]
fn the_command_parser_accepts_every_register_that_a_platform_writes() {
    for platform in Platform::all()
        .iter()
        .filter(|platform| platform.has(cruller_platforms::Feature::CommandParser))
    {
        let writes = [
            platform.l3_with_slm,
            platform.l3_without_slm,
            platform.gpgpu_registers,
        ]
        .concat();
        assert!(
            writes
                .iter()
                .all(|(register, _)| register.passes_parser(platform.generation)),
            "{platform}"
        );
    }
    assert!(!Register::Instpm.passes_parser(Gen7));
    let notify = |notify| {
        PipeControl {
            notify,
            ..PipeControl::default()
        }
        .pack(Gen7)
        .unwrap()
    };
    assert_eq!(
        [false, true].map(|on| Command::is_privileged(Gen7, &notify(on))),
        [false, true]
    );
}

#[test]
fn only_the_partition_for_local_memory_enables_it() {
    let ivb = Platform::by_name("ivb").unwrap();
    let slm = |writes: &[(Register, u32)]| {
        let (_, value) = writes
            .iter()
            .find(|write| write.0 == Register::L3cntlreg2)
            .unwrap();
        L3Control::decode(Gen7, *value).unwrap().slm
    };
    assert_eq!(
        [slm(ivb.l3_with_slm), slm(ivb.l3_without_slm)],
        [true, false]
    );
}

#[test]
fn limits_follow_from_the_topology() {
    let facts = |name| {
        let Model { platform, part, .. } = Model::by_name(name).unwrap();
        (
            platform.threads_per_group(part.topology),
            platform.scratch_slots(part.topology),
        )
    };
    assert_eq!(["bxt", "bxt-2x6"].map(|name| facts(name).0), [54, 36]);
    assert_eq!(
        ["hsw", "chv", "skl", "0x0162"].map(facts),
        [(64, 256), (56, 112), (56, 224), (64, 128)]
    );
    assert_eq!(Platform::by_pci_id(0x9bc4).unwrap().name, "cfl");
    assert_eq!(
        Platform::by_name("hsw").unwrap().scratch_sizes.fit(5000),
        Some((2, 8192))
    );
}

#[test]
fn a_formats_name_gives_its_layout() {
    let format = Format::by_code(0xc0).unwrap();
    assert_eq!(
        (format.name, format.bytes(), format.channels.len()),
        ("B8G8R8A8_UNORM", 4, 4)
    );
    assert_eq!(
        [Gen7, Gen75].map(|generation| Format::R8G8B8A8_UINT.typed_read(generation)),
        [false, true]
    );
}

/// The descriptors are those in code that Intel's compiler, Mesa and Beignet emit, with the length of a split send's
/// second payload.
#[test]
fn layouts_give_the_lengths_that_other_compilers_send() {
    for (platform, sfid, descriptor, second) in [
        ("skl", 0xc, 0x0420_5e00, 0),
        ("skl", 0xc, 0x0402_5efe, 2),
        ("bdw", 0xc, 0x0802_5efe, 0),
        ("skl", 0x3, 0x0200_0004, 0),
        ("skl", 0x7, 0x0200_0010, 0),
        ("ivb", 0xa, 0x0219_e000, 0),
        ("ivb", 0xa, 0x0421_5e01, 0),
        ("bdw", 0xa, 0x0a0e_2002, 0),
    ] {
        let platform = Platform::by_name(platform).unwrap();
        let (message, mut lengths) =
            Message::decode(platform.generation, sfid, descriptor).unwrap();
        lengths.payload += second;
        let shape = message.shape(platform).unwrap();
        assert_eq!(shape.lengths(), lengths, "{message:?}");
    }
}

#[test]
fn a_range_of_counts_follows_the_length() {
    let [bdw, skl] = ["bdw", "skl"].map(|name| Platform::by_name(name).unwrap());
    let write = Message::TypedWrite(TypedControl::default());
    assert!(write.shape(bdw).unwrap().has_header() && !write.shape(skl).unwrap().has_header());
    let places = |payload| {
        let lengths = Lengths {
            header: true,
            payload,
            response: 0,
        };
        let shape = write.shape(bdw).unwrap().fitted(lengths);
        let colour = shape.sent(Role::Data).at(0, 0);
        (
            shape.sent(Role::Coordinates).count,
            colour,
            shape.lengths() == lengths,
        )
    };
    assert_eq!(
        [5, 7, 9, 10].map(places),
        [
            (1, 64, false),
            (2, 96, true),
            (4, 160, true),
            (4, 160, false)
        ]
    );
    let takes = |values| write.shape(bdw).unwrap().with_values(values, 0).is_some();
    assert_eq!([4, 5, 8, 9].map(takes), [false, true, true, false]);
}

/// The masks are Mesa's, in brw_fs_nir.cpp.
#[test]
fn the_barriers_id_has_one_more_bit_on_gen9() {
    assert_eq!(
        [Gen7, Gen8, Gen9].map(BarrierPayload::id_mask),
        [0x0f00_0000, 0x0f00_0000, 0x8f00_0000]
    );
}
