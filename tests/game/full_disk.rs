//! Saves on a real disk that is full: a small tmpfs, where mounting one is allowed.
#![cfg(target_os = "linux")]

use std::{fs, io, path::Path, process::Command};

use tempfile::TempDir;

use crate::driver::{DESKTOP, Driver};

struct SmallDisk(TempDir);

impl SmallDisk {
    fn mount() -> Option<Self> {
        let dir = TempDir::new().unwrap();
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=4m", "tmpfs"]).arg(dir.path());
        if !mount.output().is_ok_and(|output| output.status.success()) {
            eprintln!("Skipped: this user may not mount a tmpfs");
            return None;
        }
        Some(Self(dir))
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn launch(&self, record: Option<&str>) -> Driver {
        Driver::launch(self.path(), record, DESKTOP)
    }

    fn fill(&self) {
        let mut filler = fs::File::create(self.path().join("filler")).unwrap();
        let error = io::copy(&mut io::repeat(1), &mut filler).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.path().join("filler")).unwrap();
    }

    fn has_set_anything_aside(&self) -> bool {
        let mut names = fs::read_dir(self.path()).unwrap().map(|file| file.unwrap().file_name());
        names.any(|name| name.to_string_lossy().starts_with("unreadable"))
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        _ = Command::new("umount").arg(self.path()).status();
    }
}

/// More games than fit in the pages that the file has to spare.
fn many_games() -> String {
    let padding = "x".repeat(200);
    (1..=300).map(|seed| format!("[Event \"{padding}\"][Seed \"{seed}\"] 7-16 *\n\n")).collect()
}

fn export(driver: &mut Driver) -> String {
    driver.press("Export all saves");
    let starboard::Outgoing::SaveFile { text, .. } = driver.sent() else { panic!("no export") };
    text
}

#[test]
fn a_disk_that_fills_loses_nothing_from_the_export_and_saving_resumes() {
    let Some(disk) = SmallDisk::mount() else { return };
    disk.launch(Some("[Seat1 \"Ann\"]")).play("6-19");
    let mut driver = disk.launch(Some("*"));
    driver.play("4-15");
    disk.fill();
    driver.paste(&many_games());
    driver.wait_until("the warning", |driver| driver.shows("No space left"));
    driver.frames(20);
    let exported = export(&mut driver);
    assert!(exported.contains("Ann") && exported.contains("1. 4-15"));
    assert_eq!(exported.matches("1. 7-16").count(), 300);

    disk.free();
    let stored = || {
        let copy = TempDir::new().unwrap();
        fs::copy(disk.path().join("saves.redb"), copy.path().join("saves.redb")).unwrap();
        bevy_pkv::PkvStore::new_in_dir_with_filename(copy.path(), "saves.redb")
            .get::<String>("game.302")
            .is_ok()
    };
    driver.wait_until("saving, with no further move", |driver| {
        driver.frames(10);
        stored()
    });
    drop(driver);
    let mut driver = disk.launch(None);
    assert!(!driver.shows("could not") && !disk.has_set_anything_aside());
}

#[test]
fn a_full_disk_at_launch_leaves_sound_saves_where_they_are() {
    let Some(disk) = SmallDisk::mount() else { return };
    disk.launch(Some("*")).play("4-15");
    // As on a disk that copies on write, every page that is written anew needs room.
    let mut punch = Command::new("fallocate");
    assert!(
        punch.arg("--dig-holes").arg(disk.path().join("saves.redb")).status().unwrap().success()
    );
    disk.fill();
    let mut driver = disk.launch(None);
    assert!(!disk.has_set_anything_aside());
    assert_eq!(driver.moves(), ["4-15"]);
    disk.free();
    driver.play("112-103");
    drop(driver);
    assert_eq!(disk.launch(None).moves(), ["4-15", "112-103"]);
}

#[test]
fn a_first_launch_on_a_full_disk_saves_once_there_is_room() {
    let Some(disk) = SmallDisk::mount() else { return };
    disk.fill();
    let mut driver = disk.launch(Some("*"));
    driver.play("4-15");
    driver.assert_shows("No space left");
    driver.press("OK");
    disk.free();
    driver.play("112-103");
    drop(driver);
    assert_eq!(disk.launch(None).moves(), ["4-15", "112-103"]);
    assert!(!disk.has_set_anything_aside());
}
