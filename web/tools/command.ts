import { join } from "node:path";
import { build } from "esbuild";
import { dist, root } from "./project.ts";

/** Bundles the script of `npx motefx`. The lab serves and exports every .js file in web/dist, so this is an .mjs. */
export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: ["web/src/command/main.ts"],
    outfile: join(dist, "command.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    absWorkingDir: root,
  });
}
