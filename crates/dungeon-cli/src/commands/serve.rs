//! `dungeon serve`

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use crate::failure::Failure;
use crate::interrupt;
use crate::out::Out;
use crate::report::Report;
use crate::server::Server;

/// Open the practice page: read the problem, play with it, write a solution and run it
#[derive(clap::Args)]
#[command(after_help = "\
The page runs code with your rights, so only this machine can reach it, and only with the token in
the address that is printed. Ctrl-C stops it.

Examples:
  dungeon serve
  dungeon serve homework --port 0 --no-open")]
pub(crate) struct Args {
    /// Where the drafts are kept; it is made at the first save
    #[arg(value_name = "DIR", default_value = "dungeon-practice")]
    folder: PathBuf,

    /// The port; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 8174)]
    port: u16,

    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let name = args.folder.to_string_lossy();
    if args.folder.exists() && !args.folder.is_dir() {
        return Err(Report::new("the drafts need a folder, and this is a file")
            .within(name)
            .into());
    }
    let port = args.port;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        match error.kind() {
            ErrorKind::AddrInUse => {
                Report::new(format!("port {port} is in use, perhaps by another `dungeon serve`"))
            }
            _ => Report::io(&format!("cannot listen on port {port}"), &error),
        }
        .help("choose another with --port P, or any free one with --port 0")
    })?;
    let failed = |error| Report::io("cannot run the server", &error);
    let cancel = interrupt::cancel()?;
    let server = Server::new(listener, &args.folder).map_err(failed)?;

    writeln!(out, "{}", server.address())?;
    out.flush()?;
    Report::new(format!("drafts are kept in {name}; Ctrl-C stops the server")).print_note();
    if !args.no_open && open::that_detached(server.one_time_address()).is_err() {
        Report::new("no browser could be started: open the address above in one").print_note();
    }
    server.run_until(&cancel).map_err(failed)?;
    Ok(())
}
