// Sockets and other things that Go waits for. The main thread has the real ones, and sends their events here.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Descriptor, Descriptors } from "./descriptors.ts";
import { fail } from "./errors.ts";
import type { Calls, Memory } from "./memory.ts";
import type { Request, StreamEvent } from "./messages.ts";

/** The worker's link to the main thread. */
export class Link {
  readonly streams = new Map<number, Stream>();
  private lastStream = 0;

  constructor(
    private readonly requests: MessagePort,
    private readonly events: MessagePort,
    private readonly count: Int32Array,
  ) {}

  send(request: Request): void {
    this.requests.postMessage(request);
  }

  addStream(id: number = ++this.lastStream): Stream {
    const stream = new Stream(this, id);
    this.streams.set(id, stream);
    return stream;
  }

  /** Hands events to their streams until done() is true, or for so many milliseconds. */
  waitUntil(done: () => boolean, timeout: number = Infinity): void {
    const deadline = performance.now() + timeout;
    for (;;) {
      const seen = Atomics.load(this.count, 0);
      for (let next = receiveMessageOnPort(this.events); next; next = receiveMessageOnPort(this.events)) {
        const event: StreamEvent = next.message;
        this.streams.get(event.stream)?.receive(event);
      }
      const left = deadline - performance.now();
      if (done() || left <= 0) return;
      Atomics.wait(this.count, 0, seen, left);
    }
  }
}

class Stream implements Descriptor {
  readonly isStream = true;
  /** A listener's port, and the connections that Go has yet to accept. */
  port = 0;
  readonly connections: Stream[] = [];
  /** Set at its end, with a code if it failed. */
  end: { code?: string } | undefined;
  private readonly chunks: Uint8Array[] = [];

  constructor(
    private readonly link: Link,
    readonly id: number,
  ) {}

  get isReadable(): boolean {
    return this.chunks.length > 0 || this.connections.length > 0 || this.end !== undefined;
  }

  receive(event: StreamEvent): void {
    if (event.kind === "listening") this.port = event.port;
    else if (event.kind === "connection") this.connections.push(this.link.addStream(event.connection));
    else if (event.kind === "data") this.chunks.push(event.data);
    else this.end = event;
  }

  read(into: Uint8Array): number {
    const chunk = this.chunks.shift();
    if (!chunk) {
      const code = this.end ? this.end.code : "EAGAIN";
      return code ? fail(code) : 0;
    }
    const count = Math.min(chunk.length, into.length);
    into.set(chunk.subarray(0, count));
    if (count < chunk.length) this.chunks.unshift(chunk.subarray(count));
    else this.link.send({ kind: "resume", stream: this.id });
    return count;
  }

  write(data: Uint8Array): number {
    if (this.end?.code) fail("EPIPE");
    // A view would be sent with all of the program's memory.
    this.link.send({ kind: "write", stream: this.id, data: new Uint8Array(data) });
    return data.length;
  }

  close(): void {
    this.link.streams.delete(this.id);
    this.link.send({ kind: "close", stream: this.id });
  }
}

/** What poll_oneoff can wait for, and the bytes in its two records. */
const [clock, reading] = [0, 1];
const [subscriptionSize, eventSize] = [48, 32];

export function streamCalls(memory: Memory, table: Descriptors, link: Link): { wasi: Calls; node: Calls } {
  const stream = (fd: number) => table.getAs(fd, Stream);

  const wasi: Calls = {
    sock_accept(fd: number, _flags: number, result: number) {
      memory.setUint32(result, table.add(stream(fd).connections.shift() ?? fail("EAGAIN")));
    },
    sock_shutdown: (fd: number) => link.send({ kind: "endWriting", stream: stream(fd).id }),
    poll_oneoff(from: number, to: number, length: number, count: number) {
      const subscriptions = Array.from({ length }, (_, i) =>
        memory.bytes(from + i * subscriptionSize, subscriptionSize),
      );
      const timer = subscriptions.find((record) => record[8] === clock);
      const isReady = (record: Buffer) =>
        record[8] === reading ? stream(record.readUInt32LE(16)).isReadable : record !== timer;
      link.waitUntil(() => subscriptions.some(isReady), timer && Number(timer.readBigUInt64LE(24)) / 1e6);
      const ready = subscriptions.filter(isReady);
      if (timer && ready.length === 0) ready.push(timer);
      for (const [i, record] of ready.entries()) {
        const event = memory.bytes(to + i * eventSize, eventSize).fill(0);
        event.set(record.subarray(0, 8)); // Go's own reference to it
        event[10] = record[8];
      }
      memory.setUint32(count, ready.length);
    },
  };
  const node: Calls = {
    listen(port: number, fd: number, chosen: number) {
      const listener = link.addStream();
      link.send({ kind: "listen", stream: listener.id, port });
      link.waitUntil(() => listener.port !== 0 || listener.isReadable);
      if (listener.end?.code) fail(listener.end.code);
      memory.setUint32(fd, table.add(listener));
      memory.setUint32(chosen, listener.port);
    },
    interrupts() {
      const interrupts = link.addStream();
      link.send({ kind: "interrupts", stream: interrupts.id });
      return table.add(interrupts);
    },
    openBrowser(at: number, length: number) {
      const failure = link.addStream();
      link.send({ kind: "openBrowser", stream: failure.id, url: memory.text(at, length) });
      return table.add(failure);
    },
  };
  return { wasi, node };
}
