//! Short programs whose results follow from the manual.

use std::array::from_fn;

use cruller_sim_protocol::{Counts, Finding, Region, SimWatch};

use super::{Bench, MEMORY};
use crate::watch::Watch;

const BARRIER: &str = "(W) mov (1|M0) n0.0<1>:ud 0x0:ud {Switch}
                       (W) send (1|M0) null r0 0x3 0x02000004
                       (W) wait n0.0<0;1,0>:ud";

fn lanes() -> [u32; 16] {
    from_fn(|lane| lane as u32)
}

fn failure(bench: &Bench, text: &str) -> String {
    bench.run(text).err().expect("the program ran").to_string()
}

#[test]
fn lanes_leave_a_loop_one_by_one_and_meet_again() {
    let structured = "head:
                      cmp (16|M0) (ge)f0.0 null<1>:d r4.0<8;8,1>:d r2.0<8;8,1>:d
        (f0.0)        break (16|M0) tail tail
                      add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 1:w
                      and (16|M0) (eq)f0.1 null<1>:d r4.0<8;8,1>:d 1:w
        (f0.1)        if (16|M0) odd merge
                      add (16|M0) r6.0<1>:d r6.0<8;8,1>:d 100:w
                      else (16|M0) merge merge
        odd:          add (16|M0) r6.0<1>:d r6.0<8;8,1>:d 1:w
        merge:        endif (16|M0) tail
        tail:         while (16|M0) head
                      add (16|M0) r6.0<1>:d r6.0<8;8,1>:d 10000:w";
    for platform in ["ivb", "hsw", "skl"] {
        // Before Gen8 an `else` has one target.
        let text = if platform == "skl" {
            structured.into()
        } else {
            structured.replace("merge merge", "merge")
        };
        let sums: [u32; 16] = Bench::new(platform)
            .with(2, lanes())
            .run(&text)
            .unwrap()
            .register(6);
        assert_eq!(
            sums,
            lanes().map(|count| 10000 + count / 2 * 100 + count.div_ceil(2))
        );
    }

    // As Intel's compiler writes it: a forward goto takes the lanes whose predicate fails.
    let unstructured = "cmp (16|M0) (gt)f0.0 null<1>:d r2.0<8;8,1>:d 0:w
        (f0.0)        goto (16|M0) after after
        head:         add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 1:w
                      cmp (16|M0) (lt)f0.0 null<1>:d r4.0<8;8,1>:d r2.0<8;8,1>:d
        (f0.0)        goto.b (16|M0) after head
        after:        join (16|M0) after
                      add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 100:w";
    let counts: [u32; 16] = Bench::new("bdw")
        .with(2, lanes())
        .run(unstructured)
        .unwrap()
        .register(4);
    assert_eq!(counts, lanes().map(|count| count + 100));
}

#[test]
fn a_call_returns_when_its_last_lane_has() {
    let text = "      cmp (16|M0) (gt)f0.0 null<1>:d r2.0<8;8,1>:d 3:w
                      cmp (16|M0) (gt)f1.0 null<1>:d r2.0<8;8,1>:d 9:w
        (f0.0)        call (16|M0) r10.0:ud callee
                      add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 100:w
        (W)           jmpi done
        callee:       add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 1:w
        (f1.0)        ret (16|M0) r10.0:ud
                      add (16|M0) r4.0<1>:d r4.0<8;8,1>:d 10:w
                      ret (16|M0) r10.0:ud
        done:";
    let sums: [u32; 16] = Bench::new("skl")
        .with(2, lanes())
        .run(text)
        .unwrap()
        .register(4);
    assert_eq!(
        sums,
        lanes().map(|lane| 100 + u32::from(lane > 3) + 10 * u32::from((4..10).contains(&lane)))
    );
}

#[test]
fn gen7_multiplies_by_the_low_word_and_mach_adds_the_rest() {
    let a = -0x1234_5678i32;
    let b = 0x7654_f210i32;
    let text = "mul (8|M0) r4.0<1>:d r2.0<0;1,0>:d r3.0<0;1,0>:d
                mul (8|M0) acc0.0<1>:d r2.0<0;1,0>:d r3.0<0;1,0>:d
                mach (8|M0) r5.0<1>:d r2.0<0;1,0>:d r3.0<0;1,0>:d {AccWrEn}
                mov (8|M0) r6.0<1>:d acc0.0<8;8,1>:d";
    let ran = Bench::new("hsw").with(2, a).with(3, b).run(text).unwrap();
    let product = i64::from(a) * i64::from(b);
    assert_eq!(
        [4, 5, 6].map(|number| ran.register::<i32>(number)),
        [
            a.wrapping_mul(0xf210),
            (product >> 32) as i32,
            product as i32
        ]
    );
}

