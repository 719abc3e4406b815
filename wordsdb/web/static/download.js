// Saves text from the server as a file.

import { element } from "../../report/static/dom.js";

/** @typedef {{ name: string, text: string }} SentFile */

/** @param {SentFile} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
