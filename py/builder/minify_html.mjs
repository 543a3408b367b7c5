// Usage: node minify_html.mjs PACKAGE SOURCE TARGET
// Minifies an HTML file with SWC, and fails if the file is not well formed.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const [folder, source, target] = process.argv.slice(2);
const { minifySync } = createRequire(import.meta.url)(folder);
const { code, errors } = minifySync(readFileSync(source, "utf8"), {
  collapseWhitespaces: "smart", // keeps one space between inline elements, and none around blocks
  preserveComments: ["^ build: "], // page.py fills these in
  // Tags and attributes stay as they were written, so that selectors match the same elements.
  tagOmission: false,
  quotes: true,
  removeEmptyAttributes: false,
  removeRedundantAttributes: "none",
  sortSpaceSeparatedAttributeValues: false,
});
if (errors?.length) throw new Error(errors.map(({ message }) => message).join("\n"));
writeFileSync(target, code);
