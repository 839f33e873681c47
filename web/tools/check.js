// Usage: node check.js DIST [PRIVATE_PATH...]
// Prints the site's sizes. Fails if it is over budget, or holds one of the paths.

import { readFolder } from "./assemble.js";
import { audit } from "./audit.js";

const [dist, ...privatePaths] = process.argv.slice(2);
const { sizes, faults } = audit(readFolder(dist), privatePaths);
console.log(sizes);
for (const fault of faults) console.error(`error: ${fault}`);
process.exitCode = faults.length > 0 ? 1 : 0;
