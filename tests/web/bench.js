// What recognition costs in the browser's worker, beside the desktop's program on the same clip.
//
//   node tests/web/bench.js PROGRAM

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { filming, phone, until } from "./phone.js";

const PAGE = "tests/fixtures/pages/printed.png";
const FRAMES = 60;
const ROUNDS = 5;
// A frame of 720p is the only errand as large as this.
const FRAME_BYTES = 1280 * 720 * 3;

const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];

function onDesktop(clip) {
  const lines = execFileSync(process.argv[2], ["scan", "--json", clip], { encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line).ms);
}

function timeErrands(least) {
  window.times = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.length >= least) {
      this.addEventListener("message", ({ data }) => window.times.push(data.milliseconds), { once: true });
    }
    post.call(this, message, transfer);
  };
}

async function inBrowser(tab) {
  const { page } = tab;
  await page.evaluate(() => (window.times = []));
  await tab.tap("Camera");
  await until("the frames are read", () => page.evaluate((count) => window.times.length >= count, FRAMES));
  const times = await page.evaluate(() => window.times);
  await tab.tap("Play");
  return times;
}

const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
const endings = [() => rmSync(folder, { recursive: true })];
try {
  const clip = join(folder, "page.y4m");
  const filter = "scale=620:-2,pad=1280:720:(ow-iw)/2:(oh-ih)/2:gray,rotate=0.03*sin(n*2*PI/60):c=gray,noise=alls=4:allf=t";
  execFileSync("ffmpeg", ["-v", "error", "-loop", "1", "-r", "10", "-i", PAGE, "-frames", `${FRAMES}`, "-vf", filter, "-pix_fmt", "yuv420p", clip]);
  const { open, context } = await phone({ after: (end) => endings.push(end) }, { flags: filming(clip) });
  await context.addInitScript(timeErrands, FRAME_BYTES);
  const tab = await open();
  const [desktop, browser] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    desktop.push(onDesktop(clip));
    browser.push(await inBrowser(tab));
  }
  const measures = { "a first read": (times) => times[0], "a tracked frame": (times) => median(times.slice(1)) };
  for (const [name, measure] of Object.entries(measures)) {
    const [there, here] = [desktop, browser].map((rounds) => median(rounds.map(measure)));
    console.log(`${name}: ${here.toFixed(1)} ms, ${(here / there).toFixed(1)} times the desktop's ${there.toFixed(1)} ms`);
  }
  console.log(`the very first read, in a new worker: ${browser[0][0].toFixed(0)} ms`);
} finally {
  for (const end of endings) await end();
}
