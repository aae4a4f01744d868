//! Each check of the parser and the verifier, on a fault that is planted in a sound kernel.

use crate::ir::Program;

const SOUND: &str = r#"cruller-ir skl
data 16, 8, [0], b"\x00\xff//\n"

kernel "k"
  printf b"%d\n"
b0():
    %0: Bool = UCmp(Lt) I32 LocalId(0), I32 -4  @1:7
    Branch %0, b1, b2
b1(b0):
    %1: I32 = Add I32 LocalId(0), I32 1
    %2: Bool = UCmp(Eq) %1, I32 0x10000
    Jump b2
b2(b0, b1):
    %3: I32 = Phi I32 0, %1
    %4: I32 = Mul %3, %3
    %5: F32 = contract FAdd F32 -0.0, F32 0x7fc00001
    Store((space: Local, align: 4, volatile: true)) %3, %4  @9
    Jump b3
b3(b2):
    Return
"#;

#[track_caller]
fn refused(old: &str, new: &str, line: usize, message: &str) {
    assert!(SOUND.contains(old));
    let error = SOUND.replacen(old, new, 1).parse::<Program>().unwrap_err();
    assert!(
        error.line == line && error.message.contains(message),
        "{error}"
    );
}

#[test]
fn the_sound_kernel_prints_as_it_was_written() {
    assert_eq!(SOUND.parse::<Program>().unwrap().to_string(), SOUND);
}

#[test]
fn a_definition_must_dominate_its_uses() {
    // From one side of a branch, from later in the block, from itself, and along the wrong edge.
    refused(
        "Mul %3, %3",
        "Mul %3, %1",
        4,
        "I32 1` does not dominate `%4",
    );
    refused("Add I32 LocalId(0)", "Add %4", 4, "does not dominate `%1");
    refused("Mul %3, %3", "Mul %3, %4", 4, "does not dominate `%4");
    refused("Phi I32 0, %1", "Phi %1, I32 0", 4, "does not dominate `%3");
    refused(
        "Jump b3\nb3(b2):",
        "Branch %2, b3, b4\nb3(b2):\nReturn\nb4(b2):",
        4,
        "dominate the branch of b2",
    );
}

#[test]
fn edges_types_and_names_must_agree() {
    refused("b2(b0, b1)", "b2(b0)", 4, "predecessors of b2");
    refused("Jump b3", "Jump b9", 4, "b2 cannot go to b9");
    refused("Jump b3", "Jump b0", 4, "b2 cannot go to b0");
    refused("Branch %0", "Branch I32 1", 4, "not a Bool");
    refused("Phi I32 0, %1", "Phi %1", 4, "one operand for each");
    refused("Mul %3, %3", "Mul %3, I64 1", 4, "types of operands");
    refused("LocalId(0)", "LocalId(3)", 4, "names nothing");
    refused("LocalId(0)", "Param(LocalOffset(0))", 4, "names nothing");
}

#[test]
fn a_fault_in_the_text_is_given_its_line() {
    refused("cruller-ir", "ir", 1, "expected `cruller-ir`");
    refused("printf", "print", 5, "neither a declaration");
    refused("Mul %3, %3", "Mul %3, %x", 15, "%x is not defined");
    refused("%4: I32", "%3: I32", 15, "defined twice");
    refused("Mul", "Mull", 15, "Mull");
    refused("I32 1\n", "I8 256\n", 10, "`256` is no I8");
    refused("b3(b2)", "b4(b2)", 19, "this one is b3");
    refused("    Jump b3\n", "", 18, "b2 must end");
    refused("    Return\n", "", 19, "b3 must end");
}

#[test]
fn damaged_text_never_panics() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..cruller_harness::fuzz::rounds() {
        let mut bytes = SOUND.as_bytes().to_vec();
        cruller_harness::fuzz::mutate(rng, &mut bytes);
        if let Ok(program) = String::from_utf8_lossy(&bytes).parse::<Program>() {
            assert!(program.kernels.iter().all(|kernel| kernel.verify().is_ok()));
        }
    }
}
