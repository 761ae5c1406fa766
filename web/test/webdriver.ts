// Starts Debian's Firefox and WebKit, which Playwright cannot drive, and sends them WebDriver commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** A browser with one tab. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page, as Playwright's does. Its argument and its result must be JSON. */
  evaluate<Argument, Result>(run: (argument: Argument) => Result, argument: Argument): Promise<Awaited<Result>>;
  close(): Promise<void>;
}

/** Sends a command, and returns its value. */
type Send = (command: "navigate" | "execute", parameters: object) => Promise<unknown>;

const timeout = 120_000;

/** Repeats an attempt until it stops throwing, for as long as a program may take to start. */
async function retry<T>(attempt: () => T): Promise<Awaited<T>> {
  for (const deadline = Date.now() + timeout; ; await setTimeout(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Starts a program on a virtual display, which WebGL needs, with a temporary home folder. */
async function start(command: (home: string) => string[], open: (home: string) => Promise<Send>): Promise<Browser> {
  const home = mkdtempSync(join(tmpdir(), "mote-browser-"));
  const child = spawn("xvfb-run", ["--auto-servernum", ...command(home)], {
    detached: true, // a process group of its own, so that the display and the browser's processes end together
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const exited = once(child, "exit");
  const stop = () => child.pid && child.exitCode === null && !child.signalCode && process.kill(-child.pid);
  process.once("exit", stop);
  const close = async () => {
    stop();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  const failed = exited.then(() => Promise.reject(new Error(`${child.spawnargs[2]} has exited:\n${log}`)));
  const orFailure = <T>(result: Promise<T>) => Promise.race([result, failed]);
  try {
    const send = await orFailure(open(home));
    return {
      goto: (url) => orFailure(send("navigate", { url })),
      async evaluate(run, argument) {
        // Firefox runs a script in a sandbox that lacks the page's import map, so the blank page imports for it.
        const source = String(run).replaceAll("import(", "window.importModule(");
        const script = `const done = arguments[1];
          (async () => (${source})(JSON.parse(arguments[0])))().then(
            (value) => done(JSON.stringify({ value })),
            (error) => done(JSON.stringify({ error: error + "\\n" + error?.stack })));`;
        const reply = await orFailure(send("execute", { script, args: [JSON.stringify(argument ?? null)] }));
        const { value, error } = JSON.parse(reply as string);
        if (error) throw new Error(error);
        return value;
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Starts Firefox with some preferences. Debian has no geckodriver, so this speaks Marionette, Firefox's own protocol. */
export function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  const all = { "marionette.port": 0, "network.dns.disabled": true, "webgl.force-enabled": true, ...preferences };
  const lines = Object.entries(all).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  const command = (home: string) => {
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["firefox-esr", "--marionette", "--no-remote", "--profile", home];
  };
  return start(command, async (home) => {
    const port = await retry(() => JSON.parse(readFileSync(join(home, "MarionetteActivePort"), "utf8")));
    const socket = connect(port, "127.0.0.1");
    const chunks = socket[Symbol.asyncIterator]();
    // A message is its length in bytes, a colon, and JSON. Firefox sends a greeting, and then one reply to each command.
    const receive = async () => {
      let bytes = Buffer.alloc(0);
      for (;;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const body = bytes.indexOf(":") + 1;
        if (body && bytes.length >= body + Number.parseInt(bytes.toString("ascii", 0, body), 10)) {
          return JSON.parse(bytes.toString("utf8", body));
        }
      }
    };
    const send = async (name: string, parameters: object) => {
      const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(`Firefox: ${name}: ${error.message}`);
      return result?.value;
    };
    await receive();
    await send("NewSession", { timeouts: { script: timeout } });
    return (command, parameters) => send({ navigate: "Navigate", execute: "ExecuteAsyncScript" }[command], parameters);
  });
}

/** Starts WebKitGTK's MiniBrowser, through its WebDriver server. */
export async function launchWebKit(): Promise<Browser> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const url = `http://127.0.0.1:${port}`;
  const post = async (path: string, parameters: object) => {
    const response = await fetch(url + path, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  return start(
    () => ["WebKitWebDriver", `--port=${port}`],
    async () => {
      await retry(() => fetch(`${url}/status`));
      const { sessionId } = await post("/session", {
        capabilities: { alwaysMatch: { timeouts: { script: timeout } } },
      });
      const paths = { navigate: "url", execute: "execute/async" };
      return (command, parameters) => post(`/session/${sessionId}/${paths[command]}`, parameters);
    },
  );
}
