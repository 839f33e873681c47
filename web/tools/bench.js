// Usage: node bench.js ENGINE RELEASE
// Times the same searches in a native starboard-engine and in the worker's WebAssembly, which is in
// the folder RELEASE. Node runs it with the compiler that Chrome uses.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const RUNS = 3;
const OPENING = "fen K4,P5+,p9+,k10,N11,P12+,p15+,q16,Q17,P18+,p20+,b21,R22,P23+,p26+,r27,B28,P29+,p33+,n34 w";
const SEARCHES = [
  { name: "Starchess", game: "chess", players: 2, position: OPENING },
  { name: "Star Checkers alone", game: "checkers", players: 1, position: "startpos" },
  { name: "Star Checkers for 2", game: "checkers", players: 2, position: "fen 7,9,17,41,42,62,69,71,79,91/29,31,40,60,61,81,92,105,112,119 1" },
  { name: "Star Checkers for 6", game: "checkers", players: 6, position: "startpos moves 7-16 25-27 88-67 117-104 109-107 34-32" },
];

/**
 * @param {string[]} answers
 * @returns {{ millis: number, result: string }} The quickest search, and all that the first one said but its time.
 */
function quickest(answers) {
  const infos = answers.filter((line) => line.startsWith("info"));
  const times = infos.map((line) => Number(/ time (\d+)/.exec(line)?.[1]));
  return { millis: Math.min(...times), result: infos[0].replace(/ time \d+/, "") };
}

const [native, release] = process.argv.slice(2);
// As a data URL it is a module, whatever package its folder is in.
const glue = fs.readFileSync(path.join(release, "engine.js"), "base64");
/** @type {typeof import("../types/engine.js") & { initSync(options: { module: Buffer }): { memory: WebAssembly.Memory } }} */
const { initSync, Engine } = await import(`data:text/javascript;base64,${glue}`);
const { memory } = initSync({ module: fs.readFileSync(path.join(release, "engine_bg.wasm")) });
const worker = new Engine();

for (const { name, game, players, position } of SEARCHES) {
  const lines = [
    `setoption name Game value ${game}`,
    `setoption name Players value ${players}`,
    `position ${position}`,
    ...Array(RUNS).fill("go"),
  ];
  const desktop = quickest(execFileSync(native, { input: lines.join("\n"), encoding: "utf8" }).split("\n"));
  const browser = quickest(lines.flatMap((line) => worker.handle(line)));
  const speed = (desktop.millis / browser.millis).toFixed(2);
  console.log(`${name}: native ${desktop.millis} ms, WebAssembly ${browser.millis} ms, ${speed} of the speed`);
  if (desktop.result !== browser.result) {
    console.error(`error: the searches differ:\n${desktop.result}\n${browser.result}`);
    process.exitCode = 1;
  }
}
console.log(`The worker's memory grew to ${Math.ceil(memory.buffer.byteLength / 2 ** 20)} MB`);
