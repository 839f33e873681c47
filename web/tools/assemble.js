// Puts the site together from web/src and the compiled WebAssembly.

import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const SOURCE = path.join(import.meta.dirname, "../src");
const PROJECT = path.join(import.meta.dirname, "../..");
/** These keep their addresses from one release to the next. */
const ENTRY_FILES = ["index.html", "manifest.webmanifest", "service-worker.js"];

/** What a chat shows for a link. No visitor fetches it. */
export const PREVIEW = "preview.jpg";

/** The folder of what is fetched only when it is wanted. */
export const EXTRAS = "extras/";

/** @typedef {Map<string, Buffer>} Files Contents by path. */

/**
 * @param {string} folder
 * @returns {Files}
 */
export function readFolder(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

/** @returns {Files} By their paths in assets. */
function readExtras() {
  const assets = [...readFolder(path.join(PROJECT, "assets"))].filter(([name]) => /^(puzzles\/|fonts\/noto\/.*f$)/.test(name));
  const languages = [...readLanguages()].filter(([tag]) => tag !== "en");
  return new Map([...assets, ...languages.map(([tag, source]) => /** @type {const} */ ([`languages/${tag}.ftl`, Buffer.from(source)]))]);
}

/** @returns {Map<string, string>} All the messages of each language, by its tag. */
export function readLanguages() {
  const folder = path.join(PROJECT, "assets/languages");
  const tags = fs.readdirSync(folder).filter((tag) => !tag.startsWith("."));
  const read = (/** @type {string} */ tag) => [...readFolder(path.join(folder, tag))].filter(([name]) => name.endsWith(".ftl"));
  return new Map(tags.sort().map((tag) => [tag, read(tag).map(([, contents]) => contents).join("\n")]));
}

/** @returns {Record<string, Record<string, string>>} By language, what the page says before it has any other file. */
function pageWords() {
  const words = (/** @type {string} */ source) => Object.fromEntries([...source.matchAll(/^page-(\S+) = (.*)$/gm)].map(([, id, text]) => [id, text]));
  return Object.fromEntries([...readLanguages()].map(([tag, source]) => [tag, words(source)]));
}

/**
 * Replaces `folder` with `files`.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

/**
 * @param {Files} compiled What wasm-bindgen wrote for the game and the engine.
 * @param {string} [server] The address of a server for the site to name.
 * @param {string} [address] Where the site will be. Most chats find its picture only with this.
 * @returns {Files} The site. All but its entry files are in a folder named for their contents.
 */
export function assemble(compiled, server = "", address = "") {
  const files = new Map([...readFolder(SOURCE), ...compiled, ["icon.svg", fs.readFileSync(path.join(PROJECT, "assets/icon.svg"))]]);
  files.set("idb-keyval.js", fs.readFileSync(new URL(import.meta.resolve("idb-keyval"))));
  const text = (/** @type {string} */ name) => `${files.get(name)}`;
  for (const value of [192, 512]) {
    // Phones cut their own corners.
    const square = text("icon.svg").replace(/ rx="\d+"/, "");
    files.set(`icon-${value}.png`, new Resvg(square, { fitTo: { mode: "width", value } }).render().asPng());
  }

  const hash = createHash("sha256").update(server + address);
  const extras = readExtras();
  for (const [name, contents] of [...files, ...extras, ...readLanguages()]) hash.update(name).update(contents);
  const release = `release-${hash.digest("hex").slice(0, 12)}`;

  const own = [...files].filter(([name]) => ![...ENTRY_FILES, "style.css"].includes(name));
  /** @type {Files} */
  const site = new Map(own.map(([name, contents]) => [`${release}/${name}`, contents]));
  /** @type {Record<string, string>} */
  const values = {
    RELEASE: release,
    FILES: [...site.keys(), "manifest.webmanifest"].join(" "),
    GAME_BYTES: `${files.get("game_bg.wasm")?.length}`,
    SERVER: server && new URL(server).href,
    SITE: address && new URL(".", address.replace(/(?<!\/|\.html)$/, "/")).href,
    LANGUAGES: JSON.stringify(pageWords()).replaceAll("<", "\\u003c"),
    NO_SCRIPT: pageWords().en["no-script"],
    STYLE: text("style.css"),
    ICON: text("icon.svg"),
  };
  for (const name of ENTRY_FILES) {
    site.set(name, Buffer.from(text(name).replace(/%([A-Z_]+)%/g, (_, key) => values[key])));
  }
  for (const [name, contents] of extras) site.set(EXTRAS + name, contents);
  return site.set(PREVIEW, fs.readFileSync(path.join(PROJECT, "assets", PREVIEW)));
}
