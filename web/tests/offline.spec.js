// Installing, playing offline, and taking a new release.

import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { assemble, readFolder, writeFolder } from "../tools/assemble.js";
import { audit } from "../tools/audit.js";
import { AGAINST_EASY, DIST, expect, test } from "./support.js";

const releaseOf = (page) => page.locator("script[src]").getAttribute("src").then((src) => src.split("/")[0]);

// The site built again with one file changed.
function publishNextRelease(folder) {
  const release = fs.readdirSync(DIST).find((name) => name.startsWith("release-"));
  const compiled = new Map([...readFolder(`${DIST}/${release}`)].filter(([name]) => /^(game|engine)[._]/.test(name)));
  compiled.set("engine.js", Buffer.concat([compiled.get("engine.js"), Buffer.from("\n")]));
  writeFolder(folder, assemble(compiled));
}

// Resolves once the service worker has looked for a release, and taken it or given up.
function checkForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) {
      await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
  });
}

test("after one visit it installs and plays offline, and takes a new release only whole", async ({ player, page, site }, info) => {
  await player.open(AGAINST_EASY);
  await checkForRelease(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const first = await releaseOf(page);

  site.folder = info.outputPath("next");
  publishNextRelease(site.folder);
  site.broken = /engine_bg\.wasm$/;
  await checkForRelease(page);

  site.isDown = true;
  await player.reload();
  expect(await releaseOf(page)).toBe(first);
  await player.type("4-15");
  await expect(player.status).toContainText(/Blue played .* Your move/);
  const position = await player.position.textContent();

  Object.assign(site, { isDown: false, broken: /nothing/ });
  await checkForRelease(page);
  site.isDown = true;
  const requested = [];
  page.on("request", (request) => requested.push(...(request.url().match(/release-\w+/) ?? [])));
  await player.reload();
  expect(await releaseOf(page)).not.toBe(first);
  expect([...new Set(requested)]).toEqual([await releaseOf(page)]);
  await expect(player.position).toHaveText(position);
});

test("the build refuses a site that is over budget or names this machine", () => {
  const faults = (contents) => audit(new Map([["file", contents]]), ["/home/builder"]).faults;
  expect(faults(randomBytes(5_900_000))).toEqual([]);
  expect(faults(randomBytes(6_100_000))).toEqual(["the site is over its budget of 6.00 MB gzipped"]);
  expect(faults(Buffer.from("at /home/builder/src"))).toEqual(["file holds the path /home/builder"]);
});
