//! What the program says when it does not get as far as a window.

use std::process::Command;

/// Runs the game with no display, and returns whether it succeeded and all that it printed.
fn run(arguments: &[&str], variables: &[(&str, &str)]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starboard"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .envs(variables.iter().copied());
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(!printed.contains("panicked"), "{printed}");
    (output.status.success(), printed)
}

#[track_caller]
fn assert_fails_with(arguments: &[&str], variables: &[(&str, &str)], message: &str) {
    let (succeeded, printed) = run(arguments, variables);
    assert!(!succeeded && printed.contains(message), "{printed}");
}

#[test]
fn help_and_version_need_no_display() {
    let (succeeded, help) = run(&["--help"], &[]);
    assert!(
        succeeded
            && ["RECORD", "--data-dir", "--screenshot", "--size"]
                .iter()
                .all(|flag| help.contains(flag))
    );
    assert_eq!(
        run(&["--version"], &[]),
        (true, format!("starboard {}\n", env!("CARGO_PKG_VERSION")))
    );
}

#[test]
fn bad_arguments_name_their_cause() {
    assert_fails_with(&["--size", "0x0"], &[], "a width and a height");
    assert_fails_with(&["no-such-record"], &[], "cannot read no-such-record");
    let record = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&record, "1. 4-15\n112-61").unwrap();
    assert_fails_with(&[record.path().to_str().unwrap()], &[], "line 2: move 1, \"112-61\"");
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_or_adapter_is_a_plain_message() {
    assert_fails_with(&[], &[], "no window could be opened");
    assert_fails_with(&[], &[], "(neither WAYLAND_DISPLAY nor WAYLAND_SOCKET nor DISPLAY is set)");
    assert_fails_with(&[], &[("DISPLAY", "nonsense")], "Wayland (XOpenDisplayFailed)");
    assert_fails_with(&[], &[("WAYLAND_DISPLAY", "nonsense")], "Wayland (NoCompositor)");
    assert_fails_with(&[], &[("WGPU_BACKEND", "metal")], "no graphics adapter was found");
}
