//! `printf`, from the kernel to the standard output. The driver's own tests cover the conversions.

use cruller_platforms::Platform;
use cruller_utests::{Gpu, artefacts, for_each_platform, in_child};

/// Hands `check` what the kernel `k` printed, on each platform that `wanted` accepts.
fn printed(wanted: fn(&Platform) -> bool, run: impl Fn(&Gpu), check: impl Fn(&str)) {
    for_each_platform(wanted, |platform| {
        let finished = in_child(
            |program| artefacts().on_sim(platform.name, program),
            || run(&Gpu::open(platform)),
        );
        finished.inspect(|finished| check(&finished.stdout));
    });
}

#[test]
fn every_kind_of_argument_prints() {
    let source = r#"kernel void k(int n) {
        printf("%2.2v4hlf\n", (float4)(1, 2, 3, n));
        printf("%#v4hhx\n", (uchar4)(0xFA, 0xFB, 0xFC, 0xF9 + n));
        printf("%-4d|%+.1e|%c|%5s|%lu|%v3hd|%v2lg|%%\n", n, n * 1e10f, 'a' + n, "one", (ulong)n << 40,
               (short3)(-n, 0, n), (double2)(0.1, n));
        printf("%s\n", n > 3 ? "more" : "less");
        printf("plain\n");
    }"#;
    let wanted = "1.00,2.00,3.00,4.00\n0xfa,0xfb,0xfc,0xfd\n\
                  4   |+4.0e+10|e|  one|4398046511104|-4,0,4|0.1,4|%\nmore\nplain\n";
    printed(
        |_| true,
        |gpu| gpu.kernel(source, "k").run([1], &[&4i32]),
        |text| assert_eq!(text, wanted),
    );
}

#[test]
fn strings_may_come_from_tables() {
    let source = r#"constant char *constant names[] = {"zero", "one", "", "three"};
        constant char rows[][4] = {"ab", "cde", "", "f"};
        kernel void k(int n) {
            for (int i = 0; i < n; i++) printf("%s %.2s %s\n", names[i], rows[i], "0123" + i);
        }"#;
    printed(
        |platform| ["ivb", "hsw", "skl"].contains(&platform.name),
        |gpu| gpu.kernel(source, "k").run([1], &[&4i32]),
        |text| assert_eq!(text, "zero ab 0123\none cd 123\n  23\nthree f 3\n"),
    );
}

#[test]
fn a_full_buffer_keeps_whole_records_and_refuses_the_rest() {
    const ITEMS: usize = 40_000;
    let source = r#"kernel void k(global int *status) {
        status[get_global_id(0)] = printf("%v16ld\n", (long16)get_global_id(0));
    }"#;
    let run = |gpu: &Gpu| {
        let status = gpu.buffer(&[1i32; ITEMS]);
        gpu.kernel(source, "k").run([ITEMS], &[&status]);
        let status = status.read();
        assert!(status.iter().all(|status| matches!(status, 0 | -1)));
        println!("{}", status.iter().filter(|&&status| status == 0).count());
    };
    printed(
        |platform| ["hsw", "skl"].contains(&platform.name),
        run,
        |text| {
            let mut lines: Vec<_> = text.lines().collect();
            let accepted: usize = lines.pop().unwrap().parse().unwrap();
            // A record has a size, a format, a tag and the vector.
            assert_eq!(
                (accepted, lines.len()),
                (((4 << 20) - 4) / (12 + 128), accepted)
            );
            assert!(
                lines
                    .iter()
                    .all(|line| *line == [line.split(',').next().unwrap(); 16].join(","))
            );
        },
    );
}

#[test]
fn a_format_that_does_not_fit_is_refused_or_shown() {
    let run = |gpu: &Gpu| {
        for call in [
            r#""%n", p"#,
            r#""%s", 1"#,
            r#""%s", p"#,
            r#""%d%s""#,
            r#""%v4d", 1"#,
        ] {
            let source = format!("kernel void k(global int *p) {{ printf({call}); }}");
            match gpu.try_program(&source, "") {
                Ok(program) => program.kernel("k").run([1], &[&gpu.buffer(&[7i32])]),
                Err(failure) => assert!(failure.log.contains("printf"), "{}", failure.log),
            }
        }
    };
    printed(
        |platform| platform.name == "skl",
        run,
        |text| {
            assert!(
                text.chars().all(|letter| "%nsdv4".contains(letter)),
                "{text}"
            );
        },
    );
}