#[test]
fn ivy_bridge_counts_doubles_in_halves() {
    let text = "mov (8|M0) r4.0<1>:df r2.0<1;2,0>:f
                mul (8|M0) r5.0<1>:df r4.0<8;8,1>:df r3.0<0;2,1>:df
                mov (8|M0) r6.0<1>:f r5.0<8;8,1>:df";
    let ran = Bench::new("ivb")
        .with(2, [1f32, 2.0, 3.0, 4.0])
        .with(3, 0.5f64)
        .run(text)
        .unwrap();
    assert_eq!(ran.register::<[f64; 4]>(5), [0.5, 1.0, 1.5, 2.0]);
    assert_eq!(
        ran.register::<[[f32; 2]; 4]>(6).map(|[value, _]| value),
        [0.5, 1.0, 1.5, 2.0]
    );
}

#[test]
fn the_control_register_governs_rounding_and_denormals() {
    let text = "add (1|M0) r4.0<1>:f r2.0<0;1,0>:f r2.0<0;1,0>:f
            (W) or (1|M0) cr0.0<1>:ud cr0.0<0;1,0>:ud 0x90:uw {Switch}
                add (1|M0) r4.1<1>:f r2.0<0;1,0>:f r2.0<0;1,0>:f
                add (1|M0) r4.2<1>:f r2.0<0;1,0>:f 1.0:f";
    assert_eq!(
        Bench::new("skl")
            .with(2, 1u32)
            .run(text)
            .unwrap()
            .register::<[u32; 3]>(4),
        [0, 2, 0x3f80_0001]
    );
}

#[test]
fn each_lane_can_read_through_its_own_address() {
    let text = "mul (8|M0) a0.0<1>:uw r2.0<16;8,2>:uw -4:w
                add (8|M0) a0.0<1>:uw a0.0<8;8,1>:uw 0x7c:uw
                mov (8|M0) r6.0<1>:ud r[a0.0]<1,0>:ud";
    assert_eq!(
        Bench::new("skl")
            .with(2, lanes())
            .run(text)
            .unwrap()
            .register::<[u32; 8]>(6),
        [15, 14, 13, 12, 11, 10, 9, 8]
    );
}

#[test]
fn a_scattered_move_writes_only_the_lanes_of_its_immediate() {
    let text = "(W) mov (1|M0) a0.1<1>:uw 0xc0:uw
                smov (8|M0) r[a0.1]<1>:d r2.5<0;1,0>:d 0x4:uw";
    assert_eq!(
        Bench::new("skl")
            .with(2, lanes())
            .run(text)
            .unwrap()
            .register::<[u32; 8]>(6),
        [0, 0, 5, 0, 0, 0, 0, 0]
    );
}

/// Each of two threads writes its number plus 7 to local memory, and then reads the other's.
fn exchange(between: &str) -> String {
    format!(
        "(W) shl (1|M0) r2.0<1>:ud r1.0<0;1,0>:ud 2:uw
         (W) add (1|M0) r3.0<1>:ud r1.0<0;1,0>:ud 7:uw
         (W) send (1|M0) null r2 0xC 0x04026EFE
         {between}
         (W) xor (1|M0) r2.0<1>:ud r2.0<0;1,0>:ud 4:uw
         (W) send (1|M0) r4 r2 0xC 0x02106EFE
         (W) cmp (1|M0) (eq)f0.0 r5.0<1>:ud r4.0<0;1,0>:ud 0:uw
         (W) mov (1|M0) r6.0<1>:uw f0.0<0;1,0>:uw"
    )
}

fn two_threads() -> Bench {
    Bench {
        masks: vec![0xffff; 2],
        ..Bench::new("skl")
    }
}

