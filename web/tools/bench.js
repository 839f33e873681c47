// Usage: node bench.js ENGINE RELEASE
// Times the same searches in a native starboard-engine and in the worker's WebAssembly, which is in
// the folder RELEASE and runs in Chromium. It prints the turn with the median ratio.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";
import { launchOptions } from "./chromium.js";

// The two take turns, so that a busy spell of the machine slows both.
const TURNS = 9;
const RUNS_PER_TURN = 2;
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
const server = http.createServer(sirv(release)).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${port}/engine.js`);

/**
 * @param {string[]} lines
 * @returns {Promise<{ answers: string[], bytes: number }>} What the page's engine says, and the size of its memory.
 */
async function askInPage(lines) {
  /** @type {typeof import("../types/engine.js")} */
  const { default: init, Engine } = await import(globalThis.location.href);
  const { memory } = /** @type {{ memory: WebAssembly.Memory }} */ (await init());
  const engine = new Engine();
  return { answers: lines.flatMap((line) => engine.handle(line)), bytes: memory.buffer.byteLength };
}

for (const { name, game, players, position } of SEARCHES) {
  const lines = [
    `setoption name Game value ${game}`,
    `setoption name Players value ${players}`,
    `position ${position}`,
    ...Array(RUNS_PER_TURN).fill("go"),
  ];
  const turns = [];
  while (turns.length < TURNS) {
    const desktop = quickest(execFileSync(native, { input: lines.join("\n"), encoding: "utf8" }).split("\n"));
    const { answers, bytes } = await page.evaluate(askInPage, lines);
    const web = quickest(answers);
    turns.push({ desktop, web, bytes, speed: desktop.millis / web.millis });
  }
  const { desktop, web, bytes, speed } = turns.sort((a, b) => a.speed - b.speed)[Math.floor(TURNS / 2)];
  console.log(`${name}: native ${desktop.millis} ms, WebAssembly ${web.millis} ms in ${Math.ceil(bytes / 2 ** 20)} MB, ${speed.toFixed(2)} of the speed`);
  if (desktop.result !== web.result) {
    console.error(`error: the searches differ:\n${desktop.result}\n${web.result}`);
    process.exitCode = 1;
  }
}
await browser.close();
server.close();
