// Records the declarations that users of the package can reach in api/web.txt, without comments and private members.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { dist, root } from "./project.ts";

const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const entries = Object.values<{ types?: string }>(exports).flatMap(({ types }) => (types ? [join(root, types)] : []));

const files = new Set(entries);
const parts: string[] = [];
for (const file of files) {
  const code = readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
  for (const [, path] of code.matchAll(/"(\.[^"]*)\.ts"/g)) files.add(join(dirname(file), `${path}.d.ts`));
  const lines = code.split("\n").filter((line) => line.trim() !== "" && !/^\s*private /.test(line));
  parts.push(`// ${relative(join(dist, "types"), file)}\n${lines.join("\n")}\n`);
}
writeFileSync(join(root, "api/web.txt"), parts.sort().join("\n"));
