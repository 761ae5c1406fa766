import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { root } from "../tools/project.ts";
import { type Site, serve } from "../tools/serve.ts";

const imports: Record<string, string> = {
  motefx: "/web/dist/index.js",
  ...Object.fromEntries(
    ["canvas", "webgl", "pixi", "three", "import"].map((name) => [`motefx/${name}`, `/web/dist/${name}.js`]),
  ),
  three: "/node_modules/three/build/three.module.js",
  "three/addons/": "/node_modules/three/examples/jsm/",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  iwer: "/node_modules/iwer/build/iwer.module.js",
};

export interface Session {
  /** The repository, served. */
  site: Site;
  /** Uncaught exceptions and console errors of all pages so far. */
  errors: string[];
  /** Opens a path or a URL. The default is an empty page in which import("motefx") and the peers resolve. */
  open(path?: string, options?: BrowserContextOptions): Promise<Page>;
  close(): Promise<void>;
}

/** Starts Chromium, with WebGL 2 in software. $CHROMIUM names another program than Debian's. */
export async function launch(args: string[] = []): Promise<Session> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });
  const site = await serve(root);
  site.files.set("/favicon.ico", "");
  site.files.set(
    "/blank.html",
    `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body style="margin:0">`,
  );
  const errors: string[] = [];
  return {
    site,
    errors,
    async open(path = "/blank.html", options = {}) {
      const page = await browser.newPage(options);
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.goto(new URL(path, site.url).href);
      return page;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
