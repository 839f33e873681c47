// Browsers keep sound off until a tap, and the game makes its audio context before any.

export function startSoundOnTap() {
  if (!("AudioContext" in window)) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  // Every tap is heeded, since a phone suspends sound again after a call.
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => contexts.forEach(resume), { capture: true });
  }
}

/** @param {AudioContext} context */
function resume(context) {
  // With no sound device this fails, and the game is simply silent.
  if (context.state !== "running") context.resume().catch(() => {});
}
