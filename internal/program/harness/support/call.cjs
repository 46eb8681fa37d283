// simpan calls this expression, which leaves no name beside the user's.
(/**
 * @param {{readFileSync(fd: number, encoding: string): string, writeFileSync(name: string, text: string): void}} files
 * @param {(given: unknown[]) => unknown} call
 */
function simpanCall(files, call) {
  /** @type {(value: any) => string} */
  const show = (value) => {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (kind.endsWith("Array")) return `[${Array.from(value, show).join(",")}]`;
    if (kind === "String") return JSON.stringify(value);
    if (kind === "Undefined") return "null";
    return ["Number", "BigInt", "Boolean", "Null"].includes(kind) ? String(value) : JSON.stringify({ simpan_type: kind });
  };
  const lines = files.readFileSync(0, "utf8").split("\n").slice(0, -1);
  files.writeFileSync("simpan_result", show(call(lines.map((line) => JSON.parse(line)))));
})
