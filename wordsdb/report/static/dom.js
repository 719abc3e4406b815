// Finds and makes elements. A script that its template does not fit fails at once, and says why.

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} root
 */
export function oneOf(kind, selector, root = document) {
  const found = root.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`There is no ${kind.name} at ${selector}.`);
}

/**
 * @template {Element} Kind
 * @param {new () => Kind} kind
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {Kind[]}
 */
export function allOf(kind, selector, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((found) =>
    found instanceof kind ? found : [],
  );
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function one(selector, root = document) {
  return oneOf(HTMLElement, selector, root);
}

/**
 * The nearest match of `selector`, from an event's target outwards.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Text from the data only ever enters the page through `append`, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // The page's security policy allows a style to be set only in this way.
    if (name === "style") made.style.cssText = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}
