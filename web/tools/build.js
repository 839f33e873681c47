// Usage: node build.js COMPILED DIST
// Assembles the site, naming the server in $STARBOARD_SERVER and the site's own address in $STARBOARD_SITE, if set.

import { assemble, readFolder, writeFolder } from "./assemble.js";

const [compiled, dist] = process.argv.slice(2);
writeFolder(dist, assemble(readFolder(compiled), process.env.STARBOARD_SERVER, process.env.STARBOARD_SITE));
