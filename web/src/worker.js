// The computer player: the engine alone, answering protocol lines.

import init, { Engine } from "./engine.js";

const engine = init().then(() => new Engine());
// A rejected promise does not reach the page, which restarts the worker on an error.
engine.catch(reportError);

addEventListener("message", (/** @type {MessageEvent<{ id: number, lines: string[] }>} */ { data }) => {
  engine
    .then((engine) => postMessage({ id: data.id, lines: data.lines.flatMap((line) => engine.handle(line)) }))
    .catch(reportError);
});
