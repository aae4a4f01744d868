//! Each enforced row of the rule book's chapter on instructions, with assembly that breaks it and some that does not.
//! The `[restrictions]` have their cases in `cruller-instructions`.

use cruller_platforms::Rule;

use super::Bench;
use crate::Fault;

struct Case {
    rule: Rule,
    platform: &'static str,
    bad: &'static str,
    good: &'static str,
}

const CASES: &[Case] = &[
    Case {
        rule: Rule::FlagAtEot,
        platform: "skl",
        bad: "cmp (8) (eq)f1.0 r4:d r2:d r3:d",
        good: "cmp (8) (eq)f1.0 r4:d r2:d r3:d; (W) mov (1) null:ud f1.0:ud",
    },
    // The read is on only one of the ways to the end.
    Case {
        rule: Rule::FlagAtEot,
        platform: "bdw",
        bad: "(W) mov (1) f0.0:uw 1:uw; (W) mov (1) f1.0:uw 1:uw
              (W&f0.0) jmpi end
              (f1.0) mov (8) r4:d 1:w
              end:",
        good: "(W) mov (1) f0.0:uw 1:uw; (W) mov (1) f1.0:uw 1:uw
               (W&f0.0) jmpi end
               end: (f1.0) mov (8) r4:d 1:w",
    },
    Case {
        rule: Rule::WideWriteAfterPow,
        platform: "chv",
        bad: "math.pow (8) r4:f r2:f r3:f; mov (16) r6:f r8:f",
        good: "math.pow (8) r4:f r2:f r3:f; mov (8) r6:f r8:f; mov (16) r6:f r8:f",
    },
    Case {
        rule: Rule::WideWriteAfterPow,
        platform: "skl",
        bad: "math.fdiv (8) r4:f r2:f r3:f; mov (16) r6:f r8:f",
        good: "math.fdiv (8) r4:f r2:f r3:f; nop; mov (16) r6:f r8:f",
    },
    Case {
        rule: Rule::ElseJoin,
        platform: "skl",
        bad: "       (W) mov (1) f0.0:uw 5:uw
              (f0.0) if (16) other end
                     else (16) end end
              other: nop
              end:   endif (16) after
              after: (W) send (8) null r2 0xC 0x04026EFE",
        good: "       (W) mov (1) f0.0:uw 5:uw
               (f0.0) if (16) other end
                      else.b (16) other end
               other: nop
               end:   endif (16) after
               after: (W) send (8) null r2 0xC 0x04026EFE",
    },
    Case {
        rule: Rule::BranchSizes,
        platform: "hsw",
        bad: "(f0.0) if (16) end end; end: endif (8) after; after:",
        good: "(f0.0) if (16) end end; end: endif (16) after; after:",
    },
    Case {
        rule: Rule::BranchSizes,
        platform: "skl",
        bad: "head: break (16) tail tail; tail: while (8) head",
        good: "head: break (16) tail tail; tail: while (16) head",
    },
    Case {
        rule: Rule::WaitAfterWait,
        platform: "bdw",
        bad: "(W) send (1) null r0 0x3 0x02000004; (W) wait n0.0:ud; (W) wait n0.0:ud",
        good: "(W) send (1) null r0 0x3 0x02000004; (W) wait n0.0:ud
               (W) send (1) null r0 0x3 0x02000004; (W) wait n0.0:ud",
    },
    Case {
        rule: Rule::MachFirstQuarter,
        platform: "ivb",
        bad: "(W) mach (8|M8) r4:d r2:d r3:d {AccWrEn}",
        good: "(W) mach (8|M0) r4:d r2:d r3:d {AccWrEn}",
    },
    Case {
        rule: Rule::MachAllChannels,
        platform: "byt",
        bad: "mach (8) r4:d r2:d r3:d {AccWrEn}",
        good: "(W) mach (8) r4:d r2:d r3:d {AccWrEn}",
    },
    Case {
        rule: Rule::IndirectRowInRegister,
        platform: "hsw",
        bad: "(W) mov (1) a0.0:uw 68:uw; mov (8) r4:d r[a0.0]<8;8,1>:d",
        good: "(W) mov (1) a0.0:uw 64:uw; mov (8) r4:d r[a0.0]<8;8,1>:d",
    },
    Case {
        rule: Rule::IndirectCarry,
        platform: "ivb",
        bad: "(W) mov (1) a0.0:uw 92:uw; mov (8) r4:d r[a0.0,4]<0;1,0>:d",
        good: "(W) mov (1) a0.0:uw 88:uw; mov (8) r4:d r[a0.0,36]<0;1,0>:d",
    },
];

