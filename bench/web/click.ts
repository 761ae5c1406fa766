// What a visitor pays for an effect that is loaded on a click: the bytes, and the wait on a slow line.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, type Session } from "../../web/test/browser.ts";
import { bundle, gpuPage } from "../../web/tools/bundle.ts";
import { dist } from "../../web/tools/project.ts";
import { compare, type Result } from "./contest.ts";

/** Lighthouse's mobile line: 1.6 Mbit/s down, and 150 ms for a round trip. */
const slowLine = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const corePage = (preset: string): string =>
  `import { overlay } from "motefx/canvas"; overlay().then((page) => page.play("${preset}"));`;

/** For each effect, the script of each contestant. */
const scripts = {
  confetti: {
    // Without its worker, in which its drawing could not be seen from the page.
    "canvas-confetti": `import confetti from "canvas-confetti"; confetti.create(null, { resize: true })();`,
    "mote, compiled": gpuPage("confetti"),
    "mote, core": corePage("confetti"),
  },
  constellation: {
    tsParticles: `import { tsParticles } from "@tsparticles/engine";
      import { loadLinksPreset } from "@tsparticles/preset-links";
      loadLinksPreset(tsParticles).then(() => tsParticles.load({ options: { preset: "links" } }));`,
    "mote, compiled": gpuPage("constellation"),
    "mote, core": corePage("constellation"),
  },
};

/** Runs in the page. Resolves to the milliseconds from the import until the first particle's pixels are ready. */
function untilFirstParticle(): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const after = <Context>(prototype: Context, names: string[], isDrawn: (context: Context) => unknown) => {
      for (const name of names) {
        const original = Reflect.get(prototype as object, name);
        Reflect.set(prototype as object, name, function (this: Context, ...args: unknown[]) {
          original.apply(this, args);
          if (isDrawn(this)) resolve(performance.now() - start);
        });
      }
    };
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      after(prototype, ["fill", "drawImage"], (context) => context.getImageData(0, 0, 1, 1));
    }
    after(WebGL2RenderingContext.prototype, ["drawArrays", "drawArraysInstanced"], (gl) => {
      if (gl.getParameter(gl.FRAMEBUFFER_BINDING)) return false;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return true;
    });
    const script = "/main.js";
    import(script).catch(reject);
  });
}

/** Serves gzipped files to a new page, and returns the kilobytes that it took and how long it waited. */
async function visit(session: Session, files: Map<string, Uint8Array>): Promise<{ kB: number; ms: number }> {
  let bytes = 0;
  const server = createServer(({ url = "" }, response) => {
    const body = files.get(url);
    bytes += body?.length ?? 0;
    const type = url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    if (body) response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
    else response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><body>");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await session.open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  try {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", slowLine);
    const ms = await page.evaluate(untilFirstParticle);
    return { kB: bytes / 1000, ms };
  } finally {
    await page.close();
    server.close().closeAllConnections();
  }
}

/** Measures the contestants of an effect in turns, in a new browser each time, which has no shaders in its cache. */
export async function click(effect: keyof typeof scripts, unit: "kB" | "ms", rounds: number): Promise<Result> {
  const sites: Map<string, Uint8Array>[] = [];
  for (const script of Object.values(scripts[effect])) {
    const files = { "/main.js": await bundle(script), "/mote.wasm": readFileSync(join(dist, "mote.wasm")) };
    sites.push(new Map(Object.entries(files).map(([path, body]) => [path, gzipSync(body, { level: 9 })])));
  }
  const figures: number[][] = [];
  for (let round = 0; round < (unit === "ms" ? rounds : 1); round++) {
    figures.push([]);
    for (const files of sites) {
      const session = await launch();
      figures[round].push((await visit(session, files).finally(() => session.close()))[unit]);
    }
  }
  return compare(Object.keys(scripts[effect]), figures, unit);
}
