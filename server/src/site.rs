//! The built site, read and compressed once.

use std::{collections::HashMap, error::Error, io::Write, path::Path};

use axum::{
    body::Bytes,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};

const PAGE: &str = "index.html";
/// Where the page names its server.
const SERVER_TAG: &str = r#"<meta name="starboard-server" content=""#;

/// Only what is here can be served, so no path can lead out of the folder.
#[derive(Default)]
pub(crate) struct Site(HashMap<String, File>);

struct File {
    plain: Bytes,
    /// `None` if it would be no smaller.
    gzipped: Option<Bytes>,
}

impl Site {
    pub(crate) fn read(folder: &Path) -> Result<Self, String> {
        let site = Self::read_files(folder).and_then(|site| match site.0.contains_key(PAGE) {
            true => Ok(site),
            false => Err(format!("it has no {PAGE}").into()),
        });
        site.map_err(|error| format!("cannot serve the site in {}: {error}", folder.display()))
    }

    fn read_files(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut files = HashMap::new();
        let is_shown = |it: &walkdir::DirEntry| {
            it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in walkdir::WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let Some(entry) = Some(entry?).filter(|it| it.file_type().is_file()) else { continue };
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            let mut plain = std::fs::read(entry.path())?;
            if name == PAGE {
                plain = naming_this_server(str::from_utf8(&plain)?).into();
            }
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&plain)?;
            let gzipped = Some(encoder.finish()?).filter(|it| it.len() < plain.len());
            files.insert(name, File { plain: plain.into(), gzipped: gzipped.map(Into::into) });
        }
        Ok(Self(files))
    }

    pub(crate) fn serve(&self, path: &str, request: &HeaderMap) -> Option<Response> {
        let name = Some(path.strip_prefix('/')?).filter(|name| !name.is_empty()).unwrap_or(PAGE);
        let file = self.0.get(name)?;
        let caching = match name.starts_with("release-") {
            true => "public, max-age=31536000, immutable",
            false => "no-cache",
        };
        let kind = mime_guess::from_path(name).first_raw().unwrap_or("text/plain");
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "Accept-Encoding"),
        ];
        Some(match file.gzipped.clone().filter(|_| takes_gzip(request)) {
            Some(gzipped) => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
            }
            None => (headers, file.plain.clone()).into_response(),
        })
    }
}

/// The address is relative, so that it holds behind any proxy.
fn naming_this_server(page: &str) -> String {
    let parts = page
        .split_once(SERVER_TAG)
        .and_then(|(before, rest)| Some((before, rest.split_once('"')?.1)));
    parts.map_or_else(|| page.into(), |(before, after)| format!("{before}{SERVER_TAG}.\"{after}"))
}

fn takes_gzip(request: &HeaderMap) -> bool {
    let offers = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    let mut weights =
        offers.unwrap_or_default().split(',').filter_map(|it| it.trim().strip_prefix("gzip"));
    weights.any(|weight| weight.rsplit('=').next().and_then(|it| it.parse().ok()) != Some(0.0))
}
