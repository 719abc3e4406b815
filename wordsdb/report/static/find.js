// Which words match what is typed under Find.

/**
 * A language's rules, from basics/spelling.py.
 * @typedef {object} SpellingRules
 * @property {Record<string, string>} capitals
 * @property {Record<string, string>} replacements
 * @property {string} ignored A regular expression.
 * @property {string} keeps The letters that keep their accents.
 */

/**
 * Typed text in a dictionary's game spelling, as basics/spelling.py gives it from the same rules.
 * @param {string} typed
 * @param {SpellingRules | null} rules
 */
export function wordForm(typed, rules) {
  const lower = replaced(typed.normalize("NFC"), rules?.capitals ?? {}).toLowerCase();
  const text = lower
    .replaceAll("ς", "σ")
    .replace(/i\u0307+/g, "i")
    .replace(/\u200c|\u200d/g, "")
    .normalize("NFC");
  if (!rules) return text;
  return respelt(text, rules).replace(/\P{ASCII}/gu, (letter) => {
    const parts = letter.normalize("NFD");
    const bare = parts.replace(/[\u0300-\u036f]/g, "");
    return bare === parts || rules.keeps.includes(letter) ? letter : respelt(bare, rules);
  });
}

/**
 * Plain letters match anywhere in a word. With ? or *, the pattern is the whole word.
 * @param {string} typed
 * @param {SpellingRules | null} rules
 * @returns {(word: string) => boolean}
 */
export function matcher(typed, rules) {
  const text = wordForm(typed.trim(), rules);
  if (!/[?*]/.test(text)) return (word) => word.includes(text);
  const pattern = [...text];
  return (word) => fits(pattern, [...word]);
}

/**
 * @param {string} text
 * @param {SpellingRules} rules
 */
function respelt(text, rules) {
  return replaced(text.replace(new RegExp(rules.ignored, "g"), ""), rules.replacements);
}

/**
 * @param {string} text
 * @param {Record<string, string>} table
 */
function replaced(text, table) {
  return Object.entries(table).reduce((soFar, [from, to]) => soFar.replaceAll(from, to), text);
}

/**
 * Goes back only to the last *, so no pattern can take long.
 * @param {string[]} pattern
 * @param {string[]} letters
 */
function fits(pattern, letters) {
  let sign = 0;
  let letter = 0;
  let lastStar = -1;
  let letterAfterStar = 0;
  while (letter < letters.length) {
    if (pattern[sign] === "*") {
      lastStar = sign++;
      letterAfterStar = letter;
    } else if (pattern[sign] === "?" || pattern[sign] === letters[letter]) {
      sign++;
      letter++;
    } else if (lastStar >= 0) {
      sign = lastStar + 1;
      letter = ++letterAfterStar;
    } else {
      return false;
    }
  }
  return pattern.slice(sign).every((rest) => rest === "*");
}
