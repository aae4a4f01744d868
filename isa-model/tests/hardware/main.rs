//! One broken table for each check of platforms, commands and messages: the real table, with one edit.

#![forbid(unsafe_code)]

use std::fs;

use cruller_isa_model::packets::{Folder, check_all};
use cruller_isa_model::source::{Error, isa_dir};

/// Replaces the first `old` in `file`. Gives the error, which must be about that file, and the line that it names.
#[track_caller]
fn broken(file: &str, old: &str, new: &str) -> (Error, String) {
    let isa = isa_dir();
    let copy = tempfile::tempdir().unwrap();
    let files = [Folder::Commands, Folder::Messages]
        .into_iter()
        .flat_map(|folder| folder.files(&isa));
    for path in files.chain(cruller_isa_model::platforms::Platforms::files(&isa)) {
        let target = copy.path().join(path.strip_prefix(&isa).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(path, target).unwrap();
    }
    let path = copy.path().join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(old), "{file} no longer has `{old}`");
    let text = text.replacen(old, new, 1);
    fs::write(&path, &text).unwrap();

    let error = check_all(copy.path()).expect_err("the table is broken");
    assert_eq!(error.file, path);
    let line = text.lines().nth(error.line - 1).unwrap().to_owned();
    (error, line)
}

/// Expects `message` on the line that has `place`.
#[track_caller]
fn refused_at(file: &str, old: &str, new: &str, place: &str, message: &str) {
    let (error, line) = broken(file, old, new);
    assert!(error.message.contains(message), "{error}");
    assert!(line.contains(place) && !error.hint.is_empty(), "{error}");
}

#[track_caller]
fn refused(file: &str, old: &str, new: &str, message: &str) {
    refused_at(file, old, new, new, message);
}

const PLATFORMS: &str = "platforms.toml";
const COMMANDS: &str = "commands/gen7.toml";
const MESSAGES: &str = "messages/gen7.toml";

#[test]
fn the_real_tables_pass() {
    check_all(&isa_dir()).unwrap();
}

#[test]
fn unknown_keys() {
    refused(
        PLATFORMS,
        "simulated = \"gt2\"",
        "simulate = \"gt2\"",
        "unknown field `simulate`",
    );
    refused(COMMANDS, "dwords = 5", "words = 5", "unknown field `words`");
    refused(
        COMMANDS,
        "type = \"post_sync\"",
        "kind = \"post_sync\"",
        "unknown field `kind`",
    );
}

#[test]
fn unknown_names() {
    refused(
        PLATFORMS,
        "features = [\"llc\"",
        "features = [\"lcc\"",
        "unknown feature",
    );
    refused(
        PLATFORMS,
        "generation = \"gen7\"",
        "generation = \"gen6\"",
        "unknown generation",
    );
    refused(
        PLATFORMS,
        "address_bits = 31",
        "address_bit = 31",
        "unknown value",
    );
    refused(
        PLATFORMS,
        "simulated = \"gt2\"",
        "simulated = \"gt9\"",
        "unknown part",
    );
    refused(PLATFORMS, "SCRATCH1 = 0", "SCRATCH9 = 0", "has no register");
    refused(
        "commands/gen8.toml",
        "extends = \"gen75\"",
        "extends = \"gen9\"",
        "unknown generation",
    );
    refused(
        COMMANDS,
        "type = \"post_sync\"",
        "type = \"postsync\"",
        "unknown type",
    );
    refused(
        "commands/gen75.toml",
        "default = \"alpha\"",
        "default = \"grey\"",
        "the default is not",
    );
    refused(
        MESSAGES,
        "port = \"gateway\"",
        "port = \"gate\"",
        "unknown port",
    );
    refused(
        MESSAGES,
        "control = \"gateway_control\"",
        "control = \"thread_header\"",
        "not a descriptor",
    );
    refused(
        "commands/formats.toml",
        "A8_UNORM = { code = 0x144",
        "Q8_UNORM = { code = 0x144",
        "spells no layout",
    );
}

