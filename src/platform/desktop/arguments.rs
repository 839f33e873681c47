//! The command line.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::Parser;
use starboard_wire::Server;

/// Star Checkers and Starchess on a 3D table.
#[derive(Parser)]
#[command(name = "starboard", version)]
pub(super) struct Arguments {
    /// A game record to open
    pub(super) record: Option<PathBuf>,
    /// Keep saves in DIR instead of the usual place
    #[arg(long, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    /// Share links to the site at URL, instead of codes
    #[arg(
        long,
        value_name = "URL",
        env = "STARBOARD_SITE",
        default_value = "",
        hide_default_value = true
    )]
    pub(super) site: String,
    /// Play rooms, and compare daily results, through the server at URL
    #[arg(long, value_name = "URL")]
    pub(super) server: Option<Server>,
    /// Save the first fully drawn frame as a PNG, and exit
    #[arg(long, value_name = "FILE")]
    pub(super) screenshot: Option<PathBuf>,
    /// The window's size in pixels, such as 1440x900
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub(super) size: Option<UVec2>,
}

pub(super) const SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)))
        .ok_or_else(|| {
            format!(
                "give a width and a height from {} to {}, as in 1440x900",
                SIDES.start(),
                SIDES.end()
            )
        })
}
