// Games in the address: #record= and a percent-encoded record.

const PREFIX = "#record=";

/**
 * Takes the record out of the address, so that a reload keeps later moves.
 * @returns {string | undefined}
 */
export function takeRecord() {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  const encoded = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  // This decoder keeps a stray % as text where decodeURIComponent would throw.
  return new URLSearchParams(`record=${encoded.replace(/[+&]/g, encodeURIComponent)}`).get("record") ?? "";
}

/**
 * Puts `record` in the address for the next load to open, which works even with no storage.
 * @param {string} record
 */
export function leaveRecord(record) {
  if (record) history.replaceState(null, "", PREFIX + encodeURIComponent(record));
}
