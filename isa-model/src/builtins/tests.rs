//! One broken table for each check.

use super::*;
use crate::source::{Error, isa_dir};

const SETS: &str = r#"[types]
int = { kind = "signed", bits = 32, min = "INT_MIN", max = "INT_MAX" }
uint = { kind = "unsigned", bits = 32, min = "0", max = "UINT_MAX" }
float = { kind = "float", bits = 32, min = "-INFINITY", max = "INFINITY", feature = "floats" }
[type_sets]
integer = ["int", "uint"]
[width_sets]
all = [1, 2, 3]
[lists]
OP = [{ name = "min", identity = "${T.max}" }, { name = "loop", identity = "${op.identity}" }]
"#;

/// The rows start on line 4.
fn load(sets: &str, rows: &str) -> Result<Builtins> {
    let family = Source::new(
        "family.toml",
        &format!("title = 'T'\nsection = 'S'\n[[builtin]]\n{rows}"),
    );
    Builtins::from_sources(&Source::new("sets.toml", sets), &[family])
}

#[track_caller]
fn assert_fault(error: Error, file: &str, line: usize, message: &str) {
    assert_eq!(
        (error.file.to_str().unwrap(), error.line),
        (file, line),
        "{error}"
    );
    assert!(
        error.message.contains(message) && !error.hint.is_empty(),
        "{error}"
    );
}

#[test]
fn the_real_tables_load() {
    let builtins = Builtins::load(&isa_dir()).unwrap();
    assert!(
        builtins
            .overloads()
            .any(|overload| overload.signature.to_string() == "uchar3 abs(char3 x)")
    );
}

#[test]
fn a_row_expands_over_all_its_variables() {
    let row = "signature = '$Un f$n($space $Tn *p)'\ntypes = ['integer', 'float']\nwidths = 'all'\n\
               spaces = ['global', 'generic']\nbody = '${T.max}'\nulp = 2";
    let builtins = load(SETS, row).unwrap();
    let overloads: Vec<_> = builtins.overloads().collect();
    assert_eq!(overloads.len(), 18);
    assert!(matches!(&overloads[0].definition, Definition::Body(body) if body == "INT_MAX"));
    let last = overloads[17];
    assert_eq!(last.signature.to_string(), "uint3 f3(generic float3* p)");
    assert_eq!(
        last.features,
        ["__opencl_c_generic_address_space", "floats"]
    );
    assert_eq!(last.bound, Some(Bound(2.0)));
    let Definition::Split(parts) = &last.definition else {
        panic!("not split")
    };
    assert_eq!(
        parts.each_ref().map(|part| part.signature.key()),
        ["f2(generic float2*)", "f(generic float*)"]
    );
}

#[test]
fn broken_rows_are_refused() {
    let f = "signature = 'void f($T x)'\n";
    for (rows, line, message) in [
        (
            format!("{f}types = 'integer'\n[[builtin]]\nsignature = 'int f(uint y)'"),
            7,
            "first made at family.toml:4",
        ),
        (
            format!("{f}types = 'int'\nwidths = 'all'"),
            4,
            "duplicate overload `f(int)`",
        ),
        (
            format!("{f}types = ['integers']"),
            4,
            "unknown type, set or list `integers`",
        ),
        (
            format!("{f}each = {{ T = 'OPS' }}"),
            4,
            "unknown type, set or list `OPS`",
        ),
        (
            format!("{f}types = 'int'\nwidths = 'some'"),
            4,
            "unknown width set",
        ),
        (format!("{f}types = []"), 4, "no overload"),
        (f.to_string(), 4, "`$T` has no value"),
        (
            format!("{f}types = 'int'\nbody = '${{T.wider}}'"),
            4,
            "`$T.wider` has no value",
        ),
        (
            format!("{f}types = 'int'\neach = {{ op = 'OP' }}\nbody = '${{op.identity}}'"),
            4,
            "`$op.identity` has no",
        ),
        (
            format!("{f}types = 'integer'\nulp = {{ int = 1 }}"),
            4,
            "error bound for `uint`",
        ),
        (
            format!("{f}types = 'int'\nulp = -1"),
            4,
            "error bound for `int`",
        ),
        (format!("{f}spaces = ['shared']"), 5, "unknown variant"),
        (format!("{f}type = 'int'"), 5, "unknown field"),
        ("signature = 'void f(int)'".into(), 4, "not a prototype"),
    ] {
        assert_fault(load(SETS, &rows).unwrap_err(), "family.toml", line, message);
    }
}

#[test]
fn an_unknown_name_is_answered_with_the_nearest() {
    let f = "signature = 'void f($T x)'\n";
    for (rows, nearest) in [
        ("types = 'integr'", "`integer`"),
        ("types = 'int'\nwidths = 'al'", "`all`"),
        ("types = 'int'\neach = { op = ['OPS'] }", "`OP`"),
        ("types = 'int'\nbody = '${T.maxx}'", "`max`"),
        (
            "types = 'int'\nspaces = ['local']\nbody = '$spcae'",
            "`space`",
        ),
        ("types = 'int'\nfeature = 'flaots'", "`floats`"),
    ] {
        let checked =
            load(SETS, &format!("{f}{rows}")).and_then(|all| all.check_features(&["floats"]));
        let error = checked.unwrap_err();
        assert!(error.line == 4 && error.hint.contains(nearest), "{error}");
    }
    let error = load(&SETS.replace("\"uint\"]", "\"unit\"]"), f).unwrap_err();
    assert!(error.hint.contains("`uint`"), "{error}");
}

#[test]
fn broken_sets_are_refused() {
    for (right, wrong, line, message) in [
        (
            "\"float\", bits = 32",
            "\"float\", bits = 24",
            4,
            "size of `float`",
        ),
        (
            "[\"int\", \"uint\"]",
            "[\"integer\"]",
            6,
            "unknown type or earlier set",
        ),
        ("[1, 2, 3]", "[1, 5]", 8, "5 wide"),
        (
            "\"loop\", identity",
            "\"loop\", neutral",
            10,
            "differs from the first",
        ),
    ] {
        let error = load(&SETS.replace(right, wrong), "signature = 'void f()'").unwrap_err();
        assert_fault(error, "sets.toml", line, message);
    }
}
