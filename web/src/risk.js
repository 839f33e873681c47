// Where a browser deletes a site's saves of its own accord.

/** Set in local storage once the player has been told. */
const WARNED = "starboard.warned";

/** @returns {boolean} */
function isInForeignFrame() {
  // A frame of the page's own origin is the only kind that may see its element.
  return window !== top && frameElement === null;
}

/** @returns {boolean} Every browser on an iPhone or iPad is Safari inside. */
function isSafariTab() {
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
}

/** @returns {"frame" | "safari" | undefined} */
function risk() {
  if (isInForeignFrame()) return "frame";
  return isSafariTab() ? "safari" : undefined;
}

/** @returns {string | undefined} What the player should be told of, if they have not been. */
export function takeStorageRisk() {
  const kind = risk();
  try {
    if (!kind || WARNED in localStorage) return undefined;
    localStorage.setItem(WARNED, "");
    return kind;
  } catch {
    // Storage that is blocked or full has had a warning of its own.
    return undefined;
  }
}
