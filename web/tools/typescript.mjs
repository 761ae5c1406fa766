// Lets Node run TypeScript: node --import ./web/tools/typescript.mjs FILE.ts
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { transform } from "esbuild";

// Node loads this file a second time, under the URL with the query, for its hook.
if (!import.meta.url.endsWith("?hooks")) {
  register(`${import.meta.url}?hooks`);
  process.setSourceMapsEnabled(true);
}

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const options = { loader: "ts", format: "esm", target: "es2022", sourcemap: "inline", sourcefile: url };
  const { code } = await transform(await readFile(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
