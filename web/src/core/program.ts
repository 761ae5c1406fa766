// The JavaScript side of the boundary with Go, whose other side is cmd/mote-wasm/internal/host.
import { EffectError, type Fault } from "./errors.ts";
import { bytesOf, causeOf } from "./files.ts";

export type Exports = Record<string, (...numbers: number[]) => number>;
export type Item = string | ArrayBufferView | ArrayBuffer;
type Fields = Record<string, unknown>;
type Reply = Fields & { error?: string; faults?: Fault[] };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encode = (item: Item): Uint8Array => (typeof item === "string" ? encoder.encode(item) : bytesOf(item));

/** A running Go program, with a memory of its own. */
export class Program {
  /** The program's functions. Once it has ended they do nothing, and return 0. */
  go: Exports = {};
  /** Why it has ended, if it has. */
  ended: string | undefined;
  private memory: WebAssembly.Memory | undefined;
  private queue: Uint8Array[] = [];
  /** The reply that Go is building, and the objects and lists in it that are not closed yet. */
  private root: Reply | undefined;
  private readonly open: (Fields | unknown[])[] = [];
  private readonly keys = new Map<number, string>();
  private log = "";
  private collectionDue = false;

  /** Starts a program. It can call the functions of imports, in the module "host". */
  static async start(module: WebAssembly.Module, imports: (program: Program) => object = () => ({})): Promise<Program> {
    const program = new Program();
    const { exports } = await WebAssembly.instantiate(module, {
      host: { ...program.host(), ...imports(program) },
      wasi_snapshot_preview1: program.system(),
      node: program.system(), // only the command calls these
      // This seeds TinyGo's hash tables. The collector can take their hashes for addresses, and keep a block for longer,
      // so a fixed seed makes the same calls take the same memory.
      env: { arc4random: () => 0x2545f491 },
    });
    program.memory = exports.memory as WebAssembly.Memory;
    program.go = program.guard(exports as Exports);
    program.go._initialize();
    return program;
  }

  /** The memory, which is replaced whenever it grows. */
  get buffer(): ArrayBuffer {
    return this.memory?.buffer ?? new ArrayBuffer(0);
  }

  /** Calls a function with items in the queue, and returns its reply or throws its error. */
  call<T>(name: string, items: readonly Item[] = [], ...numbers: number[]): T {
    this.supply(items);
    this.go[name](...numbers);
    return this.reply();
  }

  /** Throws the error that the last call replied with, if any. */
  throwIfFailed(): void {
    if (this.root) this.reply();
  }

  /** Returns the last call's reply, or throws its error. */
  reply<T>(): T {
    if (this.ended) throw new Error(this.ended);
    const reply = this.root ?? {};
    this.root = undefined;
    if (reply.faults) throw new EffectError(reply.error ?? "", reply.faults);
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply as T;
  }

  /** Returns the list that the last call replied with. It is empty once the program has ended. */
  list<T>(): T[] {
    return this.ended ? [] : this.reply<{ list: T[] }>().list;
  }

  /** Replaces what is in the queue. */
  supply(items: readonly Item[]): void {
    this.queue = items.map(encode);
  }

  push(item: Item): void {
    this.queue.push(encode(item));
  }

  pushFront(item: Item): void {
    this.queue.unshift(encode(item));
  }

  /** Lets go of the memory. */
  end(why: string): void {
    this.ended ??= why;
    this.memory = undefined;
    this.go = Object.fromEntries(Object.keys(this.go).map((name) => [name, () => 0]));
  }

  /**
   * Wraps each function. An exception leaves Go's memory half changed, so it ends the program. The core's garbage is
   * collected here, as that is only safe while none of its functions is running: an import must never call one.
   */
  private guard(exports: Exports): Exports {
    const guarded =
      (run: Exports[string]) =>
      (...numbers: number[]) => {
        try {
          if (this.collectionDue) {
            this.collectionDue = false;
            exports.collectGarbage();
          }
          return run(...numbers);
        } catch (error) {
          // The core traps with no message, as those would add 4 kB.
          const bug = error instanceof WebAssembly.RuntimeError ? "a bug in mote: " : "";
          this.end(`mote has stopped: ${this.log.split("\n\n")[0].trim() || bug + causeOf(error)}`);
          throw new Error(this.ended, { cause: error });
        }
      };
    return Object.fromEntries(Object.entries(exports).map(([name, run]) => [name, guarded(run)]));
  }

  text(at: number, length: number): string {
    return decoder.decode(this.bytes(at, length));
  }

  private bytes(at: number, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, at >>> 0, length);
  }

  private put<T>(at: number, length: number, value: T): T {
    this.root ??= {};
    const parent = this.open.at(-1) ?? this.root;
    if (Array.isArray(parent)) {
      parent.push(value);
      return value;
    }
    const id = at * 32 + length;
    const key = this.keys.get(id) ?? this.text(at, length);
    this.keys.set(id, key);
    parent[key] = value;
    return value;
  }

  private host(): Record<string, (a: number, b: number, c: number, d: number) => unknown> {
    return {
      size: () => this.queue[0]?.length ?? -1,
      take: (at) => {
        const item = this.queue.shift() as Uint8Array;
        this.bytes(at, item.length).set(item);
      },
      number: (key, n, value) => this.put(key, n, value),
      bool: (key, n, value) => this.put(key, n, value !== 0),
      text: (key, n, at, length) => this.put(key, n, this.text(at, length)),
      bytes: (key, n, at, length) => this.put(key, n, this.bytes(at, length).slice()),
      object: (key, n) => this.open.push(this.put(key, n, {})),
      list: (key, n) => this.open.push(this.put(key, n, [])),
      end: () => this.open.pop(),
      parseNumber: (at, length) => Number(this.text(at, length)),
      formatNumber: (at, value) =>
        encoder.encodeInto(`${value}`.replace(/e-(\d)$/, "e-0$1"), this.bytes(at, 32)).written,
      collectSoon: () => {
        this.collectionDue = true;
      },
      outOfMemory: () => {
        throw new Error("out of memory");
      },
    };
  }

  /** The little of WASI that Go's runtime needs. Memory that it passes for a result starts as zero. */
  private system(): WebAssembly.ModuleImports {
    const view = () => new DataView(this.buffer);
    const succeed = () => 0;
    const calls: WebAssembly.ModuleImports = {
      args_sizes_get: succeed,
      environ_sizes_get: succeed,
      poll_oneoff: succeed,
      sched_yield: succeed,
      random_get: (at: number, length: number) => {
        crypto.getRandomValues(this.bytes(at, length));
        return 0;
      },
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        view().setBigUint64(at >>> 0, BigInt(Math.round(performance.now() * 1e6) + 1), true);
        return 0;
      },
      // Only the runtime writes, as it fails, and one piece at a time.
      fd_write: (_file: number, piece: number, _pieces: number, written: number) => {
        const length = view().getUint32((piece >>> 0) + 4, true);
        this.log += this.text(view().getUint32(piece >>> 0, true), length);
        view().setUint32(written >>> 0, length, true);
        return 0;
      },
      proc_exit: () => {
        throw new Error(this.log);
      },
    };
    const badFile = () => 8;
    return new Proxy(calls, { get: (_, name: string) => calls[name] ?? badFile });
  }
}
