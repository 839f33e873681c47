// Browsers keep sound off until a tap, and the game tries to start its audio context before any.

export function startSoundOnTap() {
  if (!("AudioContext" in window)) return;
  /** @type {Set<AudioContext>} */
  const contexts = new Set();
  // That first try is how the context is found: the game's bindings took the constructor on import.
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    contexts.add(this);
    // With no sound device this fails, and the game is simply silent.
    return resume.call(this).catch(() => {});
  };
  const resumeAll = () => contexts.forEach((context) => context.state === "running" || context.resume());
  // Every tap is heeded, since a phone suspends sound again after a call.
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, resumeAll, { capture: true });
}
