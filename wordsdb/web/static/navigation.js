// The links to the views lead to where each was left.

import { allOf } from "../../report/static/dom.js";

function updateLinks() {
  for (const link of allOf(HTMLAnchorElement, "nav a")) {
    const isHere = link.pathname === location.pathname;
    link.hash = isHere ? "" : (sessionStorage.getItem(link.pathname) ?? "");
  }
}

addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, location.hash));
addEventListener("pageshow", updateLinks);
