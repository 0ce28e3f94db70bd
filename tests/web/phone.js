// A phone-sized Chromium on the built site, which it finds in a folder of a plain host on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { chromium } from "playwright-core";

const SITE = "dist/web";
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// However slow the machine.
const PATIENCE_MS = 90_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 360 };

export const filming = (clip) => [
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${clip}`,
];

export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await rest(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`this never happened: ${what}`);
}

// `edits` stand in for a newer site: each changes the text of a file.
async function host() {
  const asked = [];
  const edits = new Map();
  const server = createServer(({ url }, response) => {
    const name = url === FOLDER ? "index.html" : basename(url);
    asked.push(name);
    try {
      assert(url.startsWith(FOLDER));
      const bytes = readFileSync(`${SITE}/${name}`);
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(edits.get(name)?.(bytes.toString()) ?? bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, asked, edits, close };
}

// It is put away when the test ends, which fails if a page threw or turned to another host.
export async function phone(test, { flags = [], ...options } = {}) {
  const site = await host();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: [...FLAGS, ...flags] });
  const context = await browser.newContext({ viewport: UPRIGHT, hasTouch: true, isMobile: true, colorScheme: "dark", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("request", (request) => request.url().includes(site.address.replace(FOLDER, "")) || faults.push(request.url()));
  test.after(async () => {
    await browser.close();
    site.close();
    assert.deepEqual(faults, []);
  });
  const open = async (fragment = "") => new Tab(await context.newPage()).visit(site.address + fragment);
  return { site, context, open };
}

// The app is found by what it tells screen readers, and is worked by touches on the canvas.
class Tab {
  constructor(page) {
    this.page = page;
  }

  async visit(address) {
    await this.page.goto(address);
    return this.loaded();
  }

  async reload() {
    await this.page.reload();
    return this.loaded();
  }

  async loaded() {
    await this.page.waitForSelector("#cover", { state: "hidden" });
    return this;
  }

  items() {
    return this.page.$$eval("#mirror > *", (all) =>
      all.map((item) => ({ text: item.textContent, role: item.ariaDisabled ? "off" : item.role, ...item.getBoundingClientRect().toJSON() })),
    );
  }

  async find(words, role) {
    const matches = (item) => (words instanceof RegExp ? words.test(item.text) : item.text === words);
    return (await this.items()).findLast((item) => matches(item) && (!role || item.role === role));
  }

  says(words) {
    return until(`it says ${words}`, () => this.find(words));
  }

  // A dialog takes some frames to find its place.
  async settled(words, role) {
    let last;
    return until(`there is ${words}`, async () => {
      await rest(250);
      const [before, now] = [last, await this.find(words, role)];
      last = now;
      return before && before.x === now?.x && before.y === now.y && now;
    });
  }

  async tap(label) {
    const { x, y, width, height } = await this.settled(label, "button");
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  // Each finger is a start and an end.
  async drag(...fingers) {
    const STEPS = 6;
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = async (type, touchPoints) => {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    };
    const at = (share) => fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
    await touch("touchStart", at(0));
    for (let step = 1; step <= STEPS; step++) await touch("touchMove", at(step / STEPS));
    await touch("touchEnd", []);
  }

  async choose(label, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(label)]);
    await picker.setFiles(file);
  }

  async download(label) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(label)]);
    return { name: file.suggestedFilename(), mimeType: "application/octet-stream", buffer: readFileSync(await file.path()) };
  }

  // The stored games, the last played first.
  async games() {
    const items = await this.page.evaluate(() => Object.entries(localStorage));
    const saves = items.filter(([key]) => /^gridlight\/games\/\d+\.json$/.test(key)).map(([, text]) => JSON.parse(text));
    return saves.sort((one, other) => other.played_ms - one.played_ms).map(({ game }) => game);
  }

  // How many pixels on the screen are about this colour.
  async count(colour) {
    const input = await this.page.screenshot();
    const pixels = execFileSync("ffmpeg", ["-v", "error", "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"], { input });
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3) count += colour.every((part, channel) => Math.abs(part - pixels[at + channel]) < 30);
    return count;
  }

  // With SHOTS set to a folder, each test leaves its pictures there.
  async shoot(name) {
    if (!process.env.SHOTS) return;
    mkdirSync(process.env.SHOTS, { recursive: true });
    await rest(600);
    await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  }
}
