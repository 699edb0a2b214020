// A page inside an <iframe> of someone else's: the address is a link, with "?embed=LANGUAGE".
// It shows one figure, and leaves the reader's saved work and the host page's history alone.

/** The language that the snippet asks for, or null in the ordinary page. */
export const framed = new URLSearchParams(location.search).get("embed");
