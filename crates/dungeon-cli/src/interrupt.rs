//! Ctrl-C, and the other polite ways to be told to end.

use std::io;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use dungeon_judge::Cancel;

use crate::progress;
use crate::report::Report;

pub(crate) const STATUS: u8 = 130;

/// How long work that has been cancelled gets to clear up.
const GRACE: Duration = Duration::from_secs(3);

type Action = Box<dyn FnOnce() + Send>;
static ACTION: Mutex<Option<Action>> = Mutex::new(None);

/// On a signal, runs `action` in place of any earlier one, and then ends the process.
pub(crate) fn before_exit(action: impl FnOnce() + Send + 'static) -> io::Result<()> {
    static HANDLER: OnceLock<Result<(), ctrlc::Error>> = OnceLock::new();
    let slot = || ACTION.lock().unwrap_or_else(PoisonError::into_inner);
    *slot() = Some(Box::new(action));
    let handler = move || {
        let action = slot().take();
        if let Some(action) = action {
            action();
        }
        progress::hide();
        std::process::exit(STATUS.into());
    };
    match HANDLER.get_or_init(|| keeping_ignored(|| ctrlc::set_handler(handler))) {
        Ok(()) => Ok(()),
        Err(error) => Err(io::Error::other(error.to_string())),
    }
}

/// Runs `install`, and then ignores again each signal that was ignored before, as after `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library has no signals")]
fn keeping_ignored<T>(install: impl FnOnce() -> T) -> T {
    let is_ignored = |&signal: &libc::c_int| {
        // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    };
    let signals = [libc::SIGHUP, libc::SIGINT, libc::SIGTERM];
    let ignored: Vec<_> = signals.into_iter().filter(is_ignored).collect();
    let installed = install();
    for signal in ignored {
        // SAFETY: ignoring a signal installs no handler, so no code of ours runs in one.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    installed
}

#[cfg(not(unix))]
fn keeping_ignored<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// A switch that a signal throws. The command is then expected to return by itself.
pub(crate) fn cancel() -> Result<Cancel, Report> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    before_exit(move || {
        switch.cancel();
        std::thread::sleep(GRACE);
    })
    .map_err(|error| Report::io("cannot listen for Ctrl-C", &error))?;
    Ok(cancel)
}
