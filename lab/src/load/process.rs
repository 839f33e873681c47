//! A server under test, and what Linux says that it has used.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use crate::failure::Failure;

/// It is killed when this is dropped.
pub struct Process {
    child: Child,
    pub address: String,
}

impl Process {
    pub fn start(mut command: Command, data: &Path) -> Result<Self, Failure> {
        command
            .args(["--listen", "127.0.0.1:0", "--data-dir"])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let child = command
            .spawn()
            .map_err(|error| format!("cannot run {}: {error}", command.get_program().display()))?;
        let mut process = Self { child, address: String::new() };
        let output = process.child.stdout.take().ok_or("the server has no output")?;
        let line = BufReader::new(output).lines().next().ok_or("the server did not start")??;
        process.address = line.split_once("http://").ok_or("the server gave no address")?.1.into();
        Ok(process)
    }

    /// In bytes.
    pub fn memory(&self) -> Result<u64, Failure> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
        Ok(kilobytes.ok_or("its memory is not reported")?.parse::<u64>()? * 1024)
    }

    /// On all its threads, its own and the kernel's for it.
    pub fn processor_time(&self) -> Result<Duration, Failure> {
        const TICK: Duration = Duration::from_millis(10);
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        Ok(TICK * fields.skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
