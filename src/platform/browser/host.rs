//! What the page does for the game. `host.js`, `exchange.js` and `archive.js` in `web/src` are
//! the other half.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = starboardHost)]
extern "C" {
    /// The local year, month and day.
    pub(super) fn today() -> Vec<i16>;

    /// The languages that the browser asks for.
    pub(super) fn languages() -> Vec<String>;

    /// Says which language is in force, and which the player has chosen, if any.
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(tag: &str, chosen: &str);

    #[wasm_bindgen(js_name = formatNumber)]
    pub(super) fn format_number(locale: &str, number: f64, decimals: usize) -> Option<String>;

    /// `style` is `day`, `short` or `long`.
    #[wasm_bindgen(js_name = formatDate)]
    pub(super) fn format_date(
        locale: &str,
        year: i16,
        month: i8,
        day: i8,
        style: &str,
    ) -> Option<String>;

    /// The page's own address.
    pub(super) fn site() -> String;

    #[wasm_bindgen(js_name = isHidden)]
    pub(super) fn is_hidden() -> bool;

    #[wasm_bindgen(js_name = prefersStillness)]
    pub(super) fn prefers_stillness() -> bool;

    #[wasm_bindgen(js_name = hasFullScreen)]
    pub(super) fn has_full_screen() -> bool;

    /// Says how many times Back can be pressed before it should leave the site.
    #[wasm_bindgen(js_name = setDepth)]
    pub(super) fn set_depth(depth: u8);

    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(is_wanted: bool);

    /// Runs a frame after this long, in place of any earlier alarm.
    #[wasm_bindgen(js_name = setAlarm)]
    pub(super) fn set_alarm(milliseconds: f64);

    #[wasm_bindgen(js_name = setMuted)]
    pub(super) fn set_muted(is_wanted: bool);

    #[wasm_bindgen(js_name = playSound)]
    pub(super) fn play_sound(samples: &[f32], sample_rate: u32, speed: f32, gain: f32);

    /// Gives the page the sound for a turn that comes while it is hidden, and so has no frames.
    #[wasm_bindgen(js_name = setCall)]
    pub(super) fn set_call(samples: &[f32], sample_rate: u32, gain: f32);

    /// Lists the panels' controls: a key, a kind and the words of each. `is_at_table` says that
    /// the board is what takes the keyboard now.
    #[wasm_bindgen(js_name = showControls)]
    pub(super) fn show_controls(fields: Vec<String>, is_at_table: bool);

    /// Says where the men stand and which moves there are, in words.
    #[wasm_bindgen(js_name = showBoard)]
    pub(super) fn show_board(men: &str, moves: &str);

    /// Says that the game cannot go on: the page's message with this id to the player, and the
    /// cause to the console.
    pub(super) fn crash(id: &str, cause: &str);

    /// Why this browser may erase the saves, `frame` or `safari`, unless the player has been told.
    #[wasm_bindgen(js_name = takeStorageRisk)]
    pub(super) fn take_storage_risk() -> Option<String>;

    /// The file at this path among the site's extras, once it has come. It is empty if it cannot.
    #[wasm_bindgen(js_name = takeExtra)]
    pub(super) fn take_extra(path: &str) -> Option<Vec<u8>>;

    /// The pixels for this order, once the painter's worker has made them.
    #[wasm_bindgen(js_name = takePainting)]
    pub(super) fn take_painting(order: &str) -> Option<Vec<u8>>;

    /// In CSS pixels.
    #[wasm_bindgen(js_name = canvasWidth)]
    pub(super) fn canvas_width() -> u32;

    #[wasm_bindgen(js_name = canvasHeight)]
    pub(super) fn canvas_height() -> u32;

    #[wasm_bindgen(js_name = isContextLost)]
    pub(super) fn is_context_lost() -> bool;

    /// Gives the page the position to show, and the record to recover the game from.
    #[wasm_bindgen(js_name = showGame)]
    pub(super) fn show_game(position: &str, record: &str);

    #[wasm_bindgen(js_name = showStatus)]
    pub(super) fn show_status(status: &str);

    /// Says whether the table has been drawn yet, and whether it has come to rest.
    pub(super) fn settle(is_drawn: bool, is_settled: bool);

    /// Whether a benchmark wants Bevy started with nothing to draw.
    #[wasm_bindgen(js_name = wantsBareScene)]
    pub(super) fn wants_bare_scene() -> bool;

    #[wasm_bindgen(js_name = wantsChart)]
    pub(super) fn wants_chart() -> bool;

    /// Says where things are on the canvas: an x and a y for each name.
    pub(super) fn chart(names: Vec<String>, places: Vec<f32>);

    /// Sends protocol lines to the worker, in place of any earlier request.
    pub(super) fn ask(id: u32, lines: Vec<String>);

    pub(super) fn cancel();

    /// The answer to the request `id`, once; nothing until it has come.
    #[wasm_bindgen(js_name = takeAnswer)]
    pub(super) fn take_answer(id: u32) -> Vec<String>;
}

#[wasm_bindgen(js_namespace = starboardExchange)]
extern "C" {
    pub(super) fn copy(text: &str);

    pub(super) fn paste();

    #[wasm_bindgen(js_name = canShare)]
    pub(super) fn can_share() -> bool;

    pub(super) fn share(text: &str);

    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();

    #[wasm_bindgen(js_name = askText)]
    pub(super) fn ask_text(field: u64, label: &str, text: &str, most_characters: usize);

    #[wasm_bindgen(js_name = prepareText)]
    pub(super) fn prepare_text(field: u64, label: &str, text: &str, most_characters: usize);

    #[wasm_bindgen(js_name = takeText)]
    pub(super) fn take_text(field: u64) -> Option<String>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = starboardHost)]
    pub(super) static HOST: Option<JsValue>;

    /// Fails where the browser blocks storage.
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub(super) fn stored(key: &str) -> Result<Option<String>, JsValue>;
}

/// The saves in IndexedDB.
pub(super) mod archive {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = starboardArchive)]
    extern "C" {
        /// Whether it holds saves that cannot be reached.
        #[wasm_bindgen(js_name = isShut)]
        pub(crate) fn is_shut() -> bool;

        pub(crate) fn keys() -> Vec<String>;

        /// The keys of the saves in local storage.
        #[wasm_bindgen(js_name = localKeys)]
        pub(crate) fn local_keys() -> Vec<String>;

        pub(crate) fn read(key: &str) -> Option<String>;

        /// Stores the texts in the background, and then clears their keys from local storage.
        pub(crate) fn store(keys: Vec<String>, texts: Vec<String>);

        /// The same, with a receipt to follow.
        pub(crate) fn send(keys: Vec<String>, texts: Vec<String>);

        /// Whether what was last sent is stored, once that is known.
        pub(crate) fn receipt() -> Option<bool>;

        pub(crate) fn remove(key: &str);

        #[wasm_bindgen(js_name = askToPersist)]
        pub(crate) fn ask_to_persist();
    }
}
