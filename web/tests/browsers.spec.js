// The main jobs in Firefox and in WebKit, each in a real window, by way of WebDriver.

import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DIST, expect, test } from "./support.js";

const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        prefs: { "webgl.force-enabled": true, "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false },
      },
    }),
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

// WebDriver cannot run a script before the page's own, so a copy of the page carries it.
const PRELUDE = `<script>
  globalThis.starboardChart = {};
  globalThis.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  // MiniBrowser would ask where to save a download, so there the file is read on its way out.
  if (!navigator.userAgent.includes("Firefox")) {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (blob.text().then((text) => (globalThis.saved = text)), createObjectURL(blob));
    HTMLAnchorElement.prototype.click = () => {};
  }
</script>`;

class Visitor {
  constructor(browser) {
    this.browser = browser;
  }

  run(expression) {
    return this.browser.executeScript(`return ${expression}`);
  }

  until(expression) {
    return expect.poll(() => this.run(expression), { message: expression, intervals: [200] });
  }

  hears(words) {
    return this.until("document.getElementById('status').textContent").toMatch(words);
  }

  // A load of its own, even where only the fragment differs.
  async load(url) {
    await this.browser.get("about:blank");
    await this.browser.get(url);
    await this.until("'ready' in document.body.dataset || [document.getElementById('message').textContent, document.visibilityState, faults]").toBe(true);
  }

  async click(...names) {
    for (const name of names) {
      const place = `starboardChart.places?.find(([name]) => name === ${JSON.stringify(name)})`;
      await this.until(`Boolean(${place}) && document.getElementById('table').ariaBusy === 'false'`).toBe(true);
      const [, x, y] = await this.run(place);
      await this.browser.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform();
    }
  }
}

// On a busy machine MiniBrowser has been seen to stall before the first frame. The report names a test that needed its second try.
test.describe.configure({ retries: 1 });

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} starts, moves, replies, resumes, goes back, opens a link, exports and imports`, async ({ site }, info) => {
    const home = info.outputPath("home");
    fs.mkdirSync(home, { recursive: true });
    site.folder = info.outputPath("site");
    fs.cpSync(DIST, site.folder, { recursive: true });
    const page = path.join(site.folder, "index.html");
    fs.writeFileSync(page, fs.readFileSync(page, "utf8").replace("<head>", `<head>${PRELUDE}`));

    const port = await findFreePort();
    const server = spawn("xvfb-run", ["--auto-servernum", "--server-num=140", "--server-args=-screen 0 1024x900x24", driver, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: home, WAYLAND_DISPLAY: undefined },
    });
    try {
      await waitForServer(`http://127.0.0.1:${port}`, 60_000);
      const browser = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities(home)).build();
      await browser.manage().window().setRect({ width: 520, height: 860 });
      const visitor = new Visitor(browser);

      await visitor.load(site.url);
      await visitor.click("Star Checkers", "Start");
      await visitor.hears(/Your move/);
      await visitor.click("hole 4", "hole 15");
      await visitor.hears(/Blue played .* Your move/);
      const position = await visitor.run("document.getElementById('position').textContent");
      await visitor.until("document.getElementById('table').ariaBusy").toBe("false");
      fs.writeFileSync(info.outputPath("table.png"), await browser.takeScreenshot(), "base64");
      expect(await visitor.run("faults")).toEqual([]);

      await visitor.load(site.url);
      await visitor.until("document.getElementById('position').textContent").toBe(position);
      await browser.executeScript("history.back()");
      await visitor.hears(/No game is open/);
      if (await visitor.run("starboardChart.places.some(([name]) => name === 'OK')")) await visitor.click("OK");

      await visitor.click("Games", "Transfer", "Export all saves");
      const downloaded = () => fs.readdirSync(home).filter((file) => file.endsWith(".ron")).map((file) => fs.readFileSync(path.join(home, file), "utf8"));
      const exported = async () => downloaded()[0] ?? (await visitor.run("globalThis.saved")) ?? "";
      await expect.poll(exported).toContain("4-15");
      const file = info.outputPath("saves.ron");
      fs.writeFileSync(file, await exported());

      // Another origin has none of the saves.
      await visitor.load(`${site.foreignUrl}#record=${encodeURIComponent('[Setup "KNBQR/RQBNK"] 12-14')}`);
      await visitor.hears(/White played 12-14/);
      await visitor.click("cell 26", "cell 24");
      await visitor.hears(/Black played 26-24/);
      await visitor.run("document.getElementById('open').showModal()");
      await browser.findElement(By.id("open-file")).sendKeys(file);
      await visitor.hears(/1 new game/);
      expect(await visitor.run("faults")).toEqual([]);
      await browser.quit();
    } finally {
      process.kill(-server.pid);
    }
  });
}
