//! One broken table for each check of `isa/gen*.toml`.

use std::fs;
use std::path::Path;

use cruller_isa_model::instructions::Instructions;
use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::Error;

use crate::copy_of_tables;

/// Replaces the first `old` in `file` with `new`. The error must say `message`, on a line of `file` that has `line`.
#[track_caller]
fn assert_broken(file: &str, [old, new]: [&str; 2], line: &str, message: &str) {
    let copy = copy_of_tables(|name, text| {
        assert!(
            name != Path::new(file) || text.contains(old),
            "{file} no longer has `{old}`"
        );
        if name == Path::new(file) {
            text.replacen(old, new, 1)
        } else {
            text
        }
        .into()
    });
    let error = Instructions::load(copy.path(), &Platforms::load(copy.path()).unwrap())
        .map(drop)
        .unwrap_err();
    assert!(
        error.message.contains(message) && error.file.ends_with(file) && !error.hint.is_empty(),
        "{error}"
    );
    let text = fs::read_to_string(&error.file).unwrap();
    assert!(
        text.lines().nth(error.line - 1).unwrap().contains(line),
        "{error}"
    );
}

macro_rules! broken {
    ($($name:ident: $file:literal, $old:literal => $new:literal, at $line:literal, $message:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_broken(concat!($file, ".toml"), [$old, $new], $line, $message);
        }
    )*};
}

broken! {
    unknown_key: "gen7", "nop = { code" => "nop = { kode", at "kode", "unknown field `kode`";
    unknown_section: "gen9", "[opcodes]" => "[opcode]", at "[opcode]", "unknown field `opcode`";
    backward_bits: "gen7", "\"23:21\"" => "\"21:23\"", at "21:23", "not a list of `high:low`";
    bit_named_twice: "gen7", "13:12, 47" => "13:12, 12", at "13:12, 12", "names a bit twice";
    odd_unit: "gen7", "47 * 4" => "47 * 3", at "47 * 3", "power of two";
    field_too_wide: "gen75", "\"127:64\"" => "\"127:63\"", at "immediate64", "wider than 64 bits";
    fields_overlap: "gen7", "invert = \"20\"" => "invert = \"21\"", at "header", "`exec_size` overlaps `invert` at bits 21";
    groups_overlap: "gen7", "reg = \"90\"" => "reg = \"31\"", at "groups.flag", "overlaps group `header` at bits 31";
    bits_uncovered: "gen7", "reserved = \"7\"" => "", at "formats.one_source", "nothing covers bits 7";
    bits_outside: "gen7", "bits = 32" => "bits = 31", at "formats.extended", "bits 31 lie outside";
    alternatives_differ: "gen7", "\"95, 84\"" => "\"95\"", at "src0_direct16", "differ in covering bits 84";
    unknown_group: "gen9", "\"split_send\", \"split_e" => "\"split\", \"split_e", at "formats.", "`split` is not among the groups";
    unused_group: "gen9", "[formats." => "[groups.spare]\ndoc = \"\"\n[formats.", at "spare", "no format uses `spare`";
    code_too_big: "gen7", "code = 0x7e" => "code = 0x80", at "nop", "does not fit in the 7 bits";
    ambiguous_opcode: "gen9", "code = 0x33" => "code = 0x31", at "sends", "`sends` and `send` are ambiguous";
    ambiguous_type: "gen8", "register = 9" => "register = 8", at "q = ", "ambiguous";
    ambiguous_register: "gen75", "number = 0x40" => "number = 0x31", at "ce = ", "`ce` and `f` are ambiguous";
    ambiguous_choice: "gen7", "ne = { code = 2" => "ne = { code = 1", at "choices.condition", "ambiguous";
    name_among_numbers: "gen7", "255 = 15" => "many = 15", at "vstride", "not a number";
    unknown_field: "gen7", "\"header.thread\"" => "\"header.tread\"", at "choices.thread", "no field `header.tread`";
    unknown_type: "gen7", "dword = [\"ud\"" => "dword = [\"ux\"", at "dword", "`ux` is not among the types";
    unknown_type_set: "gen7", "result = \"word\"" => "result = \"words\"", at "f32to16", "not among the type_sets";
    unknown_modifier: "gen9", "allows = \"p\"" => "allows = \"q\"", at "sends", "unknown `q`";
    unknown_timing: "gen9", "timing = \"send\"" => "timing = \"sent\"", at "sends", "not among the timings";
    unknown_feature: "gen9", "\"split_sends\"" => "\"split\"", at "sends", "unknown feature `split`";
    branch_without_targets: "gen7", "branch = \"jump\", " => "", at "jmpi", "disagree";
    targets_without_unit: "gen7", "unit = 8" => "unit = 0", at "one_target", "cannot hold a target";
    reads_too_many_bits: "gen7", "bits = 16, unit" => "bits = 32, unit", at "jump = ", "cannot read that many bits";
    short_index_table: "gen7", "0x00002, " => "", at "control", "31 entries for 5 bits";
    index_entry_too_big: "gen7", "0x00002, " => "0x80002, ", at "control", "does not fit in the 19 bits";
    index_entry_twice: "gen7", "0x00002, " => "0x04000, ", at "control", "twice";
    compact_copy_too_wide: "gen7", "full = \"60:53\"" => "full = \"59:53\"", at "dst_reg", "does not fit";
    compact_fields_overlap: "gen7", "bits = \"23\"" => "bits = \"24\"", at "condition", "overlaps `acc_write`";
    compact_targets_overlap: "gen7", "full = \"28\"" => "full = \"30\"", at "acc_write", "in the full instruction";
    unused_compact_format: "gen7", "compact_formats.immediate" => "compact_formats.constant", at "compact_formats.constant", "no instruction is compacted";
    silent_override: "gen75", "[override.timings]" => "[timings]", at "alu", "silently overrides";
    override_of_nothing: "gen75", "[registers]" => "[override.registers]", at "ce = ", "overrides nothing";
    idle_override: "gen75", "latency = 10" => "latency = 12", at "alu", "the same as what it overrides";
    removal_of_nothing: "gen9", "\"even_split\"," => "\"odd_split\",", at "odd_split", "not among the inherited";
    changed_form: "gen8", "not = { code = 0x04, form = \"unary\"" => "not = { code = 0x04, form = \"binary\"", at "not", "changes its form";
    other_base: "gen9", "extends = \"gen8\"" => "extends = \"gen7\"", at "extends", "gen9 extends gen8";
}

