// Games, daily results and rooms in the address. The game reads them; the page only passes them on.

import { setHash } from "./history.js";

/**
 * Takes a link out of the address, so that a reload keeps later moves.
 * @returns {string | undefined}
 */
export function takeLink() {
  const { hash } = location;
  if (!/^#(record|game|daily|room)=/.test(hash)) return undefined;
  setHash("");
  return hash;
}

/**
 * Puts `record` in the address for the next load to open, which works even with no storage.
 * @param {string} record
 */
export function leaveRecord(record) {
  if (record) setHash(`#record=${encodeURIComponent(record)}`);
}

/**
 * Keeps the room that the tab is in, if any, in the address, so that a reload comes back to it.
 * @param {string | undefined} room
 */
export function showRoom(room) {
  setHash(room ? `#room=${room}` : "");
}
