// Builds the command with the present editor in it, and works the lab as a user would.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { run } from "../../tools/project.ts";
import { buildLab } from "../../tools/scripts.ts";
import { launch, type Session } from "../browser.ts";

/** The milliseconds to wait for anything, on a machine that may be busy. */
const patience = Number(process.env.LAB_PATIENCE ?? 60_000);

export const fileName: string = "fx.mote.json";

/** A laptop's window. Reduced motion starts the lab frozen, which keeps tests still and cheap. */
export const laptop: BrowserContextOptions = { viewport: { width: 1280, height: 640 }, reducedMotion: "reduce" };

/** Repeats a check until it holds, and fails as it last did. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

/** The command and a browser, which all tests share. */
export class Bench {
  readonly folder: string = mkdtempSync(join(tmpdir(), "mote-lab-"));
  private readonly program: string = join(this.folder, "mote");
  private labs: number = 0;
  browser!: Session;

  async start(): Promise<void> {
    await buildLab();
    run("go", ["build", "-o", this.program, "./cmd/mote"]);
    // Without a GPU, the page itself is painted far faster by the plain software path than by an emulated one.
    this.browser = await launch([
      "--disable-gpu-compositing",
      "--disable-gpu-rasterization",
      "--disable-accelerated-2d-canvas",
    ]);
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs the command, which must succeed, and returns its output. */
  mote(...args: string[]): string {
    return execFileSync(this.program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  }

  /** Returns a small PNG of one colour. */
  picture(color: string): Buffer {
    const [effect, out] = [join(this.folder, "idle.mote.json"), join(this.folder, "picture.png")];
    writeFileSync(effect, '{"version": 1, "emitters": [{"color": "transparent"}]}');
    this.mote("render", effect, "-o", out, "--size", "8x8", "--zoom", "1", "--background", color);
    return readFileSync(out);
  }

  /** Runs mote lab on a new file, and opens it. With no effect, the file does not exist. */
  async lab(
    t: TestContext,
    effect?: object | string,
    options: BrowserContextOptions = {},
    file: string = fileName,
  ): Promise<Lab> {
    const folder = join(this.folder, String(++this.labs));
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    if (effect) writeFileSync(join(folder, file), typeof effect === "string" ? effect : JSON.stringify(effect));
    const { url, server } = await this.serve(t, folder, file);
    return new Lab(await this.open(t, url, options), folder, server);
  }

  /** Runs mote lab until the test ends. Its drafts go into the tests' folder. */
  async serve(t: TestContext, cwd: string, name: string = fileName, port: string = "0") {
    const env = { ...process.env, HOME: this.folder, XDG_CONFIG_HOME: "" };
    const server = spawn(this.program, ["lab", name, "--port", port, "--no-open"], { cwd, env });
    t.after(() => server.kill());
    const [line] = await once(createInterface(server.stderr), "line");
    return { url: /http:\S+/.exec(line)?.[0] ?? line, server };
  }

  /** Returns a folder that has the static site in tools/lab. */
  staticSite(): string {
    const site = join(this.folder, "www");
    if (!existsSync(site)) this.mote("lab", "--export", join(site, "tools/lab"));
    return site;
  }

  /** Opens a page, which must throw nothing before the test ends. */
  async open(t: TestContext, url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.browser.open(undefined, { ...laptop, ...options });
    const thrown: Error[] = [];
    page.on("pageerror", (error) => thrown.push(error));
    page.setDefaultTimeout(patience);
    t.after(async () => {
      await page.close();
      if (thrown.length > 0) throw thrown[0];
    });
    await page.goto(url);
    await page.locator(".screen canvas").first().waitFor({ state: "attached" });
    return page;
  }
}

export class Lab {
  readonly path: string;

  constructor(
    readonly page: Page,
    readonly folder: string = "",
    readonly server?: ChildProcess,
  ) {
    this.path = join(folder, fileName);
  }

  /** Opens the lab again, in another tab of the same browser. */
  async newTab(address: string = "."): Promise<Lab> {
    const [tab] = await Promise.all([
      this.page.context().waitForEvent("page"),
      this.page.evaluate((address) => void open(address, "_blank", "noopener"), address),
    ]);
    tab.setDefaultTimeout(patience);
    return new Lab(tab, this.folder, this.server);
  }

  async stop(): Promise<void> {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  /** Returns the control with a label. */
  the(label: string): Locator {
    return this.page.locator(
      `:is(button, input, select, output, dd, .cm-content, [role]:not([role=group]))[aria-label=${JSON.stringify(label)}]`,
    );
  }

  press(name: string): Promise<void> {
    return this.the(name)
      .or(this.page.locator("button").filter({ hasText: new RegExp(`^${name}$`) }))
      .click();
  }

  async enter(label: string, value: string | number): Promise<void> {
    await this.the(label).fill(String(value));
    await this.the(label).press("Enter");
  }

  async choose(label: string, option: string): Promise<void> {
    await this.the(label).selectOption({ label: option });
  }

  /** Drags a control by some pixels. */
  async drag(label: string, dx: number, dy: number): Promise<void> {
    await this.the(label).hover();
    const [x, y] = await this.middle(label);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx, y + dy, { steps: 3 });
    await this.page.mouse.up();
  }

  async middle(label: string): Promise<[number, number]> {
    const box = await this.the(label).boundingBox();
    if (!box) throw new Error(`${label} is not shown`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Drops files on an element. */
  async drop(target: Locator, files: Record<string, string | Uint8Array>): Promise<void> {
    const contents = Object.entries(files).map(([name, data]) => ({ name, bytes: [...Buffer.from(data)] }));
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of contents) {
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      }
      return transfer;
    }, contents);
    await target.dispatchEvent("drop", { dataTransfer });
  }

  /** Presses a button, and returns the file that it downloads. */
  async download(name: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }

  /** Waits until a labelled element says something. */
  says(label: string, text: string | RegExp): Promise<void> {
    return eventually(async () => {
      const said = (await this.the(label).textContent()) ?? "";
      if (typeof text === "string" ? said !== text : !text.test(said))
        throw new Error(`${label} says "${said}", not ${text}`);
    });
  }

  /** Waits until a labelled box holds a value. */
  shows(label: string, value: string): Promise<void> {
    return eventually(async () => assert.equal(await this.the(label).inputValue(), value));
  }

  /** Waits until the draft is written. Until then, the page asks before it goes. */
  drafted(): Promise<void> {
    return eventually(async () => {
      if (!(await this.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))))
        throw new Error("the draft is not written");
    });
  }

  /** Saves, and returns the file. */
  // biome-ignore lint/suspicious/noExplicitAny: tests reach freely into what was saved
  async save(): Promise<any> {
    await this.page.keyboard.press("Control+s");
    await this.says("File status", "Saved");
    return JSON.parse(readFileSync(this.path, "utf8"));
  }

  /** Returns the red, green and blue on the screen at a point. */
  async pixel([x, y]: [number, number]): Promise<number[]> {
    const shot = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [...shot],
    );
  }
}
