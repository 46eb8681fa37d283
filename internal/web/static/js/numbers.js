// Numbers as both languages write them.

/**
 * Writes "8.55e-24" as 8.55 × 10⁻²⁴. The text may be too small for a number.
 * @param {string} text
 */
export function scientific(text) {
  const [digits, exponent] = text.split("e");
  if (exponent === undefined) return digits;
  const raised = String(Number(exponent)).replace(/./g, (c) => (c === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)]));
  return `${digits}\u00a0×\u00a010${raised}`;
}
