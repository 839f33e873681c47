// The browser's history: an entry for each step that Back can take in the game, all at one address.

/** How many of the game's entries lie behind this one. A reload keeps them. */
let level = Number(history.state?.level ?? 0);
/** How many steps the game is from its home screen. */
let depth = 0;
let hash = location.hash;

/** @returns {string} */
const address = () => location.pathname + location.search + hash;

/** @param {string} wanted */
export function setHash(wanted) {
  hash = wanted;
  history.replaceState({ level }, "", address());
}

/**
 * Entries are made as the player goes in, since browsers skip one that no tap has led to.
 * @param {number} wanted
 */
export function setDepth(wanted) {
  depth = wanted;
  while (level < depth) history.pushState({ level: ++level }, "", address());
}

/**
 * @param {() => void} goBack
 * @param {() => void} followLink
 */
export function onTravel(goBack, followLink) {
  setHash(location.hash);
  addEventListener("popstate", ({ state }) => {
    const before = level;
    level = state?.level ?? level + 1;
    setHash(state ? hash : location.hash);
    if (!state) return followLink();
    if (level >= before) return;
    const form = document.querySelector("dialog[open]");
    if (form instanceof HTMLDialogElement) {
      form.close();
      setDepth(depth);
    } else if (depth > 0) {
      goBack();
    } else {
      // The entries of screens that were closed by a tap lead nowhere.
      history.back();
    }
  });
}
