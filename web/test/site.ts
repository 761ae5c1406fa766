import { root } from "../tools/project.ts";
import { type Site, serve } from "../tools/serve.ts";

const imports: Record<string, string> = {
  motefx: "/web/dist/index.js",
  ...Object.fromEntries(
    ["canvas", "webgl", "pixi", "phaser", "three", "import", "points"].map((name) => [
      `motefx/${name}`,
      `/web/dist/${name}.js`,
    ]),
  ),
  "motefx/three/webgpu": "/web/dist/three-webgpu.js",
  "motefx/gpu": "/web/dist/gpu.js",
  "motefx/gpu/webgl": "/web/dist/gpu-webgl.js",
  "motefx/gpu/three": "/web/dist/gpu-three.js",
  three: "/node_modules/three/build/three.module.js",
  "three/webgpu": "/node_modules/three/build/three.webgpu.js",
  "three/tsl": "/node_modules/three/build/three.tsl.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  phaser: "/node_modules/phaser/dist/phaser.esm.min.js",
  "@babylonjs/core/": "/node_modules/@babylonjs/core/",
  iwer: "/node_modules/iwer/build/iwer.module.js",
};

/** An empty page in which import("motefx") and the peers resolve. changes replaces entries of its import map. */
export function blankPage(changes: Record<string, string> = {}): string {
  const map = JSON.stringify({ imports: { ...imports, ...changes } });
  return `<!doctype html><script type="importmap">${map}</script>
    <script>window.importModule = (name) => import(name);</script><body style="margin:0">`;
}

/** Serves the repository, with an empty page at /blank.html. */
export async function serveRepository(): Promise<Site> {
  const site = await serve(root);
  site.files.set("/favicon.ico", "");
  site.files.set("/blank.html", blankPage());
  return site;
}
