// Keeps a form's state in the address, after the #, so that reload and Back restore it.

const WAIT_MILLISECONDS = 60;
let pending, timer;

function fieldsOf(form) {
  return [...form.elements].filter((field) => field.name && field.type !== "file");
}

function usualValue(field) {
  if (field.options) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0]).value;
  return field.type === "checkbox" ? "on" : "";
}

export function changedFields(form) {
  return fieldsOf(form).filter((field) => (field.type === "checkbox" ? field.checked : field.value !== usualValue(field)));
}

export function addressed() {
  return new URLSearchParams(location.hash.slice(1));
}

export function restore(form) {
  const state = addressed();
  pending = undefined;
  for (const field of fieldsOf(form)) {
    const value = state.get(field.name) ?? usualValue(field);
    if (field.type === "checkbox") field.checked = state.has(field.name);
    else field.value = value;
    // A name that is no longer offered stays, so that the server can say so.
    if (field.options && field.value !== value) field.add(new Option(value, value, false, true));
  }
  // The board's text stays folded away, since the tiles show it.
  for (const field of changedFields(form)) if (field.name !== "board") field.closest("details")?.setAttribute("open", "");
  if (form.matches(".is-restored")) return;
  form.classList.add("is-restored");
  form.querySelector("[autofocus]")?.focus({ preventScroll: true }); // the browser passed it over, as hidden
}

// With `isStep`, Back returns to the state before this one. Other changes wait a moment, since a
// new address keeps the browser busy for as long as a board takes to solve.
export function record(form, isStep) {
  const state = new URLSearchParams(changedFields(form).map((field) => [field.name, field.value]));
  if (isStep) write("replaceState");
  clearTimeout(timer);
  pending = `#${state}`.replaceAll("%2F", "/");
  if (isStep) write("pushState");
  else timer = setTimeout(write, WAIT_MILLISECONDS, "replaceState");
}

function write(method) {
  try {
    if (pending && pending !== (location.hash || "#")) history[method](null, "", pending);
    pending = undefined;
  } catch {
    timer = setTimeout(write, 1000, method); // Safari limits how often an address may change
  }
}