#[test]
fn incomplete_platforms() {
    refused_at(
        PLATFORMS,
        "address_bits = 31\n",
        "",
        "address_bits = 48",
        "overrides nothing",
    );
    refused_at(
        PLATFORMS,
        "max_surface_3d = 2048\n",
        "",
        "[platforms.ivb]",
        "no value for `max_surface_3d`",
    );
    refused(PLATFORMS, "eus = 4,", "eus = 0,", "is empty");
    refused(
        PLATFORMS,
        "address_bits = 31",
        "address_bits = [[0, 1]]",
        "declared as Number",
    );
    refused(PLATFORMS, "[1, 4], [2, 8]", "[1, 8], [2, 4]", "do not rise");
}

#[test]
fn silent_overrides() {
    let values = "[generations.gen75.values]";
    refused_at(
        PLATFORMS,
        "[generations.gen75.override]",
        values,
        " = ",
        "silently overrides",
    );
    refused(
        PLATFORMS,
        "features = [\"llc\"",
        "features = [\"fp64\"",
        "there already",
    );
    refused(
        "commands/gen8.toml",
        "override.data =",
        "add.data =",
        "silently overrides",
    );
    refused(
        "messages/gen75.toml",
        "untyped_atomic_simd4x2 =",
        "fence =",
        "silently overrides",
    );
}

#[test]
fn changes_to_what_is_not_there() {
    refused(
        PLATFORMS,
        "without = [\"dword_multiply\"]",
        "without = [\"llc\"]",
        "not inherited",
    );
    refused(
        "commands/gen8.toml",
        "override.data =",
        "override.date =",
        "not inherited",
    );
    refused(
        "commands/gen9.toml",
        "remove = [\"base_level\"]",
        "remove = [\"level\"]",
        "not inherited",
    );
    let address = "override.address = { bits = \"2.63:2\", type = \"address\" }";
    refused(
        "commands/gen8.toml",
        address,
        "override.address = \"2.63:2\"",
        "changes its type",
    );
}

#[test]
fn overlapping_fields() {
    refused(
        COMMANDS,
        "flush_data_cache = \"1.5\"",
        "flush_data_cache = \"1.4\"",
        "overlaps",
    );
    refused(
        COMMANDS,
        "flush_data_cache = \"1.5\"",
        "flush_data_cache = \"1.6:5\"",
        "`reserved` overlaps",
    );
    refused(
        MESSAGES,
        "type_bits = \"18:17\"",
        "type_bits = \"18:16\"",
        "overlaps the type",
    );
    refused(
        "commands/registers.toml",
        "offset = 0x2408",
        "offset = 0x2404",
        "overlaps",
    );
}

#[test]
fn bits_that_nothing_covers() {
    refused_at(
        COMMANDS,
        "flush_data_cache = \"1.5\"\n",
        "",
        "[packets.PIPE_CONTROL]",
        "nothing covers 1.5 ",
    );
    refused_at(
        "commands/gen8.toml",
        "dwords = 6",
        "dwords = 7",
        "PIPE_CONTROL]",
        "nothing covers 6.31:0",
    );
}

#[test]
fn values_that_do_not_fit() {
    refused(
        COMMANDS,
        "data = \"3.63:0\"",
        "data = \"4.63:0\"",
        "lies outside",
    );
    refused(
        COMMANDS,
        "data = \"3.63:0\"",
        "data = \"3.0:63\"",
        "not a range of bits",
    );
    refused(COMMANDS, "is = 0x0a", "is = 0x20a", "does not fit");
    refused(COMMANDS, "32 = 2 }", "32 = 4 }", "does not fit");
    refused_at(
        COMMANDS,
        "timestamp = 3",
        "timestamp = 4",
        "post_sync = {",
        "does not fit",
    );
    refused(COMMANDS, "unit = 2", "unit = 3", "power of two");
    refused(
        MESSAGES,
        "type = 4, control = \"gateway",
        "type = 8, control = \"gateway",
        "does not fit",
    );
}

