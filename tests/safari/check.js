// Lists what Safari 15.0 lacks in the styles, scripts and templates under the given folders.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { isProblem, needs } from "./support.js";
import { usesInTemplates } from "./templates.js";

const READERS = { ".css": usesInStyles, ".js": usesInScripts, ".html": usesInTemplates };

export function findings(file, source) {
  let uses;
  try {
    uses = READERS[extname(file)](source);
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    return [`${file}:${error.line ?? error.loc.line}: syntax is wrong or too new: ${error.message}`];
  }
  const lines = uses
    .filter(isProblem)
    .sort((a, b) => a.line - b.line)
    .map(({ line, name, feature }) => `${file}:${line}: ${name} ${lack(needs(feature))}`);
  return [...new Set(lines)];
}

const lack = (version) => (version === Infinity ? "is in no Safari" : `needs Safari ${version}`);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const lines = process.argv
    .slice(2)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => extname(file) in READERS)
    .sort()
    .flatMap((file) => findings(file, readFileSync(file, "utf8")));
  console.log(lines.join("\n") || "Nothing needs more than Safari 15.0.");
  process.exitCode = lines.length ? 1 : 0;
}
