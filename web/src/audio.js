// The table's sounds. The audio device is held only while they keep coming.

const IDLE_MS = 10_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} Set while the device is held. */
let idleTimer;
let isMuted = true;

/**
 * @param {Event} [tap]
 * @returns {AudioContext | undefined}
 */
function rouse(tap) {
  if (isMuted || !("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  // With no sound device this fails, and the game is simply silent.
  if (tap || idleTimer === undefined) context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(rest, IDLE_MS);
  return context;
}

function rest() {
  clearTimeout(idleTimer);
  idleTimer = undefined;
  context?.suspend().catch(() => {});
}

/** Safari starts sound only within a tap, and a phone stops it again after a call. */
export function startSoundOnTap() {
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, rouse, { capture: true });
}

/** @param {boolean} isWanted */
export function setMuted(isWanted) {
  isMuted = isWanted;
  if (isMuted) rest();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} speed
 * @param {number} gain
 */
export function playSound(samples, sampleRate, speed, gain) {
  const context = rouse();
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

/** Plays the sound for a turn that has come, once the game has set it. */
export let playCall = () => {};

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function setCall(samples, sampleRate, gain) {
  // What the game passes is a window on its own memory.
  const copy = samples.slice();
  playCall = () => playSound(copy, sampleRate, 1, gain);
}