#[test]
fn ambiguous_encodings() {
    refused(
        PLATFORMS,
        "ids = [0x3185]",
        "ids = [0x1912]",
        "already belongs to skl-gt2",
    );
    refused_at(
        COMMANDS,
        "is = 0x0a",
        "is = 0x05",
        "MI_BATCH_BUFFER_END",
        "ambiguous",
    );
    refused(COMMANDS, "opcode = 0x7b00", "opcode = 0x7a00", "ambiguous");
    refused(COMMANDS, "32 = 2 }", "32 = 1 }", "ambiguous");
    refused(
        MESSAGES,
        "type = 13, control = \"untyped",
        "type = 12, control = \"untyped",
        "ambiguous",
    );
    refused(
        MESSAGES,
        "constant_cache = { sfid = 9",
        "constant_cache = { sfid = 7",
        "ambiguous",
    );
    refused(
        "commands/formats.toml",
        "R8_UINT = { code = 0x143",
        "R8_UINT = { code = 0x142",
        "ambiguous",
    );
}

#[test]
fn an_unknown_name_in_a_message_gets_the_nearest_known_one() {
    let later = "messages/gen75.toml";
    for (file, old, new, nearest) in [
        (MESSAGES, "port = \"gateway\"", "port = \"gate\"", "gateway"),
        (
            MESSAGES,
            "\"spawner_control\"",
            "\"spawn_control\"",
            "spawner_control",
        ),
        (
            MESSAGES,
            "layout = \"barrier\"",
            "layout = \"barier\"",
            "barrier",
        ),
        (
            MESSAGES,
            "type = \"block_size\"",
            "type = \"blocksize\"",
            "block_size",
        ),
        (
            MESSAGES,
            "packet = \"sampler_header\"",
            "packet = \"sample_header\"",
            "sampler_header",
        ),
        (
            MESSAGES,
            "with = \"headerless_typed\"",
            "with = \"headerless\"",
            "headerless_typed",
        ),
        (
            MESSAGES,
            "role = \"address\"",
            "role = \"adress\"",
            "address",
        ),
        (
            MESSAGES,
            "count = \"channels\"",
            "count = \"chanels\"",
            "channels",
        ),
        (
            MESSAGES,
            "count = \"commit\"",
            "count = \"comit\"",
            "commit",
        ),
        (
            MESSAGES,
            "bits = \"disabled_channels\"",
            "bits = \"disabled\"",
            "disabled_channels",
        ),
        (MESSAGES, "by = \"size\"", "by = \"sizes\"", "size"),
        (MESSAGES, "predec = 0", "pre_dec = 0", "predec"),
        (
            MESSAGES,
            "resinfo = { order",
            "res_info = { order",
            "resinfo",
        ),
        (MESSAGES, "[\"bias\",", "[\"biass\",", "bias"),
        (
            MESSAGES,
            "with.ld_lod_after_v",
            "with.ld_lod_after",
            "ld_lod_after_v",
        ),
        (later, "extends = \"gen7\"", "extends = \"gen7.0\"", "gen7"),
        (
            later,
            "typed_read = { port = \"data_cache_1\", type = 5",
            "typed_reed = { port = \"data_cache_1\", type = 5",
            "typed_read",
        ),
    ] {
        let (error, _) = broken(file, old, new);
        assert_eq!(error.hint, format!("did you mean `{nearest}`?"), "{error}");
    }
}

#[test]
fn layouts_that_make_no_sense() {
    let typed =
        "[{ role = \"coordinates\", count = [1, 4] }, { role = \"data\", count = \"channels\" }]";
    for (new, message) in [
        (
            "[{ role = \"data\" }, { role = \"data\" }]",
            "two parts have the role",
        ),
        ("[{ role = \"data\", count = [4, 1] }]", "is empty"),
        (
            "[{ role = \"address\", count = [1, 2] }, { role = \"data\", count = [1, 2] }]",
            "two counts",
        ),
    ] {
        refused_at(MESSAGES, typed, new, "[layouts.typed_write]", message);
    }
    let payload = "payload = [{ role = \"control\", bytes = 32 }]";
    refused_at(
        MESSAGES,
        payload,
        "",
        "[layouts.barrier]",
        "payload is empty",
    );
    refused(
        "messages/gen8.toml",
        "values = { 1 = 1 }",
        "values = { one = 1 }",
        "not a number",
    );
}
