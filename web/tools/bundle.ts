import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./project.ts";

/** The whole script of a page that plays a compiled preset. */
export function gpuPage(preset: string): string {
  return `import { overlay } from "motefx/gpu";
    import effect from "motefx/gpu/${preset}";
    overlay().then((page) => page.play(effect));`;
}

/** Bundles and minifies a page's script, as a site would, with the package as it is built in web/dist. */
export async function bundle(script: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: root },
    nodePaths: [join(root, "bench/web/node_modules")],
    tsconfigRaw: {}, // the repository's own would lead "motefx" to the sources
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].contents;
}
