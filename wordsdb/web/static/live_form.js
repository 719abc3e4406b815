// A form whose answer follows each keystroke. One request is under way at a time, and an answer
// is shown only if the form has not changed since it was asked for.

import { record, restore } from "./address.js";
import { post } from "./request.js";
import { busy, fail, showAnswer } from "./status.js";

export const RETRY_MILLISECONDS = 1000;

// A pause in typing that is long enough to be worth a query.
export const PAUSE = 120;

export class LiveForm {
  form = document.querySelector("form");
  #version = 0;
  #isAsking = false;
  #isEditing = false;
  #timer;

  // `view` may have: delay, ifSlow, isEmpty(), beforeRestore(), show(answer); afterRestore(), which
  // returns true if it will call `changed` itself; and showLocal(), for the fields under
  // [data-local], which the server need not hear of.
  constructor(view) {
    this.view = view;
    this.fields = this.form.elements;
    this.form.addEventListener("input", ({ target }) => {
      if (target.closest("[data-local]")) this.changedLocally();
      else if (target.name) this.changed({ isTyping: target.matches("textarea, input:not([type])") });
    });
    this.form.addEventListener("focusout", ({ relatedTarget }) => (this.#isEditing &&= !!relatedTarget?.closest("#tray")));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("keydown", ({ key }) => (this.#isEditing &&= key !== "Enter"));
    addEventListener("popstate", () => this.start());
  }

  start() {
    this.#isEditing = false;
    this.view.beforeRestore?.();
    restore(this.form);
    if (this.view.afterRestore?.()) this.#version++;
    else this.refresh();
  }

  // A run of typing is one step for Back, and so is any other change.
  changed({ isTyping = false, isStep = !(isTyping && this.#isEditing) } = {}) {
    this.#isEditing = isTyping;
    this.refresh(isTyping ? this.view.delay : 0);
    record(this.form, isStep);
  }

  recordQuietly() {
    record(this.form, false);
  }

  changedLocally() {
    this.recordQuietly();
    this.view.showLocal();
  }

  body(more = {}) {
    const data = new FormData(this.form);
    for (const [name, value] of Object.entries(more)) data.set(name, value);
    return this.fields.files ? data : new URLSearchParams(data);
  }

  refresh(delay = 0) {
    this.#version++;
    clearTimeout(this.#timer);
    if (this.view.isEmpty?.()) return showAnswer();
    busy(this.view.ifSlow);
    if (delay) this.#timer = setTimeout(() => this.#ask(), delay);
    else this.#ask();
  }

  async #ask() {
    if (this.#isAsking) return;
    const version = this.#version;
    this.#isAsking = true;
    const answer = await post(this.form.dataset.route, this.body()).catch((error) => error);
    this.#isAsking = false;
    if (version !== this.#version) return this.refresh();
    if (answer instanceof Error) {
      fail(answer, answer.held);
      if (answer.held) this.#timer = setTimeout(() => this.refresh(), RETRY_MILLISECONDS);
    } else {
      showAnswer(answer.html);
      this.view.show?.(answer);
    }
  }
}