#[test]
fn a_barrier_orders_local_memory_and_strict_mode_shows_its_absence() {
    let mut bench = two_threads();
    bench.options.strict = true;
    let mut results = |seed, between| {
        bench.options.seed = seed;
        let ran = bench.run(&exchange(between)).unwrap();
        [0, 1].map(|thread| ran.threads[thread].get::<u32>(4 * 32usize))
    };
    assert!((0..8).all(|seed| results(seed, BARRIER) == [8, 7]));
    let unordered: Vec<_> = (0..8).map(|seed| results(seed, "")).collect();
    assert!(
        unordered.iter().any(|&[first, _]| first == 8)
            && unordered.iter().any(|&[_, second]| second == 7)
    );
    assert!(
        unordered
            .iter()
            .all(|pair| *pair != [8, 7] && !pair.contains(&0))
    );
}

#[test]
fn what_would_never_end_is_a_fault_that_names_its_instruction() {
    let mut bench = two_threads();
    bench.options.limit = 1_000_000;
    let endless = failure(
        &bench,
        "again: add (1|M0) r2.0<1>:d r2.0<0;1,0>:d 1:w\n(W) jmpi again",
    );
    assert!(
        endless.contains("CRULLER_SIM_LIMIT") && endless.contains("instruction 0x0 `add"),
        "{endless}"
    );
    let skipped =
        format!("(W) mov (1|M0) f0.0<1>:uw r1.0<0;1,0>:uw\n(W&f0.0) jmpi out\n{BARRIER}\nout:");
    assert!(failure(&bench, &skipped).contains("only 1 of the group's 2 threads"));
    assert!(failure(&bench, "send (8|M0) null r2 0xC 0x04026EFF").contains("write to address 0x0"));
}

#[test]
fn strict_mode_refuses_what_the_platform_forbids() {
    let text = "mov (4|M0) r4.0<1>:df r2.0<4;4,1>:f";
    let strictly = |platform| {
        let mut bench = Bench::new(platform);
        bench.options.strict = true;
        bench
    };
    assert!(strictly("skl").run(text).is_ok() && Bench::new("bxt").run(text).is_ok());
    assert!(failure(&strictly("bxt"), text).contains("strict mode"));
}

#[test]
fn counts_follow_their_definitions() {
    let bench = Bench::new("skl").with(2, lanes().map(|lane| MEMORY as u32 + lane * 16));
    let count = |text: &str| -> Counts {
        let watch = Watch::new(SimWatch::PROFILE, Vec::new(), Vec::new());
        bench
            .run_code(bench.assemble(text), Some(&watch))
            .unwrap()
            .tally
            .counts
            .into_iter()
            .sum()
    };
    let load = "send (16|M0) r4 r2 0xC 0x04205EFF";
    let user = "mov (8|M0) r8.0<1>:q r4.0<8;8,1>:d";
    let other = "add (16|M0) r10.0<1>:w r11.0<16;16,1>:w 1:w";
    let early = count(&[load, other, user].join("\n"));
    let late = count(&[other, load, user].join("\n"));
    assert_eq!(
        (early.instructions, early.slots, early.sends, early.lines),
        (4, 6, 2, 4)
    );
    assert!(
        u64::from(bench.platform.latency_data_cache) < early.cycles && early.cycles < late.cycles
    );
}

#[test]
fn the_checker_names_both_sides_of_a_race_and_none_across_a_barrier() {
    let bench = two_threads();
    let findings = |between, end| {
        let region = Region {
            space: Region::LOCAL,
            end,
            ..Default::default()
        };
        let watch = Watch::new(SimWatch::CHECK, Vec::new(), vec![region]);
        bench
            .run_code(bench.assemble(&exchange(between)), Some(&watch))
            .unwrap()
            .tally
            .findings
    };
    let kinds = |findings: Vec<Finding>| {
        findings
            .iter()
            .map(|finding| finding.kind)
            .collect::<Vec<_>>()
    };
    assert_eq!(findings(BARRIER, 8), []);
    assert_eq!(kinds(findings(BARRIER, 4)), [Finding::OUT_OF_BOUNDS; 2]);
    assert_eq!(
        kinds(findings("", 8)),
        [Finding::NEVER_WRITTEN, Finding::RACE, Finding::RACE]
    );
    let race = findings("", 8)[1];
    assert_eq!(
        (
            race.actor.thread,
            race.actor.writes,
            race.other.thread,
            race.other.writes
        ),
        (1, 1, 0, 0)
    );
}