/// The rows that no instruction can break, and the tests that hold the simulator and the compiler to them.
const SHOWN_ELSEWHERE: [Rule; 2] = [
    // `strict_mode_truncates_a_double_where_the_manual_does`
    Rule::DoubleToFloatTruncates,
    // `gen7_has_32_lanes_only_for_a_required_size` in utests/tests/e2e/hazards.rs
    Rule::Simd32OnlyWhenNeeded,
];

fn strictly(platform: &str) -> Bench {
    let mut bench = Bench::new(platform);
    bench.options.strict = true;
    bench
}

#[test]
fn strict_mode_catches_each_breach() {
    for case in CASES {
        let name = case.rule.name();
        let mut bench = strictly(case.platform);
        let complaint = |bench: &Bench, text| bench.run(text).err().map(|fault| fault.to_string());
        let breach = Fault::breach(case.rule).to_string();
        let found = complaint(&bench, case.bad).unwrap_or_default();
        assert!(found.ends_with(&breach), "{name}: {found}");
        assert_eq!(complaint(&bench, case.good), None, "{name}");

        // The second of two waits hangs in any mode.
        let is_tolerated = |bench: &Bench| {
            complaint(bench, case.bad)
                .is_none_or(|fault| case.rule == Rule::WaitAfterWait && fault.contains("hang"))
        };
        bench.options.strict = false;
        assert!(is_tolerated(&bench), "{name}, outside strict mode");
        bench.options.strict = true;
        bench.platform = bench.platform.switched(&format!("-{name}")).unwrap();
        assert!(is_tolerated(&bench), "{name}, when it is turned off");
    }
}

#[test]
fn each_enforced_rule_has_a_case() {
    for rule in Rule::ALL {
        let has_case = CASES.iter().any(|case| case.rule == rule);
        assert!(
            rule.chapter() != "instructions" || has_case || SHOWN_ELSEWHERE.contains(&rule),
            "`{}` needs a case",
            rule.name()
        );
    }
}

#[test]
fn strict_mode_truncates_a_double_where_the_manual_does() {
    let nearly_two = 2f64.next_down();
    let narrowed = |bench: Bench, text| {
        let ran = bench.with(2, [nearly_two; 4]).run(text).unwrap();
        ran.register::<f32>(4)
    };
    let in_halves = "mov (8) r4<1>:f r2<8;8,1>:df";
    assert_eq!(narrowed(strictly("ivb"), in_halves), 2f32.next_down());
    assert_eq!(narrowed(Bench::new("ivb"), in_halves), 2.0);
    assert_eq!(narrowed(strictly("hsw"), "mov (4) r4<2>:f r2:df"), 2.0);
}

/// Where a `jmpi` has its index.
const INDEX: std::ops::Range<usize> = 12..16;

#[test]
fn a_backward_jump_needs_only_the_low_half_of_its_index() {
    let text = "(W) mov (1) r4:d 3:w
        again:  (W) add (1) r5:d r5:d 1:w
                (W) add (1) (ne)f0.0 r4:d r4:d -1:w
                (W&f0.0) jmpi again";
    for bench in [Bench::new("ivb"), strictly("ivb")] {
        let mut code = bench.assemble(text);
        code[3 * 16..][INDEX][2..].fill(0);
        assert_eq!(bench.run_code(code, None).unwrap().register::<i32>(5), 3);
    }
}

#[test]
fn a_jump_past_16_bits_works_only_outside_strict_mode() {
    let skipped = "(W) mov (1) r4:d 1:w\n".repeat(1 << 14);
    let code = Bench::new("ivb").assemble(&format!("(W) jmpi end\n{skipped}end:"));
    let ran = Bench::new("ivb").run_code(code.clone(), None).unwrap();
    assert_eq!(ran.register::<i32>(4), 0);
    let fault = strictly("ivb").run_code(code, None).err().unwrap();
    assert!(fault.to_string().contains("jump_index"), "{fault}");
}
