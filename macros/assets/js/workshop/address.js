// The workshop's own part of its address.

/** @param {string} name */
export function addressed(name) {
  return new URLSearchParams(location.search).get(name);
}

/** @param {(url: URL) => void} change */
export function readdress(change) {
  const url = new URL(location.href);
  change(url);
  // Browsers limit how often the address may change.
  try {
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  } catch {}
}
