//! Gives the Windows program its icon and its name.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("assets/icon.ico").set("FileDescription", "Starboard").compile()
}
