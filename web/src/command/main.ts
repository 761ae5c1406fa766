#!/usr/bin/env node
// `npx motefx`: runs cmd/mote, which is inside tools.wasm. Go waits by blocking its thread, so it runs in a worker,
// and the main thread stays free for signals and sockets. This one script is both.
import { isMainThread, MessageChannel, Worker, workerData } from "node:worker_threads";
import { runProgram, type Start } from "./program.ts";
import { Services } from "./services.ts";

function startWorker(): void {
  const { port1, port2 } = new MessageChannel();
  const start: Start = { args: process.argv.slice(2), events: port2, count: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL(import.meta.url), {
    workerData: start,
    transferList: [port2],
    resourceLimits: { stackSizeMb: 64 }, // for files that are nested deeply
    // Go writes to the descriptors itself. Node would make them non-blocking, for every process that shares them.
    stdout: true,
    stderr: true,
  });
  const services = new Services(port1, start.count);
  worker.on("message", (request) => services.handle(request));
  worker.on("error", (error: Error) => console.error(`mote: ${error.message}`));
  worker.on("exit", (status) => {
    services.close();
    process.exitCode = status;
  });
}

if (isMainThread) startWorker();
else await runProgram(workerData);
