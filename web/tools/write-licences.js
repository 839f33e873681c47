// Usage: node write-licences.js TARGET FOLDER
// Adds to FOLDER the licences that go with the desktop game as it is built for a Rust target.

import fs from "node:fs";
import path from "node:path";
import { licences } from "./licences.js";

const [target, folder] = process.argv.slice(2);
fs.mkdirSync(folder, { recursive: true });
for (const [name, contents] of licences(target, ["starboard"])) fs.writeFileSync(path.join(folder, name), contents);
