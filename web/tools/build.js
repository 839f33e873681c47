// Usage: node build.js COMPILED DIST [PRIVATE_PATH...]
// Assembles the site. Given paths that it must not hold, it also checks those and the budget.

import { assemble, readFolder, writeFolder } from "./assemble.js";
import { audit } from "./audit.js";
import { licences } from "./licences.js";

const [compiled, dist, ...privatePaths] = process.argv.slice(2);
const site = assemble(readFolder(compiled));
for (const [name, contents] of licences("wasm32-unknown-unknown", ["starboard", "starboard-worker"])) {
  site.set(`licences/${name}`, contents);
}
writeFolder(dist, site);

if (privatePaths.length > 0) {
  const { sizes, faults } = audit(site, privatePaths);
  console.log(sizes);
  for (const fault of faults) console.error(`error: ${fault}`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
