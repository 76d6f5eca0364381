// The links that a player follows.

/** @param {Event} event */
export function linkOf(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  return link instanceof HTMLAnchorElement ? link : undefined;
}

/**
 * The link that a click would open in this tab, if any.
 * @param {MouseEvent} event
 */
export function followedLink(event) {
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const link = linkOf(event);
  if (!link || modified || event.defaultPrevented) return undefined;
  return link.target || link.hasAttribute("download") ? undefined : link;
}

/**
 * Whether a link leads to the page that is showing, and brings no other numbers.
 * @param {URL} url
 */
export function staysOnPage(url) {
  // Hosts have several addresses for one page.
  const pageOf = (/** @type {string} */ path) => path.replace(/(\/index)?\.html$|\/$/, "");
  // Material's search adds `h`, the words to highlight.
  const bringsNumbers =
    url.search !== location.search && [...url.searchParams.keys()].some((name) => name !== "h");
  return pageOf(url.pathname) === pageOf(location.pathname) && !bringsNumbers;
}

/** Under file:// there is no server to turn `guide/` into `guide/index.html`. */
export function openFoldersByIndex() {
  /** @param {Event} event */
  const mend = (event) => {
    const link = linkOf(event);
    if (link?.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  };
  for (const type of ["click", "auxclick", "contextmenu"]) document.addEventListener(type, mend, true);
}
