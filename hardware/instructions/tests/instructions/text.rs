//! Assembly as people write it, and what its mistakes report.

use cruller_instructions::{assemble, decode_program, disassemble, parse, validate};

use crate::platform;

fn error(text: &str) -> String {
    assemble(platform("skl"), text).unwrap_err().to_string()
}

#[test]
fn an_error_has_its_line_its_column_and_a_caret() {
    assert_eq!(
        error("nop\n\tmov (8) r2:f r3:g\n"),
        "2:18: unknown type `g`\n mov (8) r2:f r3:g\n                 ^"
    );
}

#[test]
fn each_mistake_is_named_where_it_stands() {
    for (text, wanted) in [
        ("move (8) r2:f r3:f", "1:1: unknown mnemonic `move`"),
        ("dim (1) r2:df 1.0:df", "1:1: Skylake has no `dim`"),
        ("mov r2:f r3:f", "1:4: expected an execution size"),
        ("mov (3) r2:f r3:f", "1:6: the execution size must be"),
        ("mov (8) r2:f", "1:13: expected a source"),
        ("mov (8) r2 r3:f", "1:11: expected a type"),
        (
            "mov (8) r2:f r3:f r4:f",
            "1:19: `mov` takes no more operands",
        ),
        ("mov (8) r128:f r3:f", "1:9: Skylake has no r128"),
        (
            "mov (8) r2.8:f r3:f",
            "1:12: this lies outside the register",
        ),
        (
            "mov (8) r2:f r3<3;1,0>:f",
            "1:16: 3 is not a possible `vstride`",
        ),
        ("mov (8) r2:f r3<8;8,1:f", "1:22: expected `>`"),
        ("mov (8) r2:w 70000:w", "1:14: 70000 does not fit in :w"),
        ("mov (8) r2:f 1e39:f", "1:14: 1e39 does not fit in :f"),
        ("mov (8) r2:f ~r3:f", "1:14: this instruction can negate"),
        ("mov (8) r2:f r3:f {Fast}", "1:20: unknown option `Fast`"),
        (
            "mov (8) r2:f 0.3:f {Compacted}",
            "1:1: it has no compact encoding",
        ),
        (
            "add (8) r2:f 1.0:f r3:f",
            "1:1: only the last source can be an immediate",
        ),
        (
            "(f0.0) sel (8) (lt)f1.0 r2:f r3:f r4:f",
            "1:20: the predicate and the condition must use one flag",
        ),
        ("while (8) nowhere", "1:11: there is no label `nowhere`"),
        ("b: nop\nb: nop", "2:1: the label `b` is there twice"),
        ("f: nop", "1:1: `f` is a register"),
        ("nop\n/* é", "2:1: this comment never ends"),
        ("/* é */ mov (8) r2:f @", "1:22: expected"),
    ] {
        assert!(error(text).starts_with(wanted), "{text}\n{}", error(text));
    }
}

#[test]
fn byte_order_marks_line_endings_tabs_and_comments_change_nothing() {
    let clean = "top:\nadd (8|M0) r2.0<1>:f r3.0<1;1,0>:f 1.0:f\nwhile (8|M0) top\n";
    let latin1 = String::from_utf8_lossy(b"// caf\xe9\n").into_owned();
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace(' ', "\t"),
        clean.trim_end().to_owned(),
        latin1 + clean,
        format!("/* two\r\nlines // */{clean}// /* the end"),
        "top: add(8) r2:f r3:f 1:f; while(8) top".to_owned(),
    ] {
        assert_eq!(
            assemble(platform("skl"), &text),
            Ok(assemble(platform("skl"), clean).unwrap()),
            "{text:?}"
        );
    }
}

#[test]
fn an_endless_line_is_refused_briefly() {
    let message = error(&"nop ".repeat(1 << 18));
    assert!(message.starts_with("1:1: this line is longer") && message.len() < 400);
}

#[test]
fn bad_code_is_reported_with_its_offset() {
    let mut code = assemble(platform("skl"), "nop; nop").unwrap();
    assert_eq!(
        decode_program(platform("skl"), &code[..20])
            .unwrap_err()
            .to_string(),
        "at byte 0x10: the code ends inside an instruction"
    );
    code[16] = 0x7f;
    assert_eq!(
        disassemble(platform("skl"), &code).unwrap_err().to_string(),
        "at byte 0x10: Skylake has no opcode 0x7f"
    );
}

#[test]
fn the_manuals_examples_are_legal() {
    let examples: Vec<_> = include_str!("../../../../docs/assembly.md")
        .split("```text\n")
        .skip(1)
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        for inst in parse(platform("skl"), example.split("```").next().unwrap()).unwrap() {
            validate(platform("skl"), &inst).unwrap();
        }
    }
}
