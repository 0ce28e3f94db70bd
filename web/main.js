// Loads the program behind a progress bar, and starts it.

import { listenForFiles } from "./files.js";
import init, { run } from "./gridlight.js";
import { employ } from "./helpers.js";
import { distrustEmulatedPixels, halt, listenToPage, revealed } from "./page.js";
import { listenToStorage, openStorage } from "./storage.js";

async function compile() {
  const bar = document.querySelector("progress");
  const response = await fetch("gridlight_bg.wasm");
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

// A newer site has been fetched in the background, and takes over as the page opens.
async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

// A private window or a plain HTTP site has no service worker, and only needs its connection.
const optional = (work) => work().catch(() => {});

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return halt("Gridlight needs WebGL 2, which this browser lacks or has turned off. Try an up-to-date browser, with hardware acceleration on.");
  }
  optional(takeUpdate);
  const [program] = await Promise.all([compile(), openStorage(), distrustEmulatedPixels()]);
  await init({ module_or_path: program });
  employ(program);
  listenToPage();
  listenToStorage();
  listenForFiles();
  run();
  await revealed;
  optional(async () => navigator.serviceWorker.register("offline.js"));
}

start().catch((error) => halt(`Gridlight could not be loaded: ${error.message}. Reload to try again.`));