/// The tables with the first `old` of `file` replaced by `new`.
fn load_with(file: &str, old: &str, new: &str) -> Result<Instructions, Error> {
    let copy = copy_of_tables(|name, text| match name == Path::new(file) {
        true => {
            assert!(text.contains(old), "{file} no longer has `{old}`");
            text.replacen(old, new, 1).into()
        }
        false => text.into(),
    });
    Instructions::load(copy.path(), &Platforms::load(copy.path())?)
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    for (file, old, new, nearest) in [
        (
            "gen7.toml",
            "\"header.thread\"",
            "\"header.tread\"",
            "header.thread",
        ),
        (
            "gen7.toml",
            "result = \"word\"",
            "result = \"words\"",
            "word",
        ),
        (
            "gen9.toml",
            "timing = \"send\"",
            "timing = \"sent\"",
            "send",
        ),
        (
            "gen9.toml",
            "\"split_sends\"",
            "\"split_sent\"",
            "split_sends",
        ),
        (
            "gen9.toml",
            "\"even_split\",",
            "\"evn_split\",",
            "even_split",
        ),
        ("gen75.toml", "power = {", "powers = {", "power"),
    ] {
        let error = load_with(file, old, new).map(drop).unwrap_err();
        assert!(error.hint.contains(&format!("`{nearest}`?")), "{error}");
    }
}

#[test]
fn a_platform_can_still_name_what_the_instruction_tables_give_now() {
    let part = "title = \"Haswell\"\n";
    let old_keys = "without = [\"jmpi_counts_bytes\"]\nworkarounds = [\"cmp_null_switch\"]\n\
                    override.jump_unit = 1\noverride.jump_bits = 32\n";
    load_with("platforms.toml", part, &format!("{part}{old_keys}")).unwrap();
}
