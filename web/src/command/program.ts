// Runs the command in the worker, as a WASI program. The Go side of the "node" calls is internal/node.
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type MessagePort, parentPort } from "node:worker_threads";
import { Descriptors, descriptorCalls } from "./descriptors.ts";
import { fail, numberOf } from "./errors.ts";
import { fileCalls, OpenFile } from "./files.ts";
import { type Calls, Memory } from "./memory.ts";
import { Output } from "./output.ts";
import { unixPaths, windowsPaths } from "./paths.ts";
import { Link, streamCalls } from "./streams.ts";

/** What the worker is started with. */
export interface Start {
  args: string[];
  /** The main thread's events, and how many it has sent. */
  events: MessagePort;
  count: Int32Array;
}

const paths = process.platform === "win32" ? windowsPaths : unixPaths;
const beside = (name: string) => new URL(name, import.meta.url);

function environment(): string[] {
  const { version } = JSON.parse(readFileSync(beside("../../package.json"), "utf8"));
  return [
    `PWD=${paths.toGo(process.cwd())}`,
    // Go finds the folder for the lab's unsaved work from these two.
    `HOME=${paths.toGo(process.env.HOME ?? process.env.USERPROFILE ?? "")}`,
    `XDG_CONFIG_HOME=${paths.toGo(process.env.XDG_CONFIG_HOME ?? "")}`,
    `MOTE_WEB=${paths.toGo(fileURLToPath(beside(".")))}`,
    `MOTE_VERSION=${version}`,
    `MOTE_PLATFORM=${process.platform}`,
  ];
}

/** Returns the two calls that hand Go a list of strings, which is "args" or "environ". */
function listCalls(memory: Memory, name: string, list: string[]): Calls {
  const items = list.map((item) => Buffer.from(`${item}\0`));
  return {
    [`${name}_sizes_get`](count: number, size: number) {
      memory.setUint32(count, items.length);
      memory.setUint32(size, Buffer.concat(items).length);
    },
    [`${name}_get`](pointers: number, at: number) {
      for (const [i, item] of items.entries()) {
        memory.setUint32(pointers + 4 * i, at);
        at += item.copy(memory.bytes(at, item.length));
      }
    },
  };
}

function processCalls(memory: Memory, args: string[]): Calls {
  const name = process.env.npm_command === "exec" ? "npx motefx" : "motefx";
  const wallClock = 0;
  return {
    ...listCalls(memory, "args", [name, ...args.map(paths.toGo)]),
    ...listCalls(memory, "environ", environment()),
    clock_time_get: (clock: number, _precision: bigint, at: number) =>
      memory.setUint64(at, clock === wallClock ? BigInt(Date.now()) * 1_000_000n : process.hrtime.bigint()),
    random_get(at: number, length: number) {
      randomFillSync(memory.bytes(at, length));
    },
    sched_yield() {},
    proc_exit: (status: number) => process.exit(status),
  };
}

/** Makes calls fit to be imported: addresses past 2 GiB arrive negative, and errors leave as numbers. */
function importsOf(calls: Calls): WebAssembly.ModuleImports {
  const unsigned = (value: unknown) => (typeof value === "number" ? value >>> 0 : value) as never;
  const imported =
    (call: Calls[string] = () => fail("ENOSYS")) =>
    (...values: unknown[]) => {
      try {
        return call(...values.map(unsigned)) ?? 0;
      } catch (error) {
        return numberOf(error);
      }
    };
  return new Proxy({}, { get: (_, name: string) => imported(calls[name]) });
}

/** Runs the command, which ends the worker with its exit status. */
export async function runProgram({ args, events, count }: Start): Promise<void> {
  const memory = new Memory();
  const link = new Link(parentPort as MessagePort, events, count);
  const table = new Descriptors();
  for (const standard of [new OpenFile(0), new Output(1, link), new Output(2, link)]) table.add(standard);
  const files = fileCalls(memory, table, paths);
  const streams = streamCalls(memory, table, link);
  const { instance } = await WebAssembly.instantiate(readFileSync(beside("tools.wasm")), {
    wasi_snapshot_preview1: importsOf({
      ...processCalls(memory, args),
      ...descriptorCalls(memory, table),
      ...files.wasi,
      ...streams.wasi,
    }),
    node: importsOf({ ...files.node, ...streams.node, isTerminal: (fd: number) => table.getAs(fd, Output).isTerminal }),
    host: importsOf({}), // only a page's calls use these
  });
  const go = instance.exports as { memory: WebAssembly.Memory; _initialize(): void; command(): void };
  memory.memory = go.memory;
  go._initialize();
  go.command();
}
