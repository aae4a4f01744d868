//! The program cache. A compiler that has no time shows whether a build came from it.

use super::*;
use cruller_client::FailureKind;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

fn cached_in(folder: &Path) -> Client {
    Client {
        cache: Some(folder.join("cache")),
        ..client()
    }
}

fn numbered(number: usize) -> Request {
    request(
        Input::source(format!("kernel void k(global int *p) {{ *p = {number}; }}")),
        "",
        Goal::Executable,
    )
}

fn is_cached(client: &Client, request: &Request) -> bool {
    let mut hurried = client.clone();
    hurried.budget.time = Duration::ZERO;
    hurried
        .build(request)
        .inspect_err(|failure| assert_eq!(failure.kind, FailureKind::TimedOut))
        .is_ok()
}

fn entries(client: &Client) -> Vec<PathBuf> {
    let files = fs::read_dir(client.cache.as_ref().unwrap())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files.filter(|path| !path.ends_with("tally")).collect()
}

#[test]
fn the_key_is_the_source_the_options_the_platform_and_the_compiler() {
    let folder = tempfile::tempdir().unwrap();
    let client = cached_in(folder.path());
    let first = request(
        Input::source("#warning kept\nkernel void k() {}"),
        "",
        Goal::Executable,
    );
    let output = client.build(&first).unwrap();
    assert!(
        is_cached(&client, &first)
            && output.log.contains("kept")
            && client.build(&first).unwrap() == output
    );
    assert!(!is_cached(&client, &numbered(1)));
    assert!(!is_cached(
        &client,
        &Request {
            options: "-DX".into(),
            ..first.clone()
        }
    ));
    assert!(!is_cached(
        &client,
        &Request {
            target: target("kbl"),
            ..first.clone()
        }
    ));
    assert!(!is_cached(
        &Client {
            compiler: "/bin/cat".into(),
            ..client
        },
        &first
    ));
}

#[test]
fn an_included_file_that_changes_or_is_hidden_misses() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first one", "second #2"].map(|name| folder.path().join(name));
    [&first, &second]
        .into_iter()
        .for_each(|folder| fs::create_dir(folder).unwrap());
    let options = format!("-I '{}' -I '{}'", first.display(), second.display());
    let source = Input::source("#include \"outer.h\"\nkernel void k(global int *p) { *p = N; }");
    let client = cached_in(folder.path());
    let request = request(source, &options, Goal::Executable);
    fs::write(second.join("outer.h"), "#include <n.h>").unwrap();
    let mut last = Vec::new();
    for (folder, value) in [(&second, 1), (&second, 2), (&first, 3)] {
        fs::write(folder.join("n.h"), format!("#define N {value}")).unwrap();
        assert!(!is_cached(&client, &request));
        let bytes = client.build(&request).unwrap().bytes;
        assert!(is_cached(&client, &request) && bytes != last);
        last = bytes;
    }
}

#[test]
fn a_damaged_entry_or_an_unwritable_folder_costs_a_rebuild() {
    let folder = tempfile::tempdir().unwrap();
    let client = cached_in(folder.path());
    let output = client.build(&numbered(1)).unwrap();
    let [entry] = &entries(&client)[..] else {
        panic!("one entry")
    };
    let mut altered = fs::read(entry).unwrap();
    altered[200] ^= 1;
    for damaged in [&altered[..], &altered[..100], &[]] {
        fs::write(entry, damaged).unwrap();
        assert!(!is_cached(&client, &numbered(1)));
        assert!(client.build(&numbered(1)).unwrap() == output && is_cached(&client, &numbered(1)));
    }
    // Under a file, where not even root can make a folder.
    assert!(cached_in(entry).build(&numbered(1)).unwrap() == output);
}

#[test]
fn the_entry_used_longest_ago_makes_room() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = cached_in(folder.path());
    client.build(&numbered(100)).unwrap();
    client.cache_bytes = fs::metadata(&entries(&client)[0]).unwrap().len() * 5 / 2;
    for number in [101, 100, 102] {
        // File times move in ticks of some milliseconds.
        std::thread::sleep(Duration::from_millis(30));
        client.build(&numbered(number)).unwrap();
    }
    assert_eq!(
        [100, 101, 102].map(|number| is_cached(&client, &numbered(number))),
        [true, false, true]
    );
}

#[test]
fn the_size_stays_bounded_even_if_the_tally_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let client = Client {
        cache_bytes: 10_000,
        ..cached_in(folder.path())
    };
    for number in 0..24 {
        if number > 12 {
            fs::remove_file(folder.path().join("cache/tally")).unwrap();
        }
        client.build(&numbered(number)).unwrap();
        let size: u64 = entries(&client)
            .iter()
            .map(|entry| fs::metadata(entry).unwrap().len())
            .sum();
        assert!(
            size <= client.cache_bytes && is_cached(&client, &numbered(number)),
            "{size} after {number}"
        );
    }
    assert!(!is_cached(&client, &numbered(0)));
}

#[test]
fn writers_that_race_all_get_whole_programs() {
    let folder = tempfile::tempdir().unwrap();
    let client = Client {
        cache_bytes: 3000,
        ..cached_in(folder.path())
    };
    let expected = [0, 1, 2].map(|number| {
        (
            numbered(number),
            super::client().build(&numbered(number)).unwrap(),
        )
    });
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                expected.iter().for_each(|(request, output)| {
                    assert!(client.build(request).unwrap() == *output)
                })
            });
        }
    });
}
