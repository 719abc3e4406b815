// The links to the views lead to where each was left.

function updateLinks() {
  for (const link of document.querySelectorAll("nav a")) {
    link.hash = link.pathname === location.pathname ? "" : (sessionStorage.getItem(link.pathname) ?? "");
  }
}

addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, location.hash));
addEventListener("pageshow", updateLinks);
