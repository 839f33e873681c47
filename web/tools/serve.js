// Usage: node serve.js DIST PORT
// Serves the site to this machine alone.

import http from "node:http";
import sirv from "sirv";

const [dist, port] = process.argv.slice(2);
http
  .createServer(sirv(dist, { dev: true }))
  .on("error", (error) => {
    console.error(`error: cannot serve on port ${port} (${error.message}); set PORT to use another`);
    process.exitCode = 1;
  })
  .listen(Number(port), "127.0.0.1", () => console.log(`Starboard is at http://localhost:${port}/`));
