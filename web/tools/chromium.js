// How the tests and the benchmark start Chromium: drawing in software, and asking nothing of the internet.

import { execSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP home.test 127.0.0.1",
  ],
};
