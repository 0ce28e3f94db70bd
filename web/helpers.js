// The page's workers. `errands.js` is the other end.

import { schedule } from "./tasks.js";

// A worker keeps all the memory that it has ever used, so an idle one does not stay for long.
const IDLE_MS = 20_000;
const NEWS_EVERY_MS = 100;

const idle = new Set();
let program;
let lastNews = 0;

export function employ(module) {
  program = module;
}

class Hired {
  failure;
  script;
  #worker;
  #isBusy = false;
  #result;
  #news;
  #retirement;

  constructor(script) {
    this.script = script;
    this.#worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    this.#worker.postMessage(program);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#hear({ failure: event.message ?? "part of Gridlight could not be fetched: check the connection" });
  }

  #hear({ result, news, failure }) {
    this.#isBusy &&= Boolean(news);
    this.#result = result;
    this.#news = news;
    this.failure ??= failure;
    schedule(0);
  }

  keep() {
    clearTimeout(this.#retirement);
    idle.delete(this);
    return this;
  }

  send(errand) {
    this.#isBusy = true;
    this.#result = undefined;
    this.#worker.postMessage(errand, [errand.buffer]);
  }

  takeResult() {
    const result = this.#result;
    this.#result = undefined;
    return result;
  }

  takeNews() {
    const news = this.#news;
    this.#news = undefined;
    return news;
  }

  dismiss() {
    if (this.#isBusy || this.failure) return this.#worker.terminate();
    idle.add(this);
    this.#retirement = setTimeout(() => idle.delete(this) && this.#worker.terminate(), IDLE_MS);
  }
}

export const hire = (script) => [...idle].find((hired) => hired.script === script)?.keep() ?? new Hired(script);

// This one is called in the worker.
export function relay(share, count) {
  if (performance.now() - lastNews < NEWS_EVERY_MS) return;
  lastNews = performance.now();
  postMessage({ news: Float64Array.of(share, count) });
}
