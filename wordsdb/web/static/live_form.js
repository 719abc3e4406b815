// A form whose answer follows each keystroke. One request is under way at a time, and an answer
// is shown only if the form has not changed since it was asked for.
// The form gets the event "unanswered" when it is restored or refused: its parts must then show
// what was typed without the server's help.

import { around } from "../../report/static/dom.js";
import { record, restore } from "./address.js";
import { form, formBody, isField } from "./forms.js";
import { Failure, post } from "./request.js";
import { busy, failToAnswer, showAnswer } from "./status.js";

export const RETRY_MILLISECONDS = 1000;

/** A pause in typing that is long enough to be worth a query. */
export const PAUSE = 120;

/**
 * @template Answer
 * @typedef {object} View
 * @property {number} [delay] Milliseconds from a key to its request.
 * @property {string} [ifSlow] What to say when an answer takes long.
 * @property {boolean} [isStoppable] Whether the route stops work on a question that is dropped.
 * @property {() => boolean} [isEmpty] Whether there is nothing to ask yet.
 * @property {() => void} [beforeRestore]
 * @property {() => boolean} [afterRestore] Returns true if it will call `changed` itself.
 * @property {(answer: Answer) => void} [show]
 * @property {() => void} [showLocal] Follows the fields under [data-local], which the server need
 *   not hear of.
 */

/** @template Answer What the form's route gives, beside its markup. */
export class LiveForm {
  #view;
  #version = 0;
  /** @type {AbortController | undefined} */
  #asking;
  /** @type {Promise<unknown> | undefined} */
  #answered;
  #isEditing = false;
  #timer = 0;

  /** @param {View<Answer>} view */
  constructor(view) {
    this.#view = view;
    form.addEventListener("input", ({ target }) => {
      if (around(target, "[data-local]")) this.changedLocally();
      else if (isField(target) && target.name)
        this.changed({ isTyping: target.matches("textarea, input:not([type])") });
    });
    form.addEventListener("focusout", ({ relatedTarget }) => {
      if (!around(relatedTarget, "#tray")) this.#isEditing = false;
    });
    form.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.#isEditing = false;
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    addEventListener("popstate", () => this.start());
    addEventListener("pagehide", () => this.#asking?.abort());
    addEventListener("pageshow", ({ persisted }) => persisted && this.start());
    form.addEventListener("menus", () => this.#view.isEmpty?.() || this.refresh());
  }

  start() {
    this.#isEditing = false;
    this.#view.beforeRestore?.();
    restore();
    const willChange = this.#view.afterRestore?.();
    form.dispatchEvent(new Event("unanswered"));
    if (willChange) this.#version++;
    else this.refresh();
  }

  /**
   * A run of typing is one step for Back, and so is any other change.
   * @param {{ isTyping?: boolean, isStep?: boolean }} change
   */
  changed({ isTyping = false, isStep = !(isTyping && this.#isEditing) }) {
    this.#isEditing = isTyping;
    this.refresh(isTyping ? this.#view.delay : 0);
    record({ isStep });
  }

  changedLocally() {
    record({ isStep: false });
    this.#view.showLocal?.();
  }

  refresh(delay = 0) {
    this.#version++;
    clearTimeout(this.#timer);
    if (this.#view.isStoppable) {
      this.#asking?.abort();
      this.#asking = undefined;
    }
    if (this.#view.isEmpty?.()) return showAnswer();
    busy(this.#view.ifSlow);
    if (delay) this.#timer = setTimeout(() => this.#ask(), delay);
    else this.#ask();
  }

  /** Waits until no request is under way, so that none can overtake the caller's next. */
  async quiet() {
    while (this.#asking) await this.#answered;
    clearTimeout(this.#timer);
  }

  async #ask() {
    if (this.#asking) return;
    const version = this.#version;
    const asking = new AbortController();
    this.#asking = asking;
    /** @type {Promise<Answer & { html: string }>} */
    const asked = post(form.dataset.route ?? "", formBody(), asking.signal);
    const answered = asked.catch(Failure.from);
    this.#answered = answered;
    const answer = await answered;
    if (this.#asking === asking) this.#asking = undefined;
    if (asking.signal.aborted) return;
    if (version !== this.#version) {
      this.refresh();
    } else if (answer instanceof Failure) {
      form.dispatchEvent(new Event("unanswered"));
      failToAnswer(answer, { willRetry: answer.isHeld });
      if (answer.isHeld) this.#timer = setTimeout(() => this.refresh(), RETRY_MILLISECONDS);
    } else {
      showAnswer(answer.html);
      this.#view.show?.(answer);
    }
  }
}
