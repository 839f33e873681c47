//! Living with libraries that report trouble by panicking.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
    static EXPECTING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `attempt`, and turns a panic in it into its message, without printing a report.
pub(super) fn contain<T>(attempt: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTING.get() {
                report(info);
            }
        }));
    });
    let was_expecting = EXPECTING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    EXPECTING.set(was_expecting);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned()
    })
}
