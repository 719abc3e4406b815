// Shows the server's answer, or that the page is busy, or what went wrong.

import { one } from "../../report/static/dom.js";
import { form, isField } from "./forms.js";
import { Failure, post } from "./request.js";

export const FIRST_COMPILE =
  "Still working. A new install compiles its solver first, which can take a minute.";
const QUIET_MILLISECONDS = 350;
const SLOW_MILLISECONDS = 5000;

const state = one("#state");
const answer = one("#answer");
const emptyAnswer = [...answer.childNodes];
/** @type {number[]} */
let timers = [];

/** @typedef {"busy" | "failed" | "said" | "spoken"} Kind Only screen readers get what is spoken. */

/**
 * @param {Kind} kind
 * @param {string} text
 */
function set(kind, text) {
  state.className = `state ${kind}`;
  if (state.textContent !== text) state.textContent = text;
}

/**
 * @param {Kind} kind
 * @param {string} text
 */
function settle(kind, text) {
  for (const timer of timers) clearTimeout(timer);
  timers = [];
  answer.removeAttribute("aria-busy");
  document.body.classList.toggle("is-stale", kind === "failed");
  document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  set(kind, text);
}

/** Quick work goes by without a flicker. */
export function busy(ifSlow = "Still working…") {
  answer.setAttribute("aria-busy", "true");
  if (timers.length || state.matches(".failed.held")) return;
  timers = [
    setTimeout(() => set("busy", "Working…"), QUIET_MILLISECONDS),
    setTimeout(() => set("busy", ifSlow), SLOW_MILLISECONDS),
  ];
}

/**
 * The server's templates escape all text, and the security policy runs no script in it.
 * @param {string} [html] None restores what the view began with.
 */
export function showAnswer(html) {
  if (html === undefined) answer.replaceChildren(...emptyAnswer);
  else answer.innerHTML = html;
  const headline = answer.querySelector("[data-headline]")?.textContent ?? "";
  settle("spoken", headline.replace(/\s+/g, " ").trim());
}

/** @param {string} message */
export function say(message) {
  settle(message ? "said" : "spoken", message);
}

/** @param {unknown} thrown */
export function fail(thrown, { willRetry = false } = {}) {
  const failure = Failure.from(thrown);
  const whatNext = willRetry ? " This page goes on by itself when the file is free." : "";
  settle("failed", failure.message + whatNext);
  state.classList.toggle("held", willRetry);
  const atFault = form.elements.namedItem(failure.field ?? "");
  if (!isField(atFault)) return;
  atFault.setAttribute("aria-invalid", "true");
  atFault.closest("details")?.setAttribute("open", "");
}

/**
 * Asks the server to store something, and says how that went.
 * @param {string} route
 * @param {BodyInit} body
 */
export async function store(route, body) {
  busy();
  try {
    /** @type {{ message: string }} */
    const stored = await post(route, body);
    say(stored.message);
  } catch (error) {
    fail(error);
  }
}
