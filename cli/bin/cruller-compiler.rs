//! The compiler process, which the driver and the `cruller` command start.

fn main() -> std::process::ExitCode {
    cruller_frontend::serve()
}
