//! Whole programs on every platform: round trips, compaction and the reach of branches.

use cruller_instructions::*;
use cruller_platforms::Platform;

use crate::platform;
use crate::random::Generator;

#[test]
fn random_programs_survive_bytes_and_text() {
    for platform in Platform::all() {
        let mut generator = Generator::new(platform, 3);
        generator.any_align16 = true;
        let mut program = generator.program(20, |_| true);
        compact(platform, &mut program).unwrap();
        let code = encode_program(platform, &program).unwrap();
        let decoded = decode_program(platform, &code).unwrap();
        let parsed = parse(platform, &disassemble(platform, &code).unwrap())
            .unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(
            (decoded.len(), parsed.len()),
            (program.len(), program.len())
        );
        for ((inst, decoded), parsed) in program.iter().zip(decoded).zip(parsed) {
            assert_eq!(*inst, decoded, "{platform}: {inst}");
            assert_eq!(*inst, parsed, "{platform}: {inst}");
        }
    }
}

#[test]
fn compaction_keeps_branches_on_their_labels() {
    let text = "top:   add (8) r2:f r2<8;8,1>:f r3<8;8,1>:f OPTIONS
                (f0.0) if (8) other end
                       mov (8) r4:f 0.3:f
                other: mul (8) r2:f r2<8;8,1>:f r3<8;8,1>:f OPTIONS
                end:   endif (8) next
                next:  (W&f0.0) jmpi top
                       (W) jmpi last
                       mov (8) r2:f r3<8;8,1>:f OPTIONS
                last:";
    for platform in Platform::all() {
        let mut program = parse(platform, &text.replace("OPTIONS", "")).unwrap();
        compact(platform, &mut program).unwrap();
        assert_eq!(
            program,
            parse(platform, &text.replace("OPTIONS", "{Compacted}")).unwrap(),
            "{platform}"
        );
    }
}

#[test]
fn compaction_refuses_a_target_inside_an_instruction() {
    let mut program = parse(platform("skl"), "endif (8) 8; nop").unwrap();
    assert!(
        compact(platform("skl"), &mut program)
            .unwrap_err()
            .to_string()
            .contains("not the start")
    );
}

/// `iga64` has no model of Ivy Bridge. These offsets follow from its manual: units of 8 bytes, from the next
/// instruction for `jmpi`.
#[test]
fn branch_offsets_have_each_generations_unit() {
    let last_dword = |name, text| {
        u32::from_le_bytes(
            *assemble(platform(name), text)
                .unwrap()
                .last_chunk()
                .unwrap(),
        )
    };
    assert_eq!(last_dword("ivb", "jmpi 64"), 6);
    assert_eq!(last_dword("hsw", "jmpi 64"), 48);
    assert_eq!(last_dword("ivb", "if (8) 32 64"), 0x0008_0004);
    assert_eq!(last_dword("ivb", "while (8) -16"), 0x0000_fffe);
    assert_eq!(last_dword("bdw", "while (8) -16"), 0xffff_fff0);
}

#[test]
fn a_branch_beyond_its_reach_is_refused() {
    let reaches = |name, bytes| {
        encode(
            platform(name),
            &Instruction::branch(Opcode::While, 8, bytes, 0),
            &mut Vec::new(),
        )
        .is_ok()
    };
    assert!(reaches("hsw", -(1 << 18)) && !reaches("hsw", -(1 << 18) - 8));
    assert!(reaches("bdw", -(1 << 30)));
}

#[test]
fn wider_and_slower_instructions_cost_more() {
    let skl = platform("skl");
    let cost = |text| timing(skl.generation, &parse(skl, text).unwrap()[0]);
    let narrow = cost("add (8) r2:f r2:f r4:f");
    let wide = cost("add (16) r2:f r2:f r4:f");
    assert_eq!(
        (wide.issue, wide.latency),
        (2 * narrow.issue, narrow.latency + narrow.issue)
    );
    assert!(cost("add (4) r2:df r2:df r4:df").latency > narrow.latency);
    assert_eq!(cost("math.pow (8) r2:f r2:f r4:f").unit, Unit::Math);
}
