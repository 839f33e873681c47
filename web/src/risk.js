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

/** @returns {string | undefined} */
function warning() {
  if (isInForeignFrame()) {
    return "Starboard is running inside another site’s page, where some browsers erase its saves when they close. Export your saves to keep them";
  }
  if (isSafariTab()) {
    return "This browser erases a site’s saves after seven days without a visit. To keep yours, export them, install Starboard with Add to Home Screen or Add to Dock, and import them there";
  }
  return undefined;
}

/** @returns {string | undefined} What the player should be told, if they have not been. */
export function takeStorageWarning() {
  const text = warning();
  try {
    if (!text || WARNED in localStorage) return undefined;
    localStorage.setItem(WARNED, "");
    return text;
  } catch {
    // Storage that is blocked or full has had a warning of its own.
    return undefined;
  }
}
