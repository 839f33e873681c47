// What a site must meet before it is published.

import { gzipSync } from "node:zlib";
import { EXTRAS, PREVIEW } from "./assemble.js";

const BUDGET_BYTES = 6_000_000;

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`.padStart(9);

/**
 * @param {import("./assemble.js").Files} site
 * @param {string[]} privatePaths Folders of this machine, which the site must not name.
 * @returns {{ sizes: string, faults: string[] }}
 */
export function audit(site, privatePaths) {
  const visited = [...site].filter(([name]) => name !== PREVIEW && !name.startsWith("licences/") && !name.startsWith(EXTRAS));
  const files = visited.map(([name, contents]) => ({ name, raw: contents.length, gzipped: gzipSync(contents).length }));
  const sum = (/** @type {"raw" | "gzipped"} */ size) => files.reduce((total, file) => total + file[size], 0);
  const rows = [...files.filter(({ raw }) => raw > 50_000), { name: "a first visit", raw: sum("raw"), gzipped: sum("gzipped") }];
  const sizes = rows.map(({ name, raw, gzipped }) => `${megabytes(raw)}${megabytes(gzipped)} gzipped  ${name}`).join("\n");

  // A folder such as /src would be found in every library's own relative paths.
  const telling = privatePaths.filter((folder) => folder.lastIndexOf("/") > 0);
  const faults = [...site].flatMap(([name, contents]) =>
    telling.filter((folder) => contents.includes(`${folder}/`)).map((folder) => `${name} holds the path ${folder}`),
  );
  if (sum("gzipped") > BUDGET_BYTES) faults.push(`the site is over its budget of ${megabytes(BUDGET_BYTES).trim()} gzipped`);
  return { sizes, faults };
}
