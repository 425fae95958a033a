// Sound, made a little ahead of time and queued end to end. Unlike an audio worklet, this needs no
// second copy of the console, and works over plain HTTP.

/** @import { Tab } from "./framecade.js" */

/** Some devices would ask for four times as many samples. */
const RATE = 48_000;
/** In seconds. The lead grows when the queue runs dry, and creeps back while it does not. */
const LEAST_LEAD = 0.045;
const MOST_LEAD = 0.15;
const LEAD_STEP = 0.015;
const LEAD_CREEP = 0.00005;
/** Sound that is due any sooner may miss its start, and then overlap what follows. */
const WARNING = 0.01;

export class Speaker {
  #tab;
  /** @type {AudioContext | undefined} */
  #context;
  #lead = LEAST_LEAD;
  /**
   * The sample at which the queue ends, unless nothing is playing.
   * @type {number | undefined}
   */
  #end;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /** To be called at every press, since a browser does not count them all as leave to play. */
  wake() {
    if (!this.#context && typeof AudioContext === "function") {
      this.#context = new AudioContext({ sampleRate: RATE });
    }
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  feed() {
    const context = this.#context;
    if (context?.state !== "running" || this.#tab.is_silent()) {
      if (!this.#tab.is_silent()) this.#tab.forget_effects();
      this.#end = undefined;
      return;
    }
    const { currentTime: now, sampleRate: rate } = context;
    const hasRunDry = this.#end !== undefined && this.#end < now * rate;
    const lead = this.#lead + (hasRunDry ? LEAD_STEP : -LEAD_CREEP);
    this.#lead = Math.min(Math.max(lead, LEAST_LEAD), MOST_LEAD);
    const start = (hasRunDry ? undefined : this.#end) ?? Math.ceil((now + WARNING) * rate);
    const count = Math.ceil((now + this.#lead) * rate) - start;
    if (count > 0) {
      play(context, this.#tab.samples(rate, count), start / rate);
      this.#end = start + count;
    }
  }
}

/**
 * @param {AudioContext} context
 * @param {Float32Array} samples The left side, and then the right.
 * @param {number} when
 */
function play(context, samples, when) {
  const length = samples.length / 2;
  const buffer = context.createBuffer(2, length, context.sampleRate);
  buffer.getChannelData(0).set(samples.subarray(0, length));
  buffer.getChannelData(1).set(samples.subarray(length));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(when);
}
