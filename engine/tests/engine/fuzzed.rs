//! The fuzzer's seeds, and every input that it has found a fault with.

use std::fs;

#[test]
fn every_kept_input_is_handled() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/kept");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 8);
    for file in files {
        println!("{}", file.display());
        crate::parsers::check(&fs::read(file).unwrap());
    }
}
