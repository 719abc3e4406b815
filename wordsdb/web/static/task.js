// Work that the user starts with a button, which then reads Stop. Dropping the request is what
// stops the server.

import { fail, say } from "./status.js";

export class Task {
  #running;

  constructor(button, work) {
    Object.assign(this, { button, work, label: button.textContent });
    button.addEventListener("click", (event) => {
      event.preventDefault();
      if (!this.#running) return this.start();
      this.stop();
      say("Stopped.");
    });
  }

  async start(...values) {
    this.stop();
    const running = (this.#running = new AbortController());
    this.#showRunning(true);
    try {
      await this.work(running.signal, ...values);
    } catch (error) {
      if (!running.signal.aborted) fail(error);
    }
    if (this.#running === running) this.stop();
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
    this.#showRunning(false);
  }

  #showRunning(isRunning) {
    this.button.textContent = isRunning ? "Stop" : this.label;
    this.button.classList.toggle("stop", isRunning);
  }
}
