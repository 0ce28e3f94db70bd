// Turns for the program's background tasks, between the page's frames.

import { runTasks } from "./gridlight.js";

let due = Infinity;
let timer;
let channel;

function run() {
  clearTimeout(timer);
  due = Infinity;
  runTasks();
}

// A message comes sooner than the shortest timer.
function runSoon() {
  channel ??= new MessageChannel();
  channel.port1.onmessage = run;
  channel.port2.postMessage(null);
}

export function schedule(wait) {
  const time = performance.now() + wait;
  if (time >= due) return;
  due = time;
  clearTimeout(timer);
  if (wait === 0) runSoon();
  else timer = setTimeout(run, wait);
}
