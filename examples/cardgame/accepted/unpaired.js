const unpaired = new Set();
for (const card of require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(1)) {
  if (!unpaired.delete(card)) unpaired.add(card);
}
console.log(unpaired.size > 0 ? "koosaga" : "cubelover");
