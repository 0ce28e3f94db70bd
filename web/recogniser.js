// The worker that reads frames, with a program of its own.

import { work } from "./errands.js";
import init, { prepare, read } from "./recognition.js";

async function fetched(name) {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error("part of Gridlight could not be fetched: check the connection");
  return new Uint8Array(await response.arrayBuffer());
}

work(async () => {
  const [program, model] = await Promise.all(["recognition_bg.wasm", "digits.onnx"].map(fetched));
  await init({ module_or_path: program });
  prepare(model);
}, read);
