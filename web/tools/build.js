// Usage: node build.js COMPILED DIST
// Assembles the site.

import { assemble, readFolder, writeFolder } from "./assemble.js";

const [compiled, dist] = process.argv.slice(2);
writeFolder(dist, assemble(readFolder(compiled)));
