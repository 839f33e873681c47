// Paints one board.

import init, { paint } from "./game.js";

addEventListener("message", (/** @type {MessageEvent<{ program: WebAssembly.Module, order: string }>} */ { data }) => {
  init({ module_or_path: data.program })
    .then(() => paint(data.order))
    .then((pixels) => postMessage(pixels, [pixels.buffer]))
    .catch(reportError);
});
addEventListener("messageerror", () => reportError(new Error("the game could not be handed over")));
