//! What may be run on a machine where programs cannot be confined.

use std::sync::Once;

use anyhow::{Result, ensure};
use process::confine::{is_turned_off, is_working};

use crate::wording::Message;

/// For work that runs code which the user has not picked out. `what` is the part of the command that asks for it.
pub fn require(what: &'static str) -> Result<()> {
    ensure!(is_turned_off() || is_working(), Message::NeedsSandbox(what));
    Ok(())
}

/// For the user's own file, and the problem that they have chosen.
pub fn note_if_absent() {
    static ONCE: Once = Once::new();
    if !is_turned_off() && !is_working() {
        ONCE.call_once(|| grid_cli::note(Message::NoSandbox));
    }
}
