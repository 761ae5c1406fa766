import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { minify } from "terser";
import { dist, root } from "./project.ts";
import { mergeImports, shaderFiles, shortenNames } from "./shorten.ts";

const src = join(root, "web/src");

/** The package's entry points, by the name of the file that each becomes. */
const entries = new Map<string, string>([
  ["index", join(src, "index.ts")],
  ["check", join(src, "core/check.ts")], // which the core and the renderers share
  ["canvas-overlay", join(src, "canvas/overlay.ts")], // which overlay() loads
  ...["canvas", "webgl", "pixi", "phaser", "three", "import", "points", "vite"].map(
    (name) => [name, join(src, name, "index.ts")] as const,
  ),
  ["phaser-canvas", join(src, "phaser/canvas/index.ts")], // which only games without WebGL download
  ["wgsl", join(src, "wgsl/index.ts")], // which only pages with WebGPU download
  ...["pixi/webgpu", "three/webgpu", "three/webgpu/nodes"].map(
    (name) => [name.replaceAll("/", "-"), join(src, name, "index.ts")] as const,
  ),
  ...["react", "react/fiber"].map((name) => [name.replace("/", "-"), join(src, name, "index.ts")] as const),
  ...["gpu", "gpu/webgl", "gpu/three"].map((name) => [name.replace("/", "-"), join(src, name, "index.ts")] as const),
]);

const common: BuildOptions = { bundle: true, format: "esm", target: "es2022", minify: true, absWorkingDir: root };

/** Makes a bundle import the other entry points from folder, so that a page holds one copy of each. */
function linkEntries(folder: string, ...bundled: string[]): Plugin {
  return {
    name: "link-entries",
    setup(build) {
      build.onResolve({ filter: /(index|check|overlay)\.ts$|^motefx/ }, ({ kind, path, resolveDir }) => {
        const file = path.startsWith("motefx") ? join(src, path.slice(6), "index.ts") : resolve(resolveDir, path);
        const entry = [...entries].find(([name, source]) => source === file && !bundled.includes(name));
        return entry && kind !== "entry-point" ? { path: `${folder}/${entry[0]}.js`, external: true } : undefined;
      });
    },
  };
}

/**
 * Private members of the core's classes, whose names the build shortens. They are not declared with #, as those cannot
 * be reached through a proxy, in which Vue wraps a world. Each script shortens them in its own way, so an object
 * with such a member must not be used by two scripts.
 */
// biome-ignore format: a list
const shortened = [
  "addUser", "argsFor", "byContent", "byEffect", "byId", "bySlot", "collected", "collectionDue", "displaced", "doubles",
  "earlier", "facts", "findEqual", "finder", "floatsFrom", "following", "forget", "guard", "idOf", "keepAll", "lastId",
  "latest", "library", "lists", "loader", "makeRoom", "nameIds", "need", "nextFrame", "onRemove", "pushFront",
  "pushList", "readColumns", "reader", "readViews", "reloaded", "removeUnused", "removeUser", "replacedBy",
  "resultOrError", "shared", "startFrame", "supply", "throwIfFailed", "trimNames", "uint64", "users",
  "withAssets", "withInstances", "wordsFrom", "writeColor", "writeInstance", "writeParameters",
];

export async function buildLibrary(): Promise<void> {
  const { outputFiles } = await build({
    ...common,
    write: false,
    entryPoints: Object.fromEntries([...entries].filter(([, source]) => existsSync(source))),
    outdir: dist,
    external: ["three", "pixi.js", "phaser", "react", "@react-three/fiber", "node:*", "./presets.js"],
    mangleProps: new RegExp(`^(${shortened.join("|")})$`),
    plugins: [linkEntries("."), shaderFiles],
  });
  for (const { path, text } of outputFiles) {
    // A second minifier takes up to 5% more off the gzipped size. Comments that bundlers read stay.
    const options = { module: true, ecma: 2020, compress: { passes: 2 }, format: { comments: /ignore/i } } as const;
    const code = (await minify(await mergeImports(text), options)).code as string;
    writeFileSync(path, /^(canvas|webgl|pixi|phaser|three|wgsl)/.test(basename(path)) ? shortenNames(code) : code);
  }
  cpSync(join(src, "vite/client.d.ts"), join(dist, "vite-client.d.ts"));
  const suffix = ".mote.json";
  const presets = readdirSync(join(root, "presets"))
    .filter((file) => file.endsWith(suffix))
    .map((file) => [file.slice(0, -suffix.length), readFileSync(join(root, "presets", file), "utf8")])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  await build({
    ...common,
    stdin: { contents: `export default new Map(${JSON.stringify(presets)})` },
    outfile: join(dist, "presets.js"),
  });
}

/** Bundles the editor with its libraries, and copies its page and styles beside it. */
export async function buildLab(): Promise<void> {
  const lab = join(src, "lab");
  if (!existsSync(join(lab, "main.ts"))) return;
  await build({
    ...common,
    entryPoints: [join(lab, "main.ts")],
    outdir: join(dist, "lab"),
    // Outside the bundle, the renderer for three.js would look for a three.js of its own.
    plugins: [linkEntries("..", "three")],
  });
  for (const file of readdirSync(lab).filter((name) => /\.(html|css|svg)$/.test(name))) {
    cpSync(join(lab, file), join(dist, "lab", file));
  }
}
