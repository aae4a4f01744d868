//! One broken table for each check.

use super::*;
use crate::source::isa_dir;

/// Replaces `from` by `to` in the named table and expects `message` for that line.
#[track_caller]
fn rejects(file: &str, from: &str, to: &str, message: &str) {
    let mut line = 0;
    let sources = Api::files(&isa_dir()).map(|path| {
        let source = Source::read(&path).unwrap();
        if !path.ends_with(file) {
            return source;
        }
        let offset = source.text().find(from).expect("the text to break");
        line = 1 + source.text()[..offset].matches('\n').count();
        Source::new(path, &source.text().replacen(from, to, 1))
    });
    let error = Api::parse(sources).unwrap_err();
    assert!(
        error.message.contains(message) && error.file.ends_with(file) && !error.hint.is_empty(),
        "{error}"
    );
    assert!(
        (line..=line + 1).contains(&error.line),
        "expected line {line}: {error}"
    );
}

#[test]
fn broken_types() {
    let file = "types.toml";
    rejects(
        file,
        "object = \"Device\"",
        "objekt = \"Device\"",
        "unknown field",
    );
    rejects(
        file,
        "usize = [",
        "usize = [\"cl_uint\", ",
        "declared twice",
    );
    rejects(file, "size_t origin", "sise_t origin", "unknown type");
    rejects(
        file,
        "\"CL_INVALID_SAMPLER\"",
        "\"CL_BAD_SAMPLER\"",
        "unknown error",
    );
    rejects(
        file,
        "CL_INVALID_SPEC_ID = -71",
        "CL_INVALID_SPEC_ID = -70",
        "another error's code",
    );
    rejects(
        file,
        "[constants.cl_bool]",
        "[constants.cl_boolean]",
        "unknown type",
    );
    rejects(file, "CL_TRUE = 1", "CL_TRUE = -1", "does not fit");
    rejects(file, "CL_MAP_READ =", "CL_TRUE =", "defined twice");
}

#[test]
fn broken_extensions() {
    rejects(
        "extensions.toml",
        "cl_khr_spir =",
        "khr_spir =",
        "no valid name",
    );
    rejects(
        "extensions.toml",
        "{ platform = true }",
        "{ platform = true, needs = \"fp16\" }",
        "both",
    );
}

#[test]
fn broken_slots() {
    let file = "slots.toml";
    rejects(
        file,
        "7 = { since",
        "# 7 = { since",
        "gap in the dispatch table",
    );
    rejects(file, "clFinish(", "clFlush(", "listed twice");
    rejects(file, "clFinish(", "clFinish ", "no signature");
    rejects(
        file,
        "clFinish(cl_command_queue command_queue",
        "clFinish(cl_command_queue",
        "no declaration",
    );
    rejects(
        file,
        "clFinish(cl_command_queue",
        "clFinish(cl_queue",
        "unknown type",
    );
    rejects(file, "strings[count]", "strings[total]", "no length");
    rejects(
        file,
        "optional = [\"device\"]",
        "optional = [\"param_name\"]",
        "no handle",
    );
    rejects(
        file,
        "refuse = \"CL_INVALID_VALUE\"",
        "refuse = \"CL_NO\"",
        "unknown error",
    );
}

#[test]
fn broken_queries() {
    let file = "queries.toml";
    rejects(
        file,
        "[clGetContextInfo.queries]",
        "[clFinish.queries]",
        "unknown getter",
    );
    rejects(
        file,
        "code = 0x0901",
        "code = 0x0900",
        "another query's code",
    );
    rejects(
        file,
        "type = \"cl_ulong\"",
        "type = \"ulong\"",
        "unknown type",
    );
    rejects(
        file,
        "needs = \"cl_khr_fp16\"",
        "needs = \"cl_khr_fp8\"",
        "unknown extension",
    );
}

#[test]
fn a_getter_without_queries() {
    let mut sources = Api::files(&isa_dir()).map(|path| Source::read(path).unwrap());
    let (kept, _) = sources[3]
        .text()
        .split_once("[clGetEventProfilingInfo]")
        .unwrap();
    sources[3] = Source::new("queries.toml", kept);
    assert_eq!(
        Api::parse(sources).unwrap_err().message,
        "`clGetEventProfilingInfo` has no queries"
    );
}

#[test]
fn broken_formats() {
    let file = "formats.toml";
    rejects(file, "CL_FLOAT = {", "CL_DOUBLE = {", "no channel type");
    rejects(file, "[orders.CL_RA]", "[orders.CL_AR]", "no channel order");
    rejects(
        file,
        "channels = \"rg\"",
        "channels = \"uv\"",
        "no channels",
    );
    rejects(
        file,
        "surfaces.CL_FLOAT",
        "surfaces.CL_UNORM_SHORT_565",
        "cannot be offered",
    );
    rejects(file, "P010 = [", "P10 = [", "no FourCC");
    rejects(
        file,
        "order = \"CL_BGRA\"",
        "order = \"CL_ARGB\"",
        "not offered",
    );
    rejects(
        file,
        "order = \"CL_sRGBA\"",
        "order = \"CL_sRGB\"",
        "not offered",
    );
}

#[test]
fn a_part_is_offered_what_its_features_allow() {
    let api = Api::load(&isa_dir()).unwrap();
    let offered = api.extensions.offered(|feature| feature == "fp64");
    assert!(
        offered.contains(&"cl_khr_fp64")
            && offered.contains(&"cl_khr_icd")
            && !offered.contains(&"cl_khr_fp16")
    );
}

#[test]
fn names_and_signatures() {
    let table = Api::load(&isa_dir()).unwrap().slots.table;
    assert_eq!(table[59].does, "enqueue_nd_range_kernel");
    assert_eq!(table[2].does, "get_device_ids");
    assert_eq!(
        table[41].signature(),
        "cl_int clWaitForEvents(cl_uint num_events, const cl_event* event_list)"
    );
}
