import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";

export default defineConfig({
  testDir: "tests",
  // Every frame is drawn in software. The limits only turn a hang into a failure.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 180_000 },
  forbidOnly: true,
  reporter: "list",
  // Half the density is a quarter of the pixels to draw.
  use: { actionTimeout: 180_000, deviceScaleFactor: 0.5, launchOptions },
  projects: [
    { name: "desktop", testMatch: "play.spec.js", use: { viewport: { width: 1024, height: 640 } } },
    { name: "phone", use: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true } },
  ],
});
