// Typed text in a dictionary's game spelling, as basics/spelling.py gives it from the same rules.
function wordForm(typed, rules) {
  const replaced = (text, table) => Object.entries(table ?? {}).reduce((so, [from, to]) => so.replaceAll(from, to), text);
  const lower = replaced(typed.normalize("NFC"), rules?.capitals).toLowerCase();
  const text = lower.replaceAll("ς", "σ").replace(/i\u0307+/g, "i").normalize("NFC");
  if (!rules) return text;
  const respelt = (some) => replaced(some.replace(new RegExp(rules.ignored, "g"), ""), rules.replacements);
  return respelt(text).replace(/[^\0-\x7f]/gu, (letter) => {
    const parts = letter.normalize("NFD"), bare = parts.replace(/[\u0300-\u036f]/g, "");
    return bare === parts || rules.keeps.includes(letter) ? letter : respelt(bare);
  });
}

// Plain letters match anywhere in a word. With ? or *, the pattern is the whole word.
function matcher(typed, rules) {
  const text = wordForm(typed.trim(), rules);
  if (!/[?*]/.test(text)) return (entry) => entry.word.includes(text);
  const pattern = [...text];
  return (entry) => fits(pattern, [...entry.word]);
}

// Goes back only to the last *, so no pattern can take long.
function fits(pattern, letters) {
  let at = 0, star = -1, resume = 0;
  for (let letter = 0; letter < letters.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, letter];
    else if (pattern[at] === "?" || pattern[at] === letters[letter]) [at, letter] = [at + 1, letter + 1];
    else if (star >= 0) [at, letter] = [star + 1, ++resume];
    else return false;
  }
  return pattern.slice(at).every((sign) => sign === "*");
}
