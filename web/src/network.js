// Requests to the server, and the room's socket. src/platform/browser/network.rs is the other half.
//
// A hidden page gets no frames, so staying connected and calling the player are done here.

import { playCall } from "./audio.js";
import { answered, heard } from "./game.js";
import { words } from "./language.js";
import { showRoom } from "./links.js";

/** How long an answer may take before the server is given up on. */
const PATIENCE_MS = 8000;
/** How long the room may be silent before it is asked whether it is there. */
const QUIET_MS = 15_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8000;
const PING = JSON.stringify({ type: "ping" });
const TITLE = document.title;

export class Network {
  /** @type {RoomSocket | undefined} */
  #room;

  constructor() {
    // A phone that wakes, or changes network, may hold a socket that died without a word.
    addEventListener("online", () => this.#room?.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#room?.check());
  }

  /** @returns {string} */
  server() {
    const named = document.querySelector("meta[name=starboard-server]")?.getAttribute("content");
    return named === "." ? new URL(named, location.href).href : (named ?? "");
  }

  /**
   * @param {number} id
   * @param {string} url
   * @param {string} [key]
   * @param {string} [body]
   */
  async request(id, url, key, body) {
    const headers = { ...(key && { Authorization: `Bearer ${key}` }), ...(body && { "Content-Type": "application/json" }) };
    const stopper = new AbortController();
    setTimeout(() => stopper.abort(), 2 * PATIENCE_MS);
    try {
      const response = await fetch(url, { method: body ? "POST" : "GET", headers, body, signal: stopper.signal });
      answered(id, response.status, await response.text());
    } catch {
      answered(id, 0, "");
    }
  }

  /**
   * @param {string} url
   * @param {string} room
   * @param {string} hello
   */
  join(url, room, hello) {
    this.#room = new RoomSocket(url, hello);
    showRoom(room);
  }

  /** @param {string} text */
  send(text) {
    this.#room?.send(text);
  }

  leave() {
    if (!this.#room) return;
    this.#room.close();
    this.#room = undefined;
    document.title = TITLE;
    showRoom(undefined);
  }
}

class RoomSocket {
  #url;
  #hello;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} For the next ping, giving up, or trying again. */
  #timer;
  #isAwaitingAnswer = false;
  #openedAt = 0;
  #pause = FIRST_PAUSE_MS;

  /**
   * @param {string} url
   * @param {string} hello
   */
  constructor(url, hello) {
    this.#url = url;
    this.#hello = hello;
    this.#open();
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#awaitAnswer();
  }

  check() {
    if (this.#socket) this.send(PING);
    else this.#open();
  }

  close() {
    clearTimeout(this.#timer);
    this.#isAwaitingAnswer = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #open() {
    this.#openedAt = performance.now();
    this.#awaitAnswer();
    try {
      this.#socket = new WebSocket(this.#url);
    } catch (error) {
      // A secure page may not open a plain socket. The wait for an answer will run out.
      return console.warn(error);
    }
    this.#socket.onopen = () => this.send(this.#hello);
    this.#socket.onclose = () => this.#giveUp();
    this.#socket.onmessage = ({ data }) => {
      this.#isAwaitingAnswer = false;
      this.#after(QUIET_MS, () => this.send(PING));
      heard(`${data}`);
      callPlayer(`${data}`);
    };
  }

  #awaitAnswer() {
    if (!this.#isAwaitingAnswer) this.#after(PATIENCE_MS, () => this.#giveUp());
    this.#isAwaitingAnswer = true;
  }

  #giveUp() {
    this.close();
    heard(undefined);
    this.#pause = performance.now() - this.#openedAt > QUIET_MS ? FIRST_PAUSE_MS : Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    // The chance keeps a restarted server from getting everybody back at once.
    this.#after((this.#pause * (1 + Math.random())) / 2, () => this.#open());
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}

/** @param {string} text A message from the server. The game reports one that makes no sense. */
function callPlayer(text) {
  try {
    /** @type {{ type: string, you: number[], turn: number }} */
    const { type, you, turn } = JSON.parse(text);
    if (type !== "room") return;
    const title = you.includes(turn) ? `${words("your-move")} · ${TITLE}` : TITLE;
    if (document.hidden && title !== TITLE && document.title === TITLE) playCall();
    document.title = title;
  } catch (error) {
    console.warn(error);
  }
}
