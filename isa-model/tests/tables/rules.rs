//! The rule book's checks, and the hints for unknown names, each on a copy of the tables with one edit.

use cruller_isa_model::Tables;
use cruller_isa_model::source::Result;

/// The tables, with `text` added to the end of `file`.
fn with(file: &str, text: &str) -> Result<Tables> {
    let copy = super::copy_of_tables(|name, old| {
        if name.ends_with(file) {
            old + text
        } else {
            old
        }
        .into()
    });
    Tables::load(copy.path())
}

fn with_rule(keys: &str) -> Result<Tables> {
    with(
        "rules/state.toml",
        &format!("\n[new]\nrule = 'x'\nsource = 'y'\n{keys}"),
    )
}

fn with_platform(keys: &str) -> Result<Tables> {
    let part = "{ name = 'gt1', slices = 1, subslices = 2, eus = 6, threads = 7, l3_kib = 384, ids = [1] }";
    with(
        "platforms.toml",
        &format!("\n[platforms.xyz]\ntitle = 'X'\nparts = [{part}]\n{keys}"),
    )
}

#[test]
fn parts_are_generations_platforms_or_features() {
    let holders = |parts: &str| {
        let platforms = with_rule(&format!("parts = [{parts}]"))
            .unwrap()
            .platforms
            .platforms;
        let holding = platforms
            .into_iter()
            .filter(|(_, platform)| platform.rules.contains("new"));
        Vec::from_iter(holding.map(|(name, _)| name)).join(" ")
    };
    assert_eq!(holders("'gen7', 'kbl'"), "ivb byt kbl");
    assert_eq!(holders("'gen8+'"), "bdw chv skl bxt kbl glk cfl");
    assert_eq!(holders("'pooled_eu'"), "bxt glk");
}

#[test]
fn a_platform_imposes_and_lifts_rules_with_the_first_releases_keys() {
    let keys = "generation = 'gen75'\nworkarounds = ['barrier_mode']\nwithout = ['slm_offset_in_sr0', 'cmp_null_switch']\n\
        override = { jump_unit = 8, barrier_id_mask = 1 }";
    let platforms = with_platform(keys).unwrap().platforms.platforms;
    let [new, old] = ["xyz", "hsw"].map(|name| &platforms[name].rules);
    assert!(new.contains("barrier_mode") && !old.contains("barrier_mode"));
    assert!(!new.contains("slm_offset_in_sr0") && old.contains("slm_offset_in_sr0"));
}

#[test]
fn a_broken_row_is_refused() {
    let refusal = |keys| with_rule(keys).err().unwrap().message;
    assert!(refusal("parts = []").contains("holds for no part"));
    assert!(
        refusal("parts = ['hsw']\ncovered_by = 'null_source'\nnot_applicable = 'z'")
            .contains("both")
    );
    for (name, message) in [
        ("slm_offset_in_sr0", "is also in"),
        ("null_source", "names a restriction"),
        ("Odd", "cannot name"),
    ] {
        let row = format!("\n[{name}]\nrule = 'x'\nsource = 'y'\nparts = ['hsw']");
        assert!(
            with("rules/state.toml", &row)
                .err()
                .unwrap()
                .message
                .contains(message)
        );
    }
}

#[test]
fn an_unknown_name_is_answered_with_the_nearest() {
    for (result, nearest) in [
        (with_platform("generation = 'gen7.5'"), "gen75"),
        (
            with_platform("generation = 'gen9'\nfeatures = ['LLC']"),
            "llc",
        ),
        (
            with_platform("generation = 'gen9'\nwithout = ['split_send']"),
            "split_sends",
        ),
        (
            with_platform("generation = 'gen9'\nworkarounds = ['barier_mode']"),
            "barrier_mode",
        ),
        (
            with_platform("generation = 'gen9'\noverride.timestamp_Hz = 1"),
            "timestamp_hz",
        ),
        (
            with_platform("generation = 'gen9'\nsimulated = 'gt'"),
            "gt1",
        ),
        (with_platform("generaton = 'gen9'"), "generation"),
        (with_rule("parts = ['hws']"), "hsw"),
        (
            with_rule("parts = ['hsw']\ncovered_by = 'nul_source'"),
            "null_source",
        ),
        (
            with_rule("parts = ['hsw']\nbroken_by.beignets = 'z'"),
            "beignet",
        ),
    ] {
        assert_eq!(
            result.err().unwrap().hint,
            format!("did you mean `{nearest}`?")
        );
    }
}
