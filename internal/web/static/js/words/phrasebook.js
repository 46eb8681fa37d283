// Translates the server's English by its fixed phrases.

/**
 * In a key, # stands for a number and * for any text. In its value, $1 repeats
 * the first of these as it is, and <1> translates it in turn.
 * @param {Record<string, string>} phrases earlier ones are tried first
 * @returns {(english: string) => string | undefined} undefined unless all of it is known
 */
export function phrasebook(phrases) {
  const entries = Object.entries(phrases).map(([english, translation]) => {
    const pattern = english.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replaceAll("*", "(.+?)").replaceAll("#", "(-?\\d[\\d.e+-]*)");
    return { pattern: new RegExp(`^${pattern}$`), translation };
  });

  /** @type {(english: string) => string | undefined} */
  const translate = (english) => {
    for (const { pattern, translation } of entries) {
      const parts = pattern.exec(english);
      if (!parts) continue;
      let known = true;
      const text = translation.replace(/<(\d)>|\$(\d)/g, (_, nested, verbatim) => {
        const part = nested ? translate(parts[nested]) : parts[verbatim];
        known &&= part !== undefined;
        return part ?? "";
      });
      if (known) return text;
    }
    return undefined;
  };
  return translate;
}
