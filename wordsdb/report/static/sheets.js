// The buttons that print study sheets. Each names its part of the page in data-prints.

import { around, one } from "./dom.js";

export function startPrintButtons() {
  document.addEventListener("click", ({ target }) => {
    const selector = around(target, "[data-prints]")?.dataset.prints;
    if (!selector) return;
    const part = one(selector);
    part.classList.add("printed");
    addEventListener("afterprint", () => part.classList.remove("printed"), { once: true });
    print();
  });
}
