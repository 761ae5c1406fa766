// What the main thread does for Go. It carries bytes, and knows nothing of HTTP.
import { spawn } from "node:child_process";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import type { MessagePort } from "node:worker_threads";
import type { Request, StreamEvent } from "./messages.ts";

/** The commands that open a URL, to be tried in order. */
const browsers: Partial<Record<NodeJS.Platform, string[][]>> = {
  darwin: [["open"]],
  win32: [["rundll32", "url.dll,FileProtocolHandler"]],
};
const unixBrowsers = [["xdg-open"], ["x-www-browser"], ["www-browser"]];

export class Services {
  private readonly servers = new Map<number, Server>();
  private readonly sockets = new Map<number, Socket>();
  private lastConnection = 0;

  /** The worker waits on count, which is the number of events so far. */
  constructor(
    private readonly events: MessagePort,
    private readonly count: Int32Array,
  ) {}

  handle(request: Request): void {
    switch (request.kind) {
      case "print":
        (request.fd === 1 ? process.stdout : process.stderr).write(request.data);
        break;
      case "listen":
        this.listen(request.stream, request.port);
        break;
      case "openBrowser":
        this.openBrowser(request.stream, request.url);
        break;
      case "interrupts":
        this.catchInterrupts(request.stream);
        break;
      case "write":
        this.sockets.get(request.stream)?.write(request.data);
        break;
      case "resume":
        this.sockets.get(request.stream)?.resume();
        break;
      case "endWriting":
        this.sockets.get(request.stream)?.end();
        break;
      case "close":
        this.sockets.get(request.stream)?.destroySoon();
        this.servers.get(request.stream)?.close();
        break;
    }
  }

  /** Closes all that would keep Node running. */
  close(): void {
    for (const server of this.servers.values()) server.close();
    for (const socket of this.sockets.values()) socket.destroy();
  }

  private send(event: StreamEvent): void {
    this.events.postMessage(event);
    Atomics.add(this.count, 0, 1);
    Atomics.notify(this.count, 0);
  }

  private listen(stream: number, port: number): void {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(stream, socket));
    this.servers.set(stream, server);
    server.on("error", ({ code }: NodeJS.ErrnoException) => this.send({ kind: "end", stream, code }));
    server.listen(port, "127.0.0.1", () =>
      this.send({ kind: "listening", stream, port: (server.address() as AddressInfo).port }),
    );
  }

  private accept(listener: number, socket: Socket): void {
    const stream = --this.lastConnection;
    this.sockets.set(stream, socket);
    this.send({ kind: "connection", stream: listener, connection: stream });
    socket.on("data", (data: Buffer) => {
      socket.pause(); // until Go has read this, so that a large upload cannot fill the memory
      this.send({ kind: "data", stream, data });
    });
    socket.on("end", () => this.send({ kind: "end", stream }));
    socket.on("error", ({ code }: NodeJS.ErrnoException) => this.send({ kind: "end", stream, code }));
    socket.on("close", () => this.sockets.delete(stream));
  }

  private catchInterrupts(stream: number): void {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => this.send({ kind: "end", stream }));
  }

  private async openBrowser(stream: number, url: string): Promise<void> {
    const failure = await openUrl(url);
    if (failure) this.send({ kind: "data", stream, data: Buffer.from(failure) });
    this.send({ kind: "end", stream });
  }
}

/** Returns why no browser opened, or "" if one did. */
async function openUrl(url: string): Promise<string> {
  const commands = browsers[process.platform] ?? unixBrowsers;
  for (const [program, ...args] of commands) {
    const failure = await new Promise<string | undefined>((resolve) => {
      spawn(program, [...args, url], { stdio: ["ignore", "inherit", "inherit"] })
        .on("error", () => resolve(undefined))
        .on("exit", (status, signal) => resolve(status === 0 ? "" : `exit status ${status ?? signal}`))
        .unref();
    });
    if (failure !== undefined) return failure;
  }
  return `exec: "${commands.map(([program]) => program)}": executable file not found in $PATH`;
}
