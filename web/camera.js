// The camera. Its frames go to the program, and nowhere else.

import { schedule } from "./tasks.js";

const SIZE = { width: { ideal: 1280 }, height: { ideal: 720 } };
// A camera that is busy, missing or unplugged is looked for this often.
const RETRY_MS = 2000;

export class Camera {
  fault;
  #id;
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  #pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  #isStopped = false;
  #hasFrame = false;
  #list;

  constructor(id) {
    this.#id = id;
    if (navigator.mediaDevices) this.#attempt();
    else this.fault = "Insecure";
  }

  async #attempt() {
    if (this.#isStopped) return;
    try {
      await this.#open();
      this.fault = undefined;
    } catch (error) {
      this.#fail(error.name);
    }
    if (this.#isStopped) this.stop();
  }

  async #open() {
    const which = this.#id ? { deviceId: { exact: this.#id } } : { facingMode: "environment" };
    this.#video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
    const [track] = this.#video.srcObject.getVideoTracks();
    track.onended = () => this.#fail("Ended");
    await this.#video.play();
    this.#watch(this.#video.srcObject);
    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    this.#list = [track.getSettings().deviceId ?? "", ...cameras.flatMap(({ deviceId, label }) => [deviceId, label])];
  }

  #fail(name) {
    this.#release();
    if (this.#id && name === "OverconstrainedError") {
      // The camera that was chosen last is not there.
      this.#id = undefined;
      return this.#attempt();
    }
    this.fault = name;
    // Asking again would put the question back before someone who has just refused.
    if (name !== "NotAllowedError") setTimeout(() => this.#attempt(), RETRY_MS);
    schedule(0);
  }

  #watch(stream) {
    if (this.#video.srcObject !== stream) return;
    this.#video.requestVideoFrameCallback(() => {
      this.#hasFrame = true;
      schedule(0);
      this.#watch(stream);
    });
  }

  #release() {
    this.#video.srcObject?.getTracks().forEach((track) => track.stop());
    this.#video.srcObject = null;
  }

  get width() {
    return this.#pen.canvas.width;
  }

  takeFrame() {
    const { videoWidth: width, videoHeight: height } = this.#video;
    if (!this.#hasFrame || width === 0) return undefined;
    this.#hasFrame = false;
    // Recognition takes it in the next turn.
    schedule(0);
    if (this.width !== width || this.#pen.canvas.height !== height) Object.assign(this.#pen.canvas, { width, height });
    this.#pen.drawImage(this.#video, 0, 0);
    return this.#pen.getImageData(0, 0, width, height).data;
  }

  takeList() {
    const list = this.#list;
    this.#list = undefined;
    return list;
  }

  stop() {
    this.#isStopped = true;
    this.#release();
  }
}
