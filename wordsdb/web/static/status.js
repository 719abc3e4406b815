// Shows the server's answer, or that the page is busy, or what went wrong.

const [state, answer] = ["state", "answer"].map((id) => document.getElementById(id));
const emptyAnswer = [...answer.childNodes];
const QUIET_MILLISECONDS = 350;
const SLOW_MILLISECONDS = 5000;
let timers = [];

function set(kind, text) {
  state.className = `state ${kind}`;
  if (state.textContent !== text) state.textContent = text;
}

function settle(kind, text) {
  timers.splice(0).forEach(clearTimeout);
  answer.removeAttribute("aria-busy");
  document.body.classList.toggle("is-stale", kind === "failed");
  document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  set(kind, text);
}

// Quick work goes by without a flicker.
export function busy(ifSlow = "Still working…") {
  answer.setAttribute("aria-busy", true);
  if (timers.length || state.matches(".failed.held")) return;
  timers = [setTimeout(set, QUIET_MILLISECONDS, "busy", "Working…"), setTimeout(set, SLOW_MILLISECONDS, "busy", ifSlow)];
}

// The server's templates escape all text, and the security policy runs no script in it.
export function showAnswer(html) {
  if (html === undefined) answer.replaceChildren(...emptyAnswer);
  else answer.innerHTML = html;
  settle("spoken", answer.querySelector("[data-headline]")?.textContent.replace(/\s+/g, " ").trim() ?? "");
}

export function say(message) {
  settle(message ? "said" : "spoken", message);
}

export function fail(error, willRetry = false) {
  settle("failed", error.message + (willRetry ? " This page goes on by itself when the file is free." : ""));
  state.classList.toggle("held", willRetry);
  const field = document.querySelector("form").elements.namedItem(error.field ?? "");
  field?.setAttribute("aria-invalid", true);
  field?.closest("details")?.setAttribute("open", "");
}
