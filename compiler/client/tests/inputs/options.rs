//! Option strings.

use std::os::unix::ffi::OsStrExt;

use cruller_client::options::{Language, quote};
use cruller_client::{FailureKind, Goal, Options, limits};

fn build(text: &str) -> Options {
    Options::parse(text, Goal::Executable).unwrap()
}

fn macros(options: &Options) -> Vec<&str> {
    Vec::from_iter((options.macros.iter()).map(|word| str::from_utf8(word).unwrap()))
}

fn folders(options: &Options) -> Vec<&str> {
    Vec::from_iter((options.include_folders.iter()).map(|path| path.to_str().unwrap()))
}

#[track_caller]
fn refused(text: &str, goal: Goal, words: &str) {
    let failure = Options::parse(text, goal).unwrap_err();
    assert!(
        failure.kind == FailureKind::InvalidOptions && failure.log.contains(words),
        "{failure:?}"
    );
}

#[test]
fn quotes_and_backslashes_protect_spaces() {
    let options = build(
        "-I \"my déjà/vu\"\t-I'a b'\r\n-Ic\\ d -D A=\"1 + 2\" -DS=\\\"x\\n\\\" -DH(x)=#x -U B",
    );
    assert_eq!(folders(&options), ["my déjà/vu", "a b", "c d"]);
    assert_eq!(
        macros(&options),
        ["-DA=1 + 2", "-DS=\"x\\n\"", "-DH(x)=#x", "-UB"]
    );
}

#[test]
fn apostrophes_stay_in_constants_and_names() {
    for body in r#"'1' '\n' '\'' '\\' '\x41' '"' 'ab' 'a'+'b' f('a',1)"#
        .split(' ')
        .chain(["' '"])
    {
        let definition = format!("-DV={body}");
        let options = build(&format!("{definition} -DW"));
        assert_eq!(macros(&options), [&definition, "-DW"]);
    }
    let options = build("-I /o'brien/a -I /o'brien/b -I \"it's\" -I \"never closed");
    assert_eq!(
        folders(&options),
        ["/o'brien/a", "/o'brien/b", "it's", "never closed"]
    );
}

#[test]
fn apostrophes_quote_what_is_no_constant() {
    let options = build("-I 'a' -D'A=1 + 2' -D 'B=1' -DC='1 + 2' -DD='float' -DE=''");
    assert_eq!(folders(&options), ["a"]);
    assert_eq!(
        macros(&options),
        ["-DA=1 + 2", "-DB=1", "-DC=1 + 2", "-DD=float", "-DE="]
    );
    assert_eq!(folders(&build("-I my' 'headers")), ["my headers"]);
    assert_eq!(
        macros(&build("-DT='int'").second_reading.unwrap()),
        ["-DT=int"]
    );
}

#[test]
fn bytes_need_not_be_utf8() {
    let options = Options::parse(b"-I caf\xe9 -DS=\xff", Goal::Object).unwrap();
    assert_eq!(
        options.include_folders[0].as_os_str().as_bytes(),
        b"caf\xe9"
    );
    assert_eq!(options.macros, [b"-DS=\xff"]);
}

#[test]
fn a_quoted_word_comes_back_as_it_was() {
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..crate::rounds() {
        let letters = (0..rng.usize(..8)).map(|_| rng.choice(['\'', '"', '\\', ' ', '=', 'a']));
        let word = format!("-DV={}", letters.flatten().collect::<String>());
        assert_eq!(macros(&build(&quote(&word))), [word]);
    }
}

#[test]
fn options_of_intels_tools_are_taken() {
    let options =
        build("-g -s /src/k.cl -I \"\" -igc_opts 'A=1,B=2' -triple spir64 -ze-opt-disable");
    assert_eq!(folders(&options), ["/src"]);
}

#[test]
fn nothing_is_expanded() {
    assert_eq!(
        folders(&build("-I $HOME/* -I `id`;~")),
        ["$HOME/*", "`id`;~"]
    );
}

#[test]
fn standard_and_intel_options_are_known() {
    let options = build(
        "-cl-std=CL3.0 -cl-single-precision-constant -cl-denorms-are-zero -cl-fp32-correctly-rounded-divide-sqrt \
         -cl-opt-disable -cl-strict-aliasing -cl-uniform-work-group-size -cl-no-subgroup-ifp -cl-mad-enable \
         -cl-no-signed-zeros -cl-unsafe-math-optimizations -cl-finite-math-only -cl-fast-relaxed-math -w -Werror \
         -cl-kernel-arg-info -g -x spir -spir-std=1.2 -cl-intel-greater-than-4GB-buffer-required",
    );
    assert_eq!(options.language, Language::Cl30);
    assert!(options.relaxed_math && options.correctly_rounded && options.no_warnings);
    assert!(
        Options::parse("-create-library -enable-link-options", Goal::Link)
            .unwrap()
            .create_library
    );
}

#[test]
fn a_wrong_option_is_named() {
    refused("-w -cl-frobnicate", Goal::Executable, "'-cl-frobnicate'");
    refused("-load plugin.so", Goal::Executable, "'-load'");
    refused("@file", Goal::Executable, "'@file'");
    refused("-cl-std=CL9.9", Goal::Executable, "CL9.9");
    refused("-I", Goal::Object, "needs an argument");
    refused("-D 1x", Goal::Object, "does not name a macro");
    refused("-create-library", Goal::Executable, "'-create-library'");
    refused("-DX", Goal::Link, "unknown link option '-DX'");
    refused(
        "-enable-link-options",
        Goal::Link,
        "needs '-create-library'",
    );
    refused(
        &" ".repeat(limits::OPTION_BYTES + 1),
        Goal::Executable,
        "limit",
    );
}

#[test]
fn fuzzed_options_give_clang_only_known_flags() {
    let pieces = [
        "-D",
        "-I",
        "-U",
        "-W",
        "-x",
        "-O",
        "-w",
        "-cl-std=",
        "CL1.2",
        "-cl-mad-enable",
        "-load",
        "@",
        " ",
        " ",
        " ",
        "\t",
        "\n",
        "\"",
        "'",
        "\\",
        "=",
        "é",
        "\0",
        "-",
        "a",
        "2",
        "\u{feff}",
    ];
    let mut rng = fastrand::Rng::with_seed(8);
    let mut accepted = 0;
    for _ in 0..10 * crate::rounds() {
        let text: String = (0..rng.usize(..10))
            .map(|_| rng.choice(pieces).unwrap())
            .collect();
        if let Ok(options) =
            Options::parse(&text, rng.choice([Goal::Executable, Goal::Link]).unwrap())
        {
            let known = |flag: &String| {
                flag == "-cl-mad-enable" || flag.starts_with("-W") && !flag.contains([' ', '@'])
            };
            assert!(options.clang_flags.iter().all(known), "{text:?}");
            assert!(
                options.macros.iter().all(|option| option.len() > 2),
                "{text:?}"
            );
            accepted += options.clang_flags.len();
        }
    }
    assert!(accepted > 0);
}
