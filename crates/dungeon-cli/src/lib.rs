//! The `dungeon` command. It is a library so that the Python package can install it too, and is of no
//! other use as one.

mod args;
mod commands;
mod failure;
mod frames;
mod input;
mod interrupt;
mod json;
mod judging_flags;
mod new_files;
mod out;
mod progress;
mod report;
mod server;
mod values;
mod whole_file;

use std::ffi::OsString;

use args::Command;
use commands::{
    check, completions, explain, export, generate, grade, judge, man, new, routes, serve, solve,
    walk, worksheet,
};
use failure::{Failure, Outcome};
use out::Out;

/// Runs the command line in `arguments`, which start with the program's name, and gives its exit
/// status. It may end the process itself, as it does for `--help` and on Ctrl-C.
pub fn run(arguments: Vec<OsString>) -> u8 {
    report_file_size_limits();
    let out = Out::new();
    let result = match args::parse(arguments) {
        Command::Solve(args) => solve::run(&args, &out),
        Command::Explain(args) => explain::run(&args, &out),
        Command::Serve(args) => serve::run(&args, &out),
        Command::New(args) => new::run(&args, &out),
        Command::Judge(args) => judge::run(&args, &out),
        Command::Grade(args) => grade::run(&args, &out),
        Command::Export(args) => export::run(&args, &out),
        Command::Walk(args) => walk::run(&args, &out),
        Command::Routes(args) => routes::run(&args, &out),
        Command::Check(args) => check::run(&args, &out),
        Command::Gen(args) => generate::run(&args, &out),
        Command::Worksheet(args) => worksheet::run(&args, &out),
        Command::Completions(args) => completions::run(&args, args::definition(), &out),
        Command::Man(args) => man::run(&args, args::definition(), &out),
    };
    progress::hide();
    // The answers so far go out before an error does.
    let flushed = out.flush().map_err(Failure::from);
    match result.and(flushed) {
        Ok(()) | Err(Failure::ClosedPipe) => match out.outcome() {
            Outcome::Yes => 0,
            Outcome::No => 1,
            Outcome::BadInput => 2,
        },
        Err(Failure::Interrupted) => interrupt::STATUS,
        Err(Failure::Refused(report)) => {
            report.print_error();
            2
        }
    }
}

/// Makes a write past `ulimit -f` an error like any other, where it would kill the process.
fn report_file_size_limits() {
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "the standard library has no signals")]
    // SAFETY: ignoring a signal installs no handler, so no code of ours runs in one.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}
