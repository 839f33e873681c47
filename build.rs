//! Turns the English messages into types, lists the languages, and gives Windows its icon.

#[path = "src/language/outline.rs"]
mod outline;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// Scripts and data files name these messages, and no code does.
const NAMED_ELSEWHERE: [&str; 4] = ["page-", "lesson-", "theme-", "language-name"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let (assets, out) =
        (Path::new("assets"), PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    let (mut languages, mut extras) = (String::new(), String::new());
    // Cargo keeps this output when the checkout moves, so the compiler must look up the `root`.
    let mut embed = |path: &str, root: &str, file: &str| {
        extras += &format!("({path:?}, include_bytes!(concat!(env!({root:?}), {file:?}))),\n");
    };
    for (tag, folder) in entries(&assets.join("languages"))? {
        let source = entries(&folder)?
            .iter()
            .map(|(_, file)| fs::read_to_string(file))
            .collect::<io::Result<Vec<_>>>()?
            .join("\n");
        let name =
            source.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(&tag);
        languages += &format!("({tag:?}, {name:?}),\n");
        fs::write(out.join(format!("{tag}.ftl")), outline::without_comments(&source))?;
        match &*tag {
            "en" => fs::write(
                out.join("messages.rs"),
                messages(&source, &fs::read_to_string(folder.join("platform.ftl"))?),
            )?,
            _ => embed(&format!("languages/{tag}.ftl"), "OUT_DIR", &format!("/{tag}.ftl")),
        }
    }
    for folder in ["puzzles", "fonts/noto"] {
        for (name, _) in entries(&assets.join(folder))? {
            let path = format!("{folder}/{name}");
            embed(&path, "CARGO_MANIFEST_DIR", &format!("/assets/{path}"));
        }
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(out.join("extras.rs"), format!("&[{extras}]"))?;

    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("assets/icon.ico").set("FileDescription", "Starboard").compile()
}

/// What `folder` holds, in the order of the names. Hidden files are the system's.
fn entries(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let named =
        |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry.path());
    let mut entries =
        fs::read_dir(folder)?.map(|entry| entry.map(named)).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}

/// A struct for each message, with a field for each of its arguments. One that is never said is
/// warned of, unless another message or another of the `platforms` may say it.
fn messages(source: &str, platforms: &str) -> String {
    let [outline, platforms] = [source, platforms].map(outline::Outline::of);
    let is_typed = |id: &&str| !NAMED_ELSEWHERE.iter().any(|it| id.starts_with(it));
    let write = |id: &str| {
        let (name, arguments) = (id.replace('-', "_"), outline.arguments(id));
        let fields: String = arguments.iter().map(|it| format!("pub(crate) {it}: Text,")).collect();
        let pairs: String = arguments.iter().map(|it| format!("({it:?}, self.{it}),")).collect();
        let allowance = if outline.is_referred_to(id) || platforms.ids().any(|it| it == id) {
            "#[allow(dead_code)]"
        } else {
            ""
        };
        format!(
            "{allowance} pub(crate) struct {name} {{ {fields} }}\n\
             {allowance} impl {name} {{ pub(crate) fn text(self) -> Text {{ Text::Message({id:?}.into(), vec![{pairs}]) }} }}\n"
        )
    };
    outline.ids().filter(is_typed).map(write).collect()
}
