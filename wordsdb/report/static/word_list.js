// Words by length, with filters. `totals` counts each length's words, held or not.
class WordList {
  constructor(root, entries, totals, dictionaryCount, onChoose) {
    Object.assign(this, { root, entries, totals });
    this.box = new WordBox(root.querySelector(".words"), dictionaryCount, onChoose);
    const lengths = [...new Set(entries.map((entry) => entry.length))].sort((a, b) => a - b);
    this.field("length").append(...lengths.map((length) => new Option(length)));
    root.querySelector(".filters").addEventListener("input", () => this.show());
    // After Back, a browser fills the fields in again, later than this and with no event.
    addEventListener("pageshow", () => setTimeout(() => this.wanted() === this.applied || this.show()));
    this.show();
  }

  field(name) {
    return this.root.querySelector(`[name=${name}]`);
  }

  wanted() {
    return ["find", "length", "owner"].map((name) => this.field(name)?.value).join("\n");
  }

  filtered() {
    const matchers = data.rules.map((rules) => matcher(this.field("find").value, rules));
    const matches = (entry) => matchers.some((one) => one(entry));
    const length = Number(this.field("length").value);
    const [kind, owner] = (this.field("owner")?.value ?? "").split(" ");
    const owned = ({ owners }) => owners.includes(Number(owner)) && (kind === "in" || owners.length === 1);
    return this.entries.filter((e) => (!length || e.length === length) && (!kind || owned(e)) && matches(e));
  }

  show() {
    this.applied = this.wanted();
    const groups = new Map();
    for (const entry of this.filtered()) {
      if (!groups.has(entry.length)) groups.set(entry.length, []);
      groups.get(entry.length).push(entry);
    }
    this.box.show([...groups].map(([length, entries]) => [this.heading(length, entries.length), entries]));
    const [shown, all] = [this.box.shown.length, this.entries.length];
    this.root.querySelector(".count").textContent =
      shown === all ? counted(all, "word") : `${shown.toLocaleString("en")} of ${counted(all, "word")} match`;
    if (shown && shown < all) this.follow();
  }

  heading(length, count) {
    const total = this.totals[length];
    return `${counted(length, "letter")} · ${count < total ? `${count.toLocaleString("en")} of ` : ""}${counted(total, "word")}`;
  }

  // The word that was typed is chosen, or else one that the filters leave.
  follow() {
    const typed = data.rules.map((rules) => wordForm(this.field("find").value.trim(), rules));
    const { shown, chosen } = this.box;
    this.box.choose(shown.find((entry) => typed.includes(entry.word)) ?? (shown.includes(chosen) ? chosen : shown[0]));
    this.box.reveal();
  }
}
