//! Ctrl-C, and the other polite ways to be told to end.

use std::io;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use dungeon_judge::Cancel;

use crate::progress;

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
        action.into_iter().for_each(|action| action());
        progress::hide();
        std::process::exit(STATUS.into());
    };
    match HANDLER.get_or_init(|| ctrlc::set_handler(handler)) {
        Ok(()) => Ok(()),
        Err(error) => Err(io::Error::other(error.to_string())),
    }
}

/// A switch that a signal throws. The command is then expected to return by itself.
pub(crate) fn cancel() -> io::Result<Cancel> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    before_exit(move || {
        switch.cancel();
        std::thread::sleep(GRACE);
    })?;
    Ok(cancel)
}
