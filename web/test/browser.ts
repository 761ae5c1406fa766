import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Site } from "../tools/serve.ts";
import { serveRepository } from "./site.ts";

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
  const site = await serveRepository();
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

/** The arguments that give Chromium WebGPU, in software. */
export const softwareWebGPU: string[] = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
];
