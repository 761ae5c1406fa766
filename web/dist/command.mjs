#!/usr/bin/env node

// web/src/command/main.ts
import { isMainThread, MessageChannel, Worker, workerData } from "node:worker_threads";

// web/src/command/program.ts
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";

// web/src/command/errors.ts
var numbers = {
  EACCES: 2,
  EADDRINUSE: 3,
  EADDRNOTAVAIL: 4,
  EAGAIN: 6,
  EBADF: 8,
  EBUSY: 10,
  ECONNRESET: 15,
  EDQUOT: 19,
  EEXIST: 20,
  EFBIG: 22,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENFILE: 41,
  ENODEV: 43,
  ENOENT: 44,
  ENOMEM: 48,
  ENOSPC: 51,
  ENOSYS: 52,
  ENOTDIR: 54,
  ENOTEMPTY: 55,
  ENOTSUP: 58,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
  ESPIPE: 70,
  ETIMEDOUT: 73,
  ETXTBSY: 74,
  EXDEV: 75,
  ERR_INVALID_ARG_VALUE: 28
  // a path with a zero byte
};
function codeOf(error) {
  return error.code;
}
function fail(code) {
  throw Object.assign(new Error(code), { code });
}
function numberOf(error) {
  const code = codeOf(error);
  if (code === void 0) throw error;
  return numbers[code] ?? numbers.EIO;
}

// web/src/command/descriptors.ts
var fileTypes = { unknown: 0, block: 1, character: 2, folder: 3, regular: 4, socket: 6, link: 7 };
var Descriptors = class {
  open = /* @__PURE__ */ new Map();
  next = 0;
  add(descriptor) {
    this.open.set(this.next, descriptor);
    return this.next++;
  }
  get(fd) {
    return this.open.get(fd) ?? fail("EBADF");
  }
  /** Returns a descriptor that must be of one class. */
  getAs(fd, type) {
    const descriptor = this.get(fd);
    return descriptor instanceof type ? descriptor : fail("EBADF");
  }
  close(fd) {
    const descriptor = this.get(fd);
    this.open.delete(fd);
    descriptor.close();
  }
};
function descriptorCalls(memory, table) {
  const nonBlocking = 4;
  return {
    fd_read: (fd, list, _length, count) => memory.setUint32(count, table.get(fd).read(memory.firstBuffer(list))),
    fd_write: (fd, list, _length, count) => memory.setUint32(count, table.get(fd).write(memory.firstBuffer(list))),
    fd_close: (fd) => table.close(fd),
    fd_fdstat_get(fd, at) {
      const status = memory.bytes(at, 24).fill(0);
      if (table.get(fd).isStream) status.set([fileTypes.socket, 0, nonBlocking]);
    },
    // Files always wait and streams never do, which suits Go whichever it asks for.
    fd_fdstat_set_flags() {
    }
  };
}

// web/src/command/files.ts
import * as fs from "node:fs";
var followLinks = 1;
var [create, folderOnly, exclusive, truncate] = [1, 2, 4, 8];
var [mayRead, mayWrite] = [2n, 64n];
var append = 1;
var rootFd = 3;
var neverNotified = new Int32Array(new SharedArrayBuffer(4));
function whenReady(transfer) {
  for (; ; ) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(neverNotified, 0, 0, 2);
    }
  }
}
var OpenFile = class {
  /** The path is Go's. Node cannot seek, so the position is kept here. It is null where the system keeps it. */
  constructor(hostFd, path = "", position = null) {
    this.hostFd = hostFd;
    this.path = path;
    this.position = position;
  }
  hostFd;
  path;
  position;
  isStream = false;
  /** A folder's names, from when Go began to list it. */
  names = [];
  read(into) {
    return this.advance(whenReady(() => fs.readSync(this.hostFd, into, 0, into.length, this.position)));
  }
  write(data) {
    return this.advance(whenReady(() => fs.writeSync(this.hostFd, data, 0, data.length, this.position)));
  }
  close() {
    fs.closeSync(this.hostFd);
  }
  advance(count) {
    if (this.position !== null) this.position += count;
    return count;
  }
};
function typeOf(stats) {
  if (stats.isFile()) return fileTypes.regular;
  if (stats.isDirectory()) return fileTypes.folder;
  if (stats.isSymbolicLink()) return fileTypes.link;
  if (stats.isCharacterDevice()) return fileTypes.character;
  return stats.isBlockDevice() ? fileTypes.block : fileTypes.socket;
}
function open(path, lookup, how, rights, mode) {
  const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY, O_NOFOLLOW } = fs.constants;
  let flags = rights & mayWrite ? rights & mayRead ? O_RDWR : O_WRONLY : O_RDONLY;
  if (how & create) flags |= O_CREAT;
  if (how & exclusive) flags |= O_EXCL;
  if (how & truncate) flags |= O_TRUNC;
  if (mode & append) flags |= O_APPEND;
  if (!(lookup & followLinks)) {
    if (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) fail(how & exclusive ? "EEXIST" : "ELOOP");
    flags |= O_NOFOLLOW ?? 0;
  }
  if (how & folderOnly) {
    if (!fs.statSync(path).isDirectory()) fail("ENOTDIR");
    flags |= O_DIRECTORY ?? 0;
  }
  return fs.openSync(path, flags, 438);
}
function folderEntry(name, index) {
  const entry = Buffer.concat([Buffer.alloc(24), Buffer.from(name)]);
  entry.writeUInt32LE(index + 1, 0);
  entry.writeUInt32LE(entry.length - 24, 16);
  return entry;
}
function fileCalls(memory, table, paths2) {
  table.add(new OpenFile(-1, "/"));
  const file = (fd) => table.getAs(fd, OpenFile);
  const goPath = (folder, at, length) => `${file(folder).path.replace(/\/$/, "")}/${memory.text(at, length)}`;
  const hostPath = (folder, at, length) => paths2.toHost(goPath(folder, at, length));
  function setStats(at, stats) {
    const { dev, ino, nlink, size, atimeNs, mtimeNs, ctimeNs } = stats;
    const fields = [dev, ino, BigInt(typeOf(stats)), nlink, size, atimeNs, mtimeNs, ctimeNs];
    for (const [i, field] of fields.entries()) memory.setUint64(at + 8 * i, field);
  }
  const wasi = {
    fd_prestat_get(fd, at) {
      if (fd !== rootFd) fail("EBADF");
      memory.setUint32(at, 0);
      memory.setUint32(at + 4, "/".length);
    },
    fd_prestat_dir_name(_fd, at, length) {
      memory.bytes(at, length).write("/");
    },
    path_open(folder, lookup, at, length, how, rights, _inherited, mode, fd) {
      const path = goPath(folder, at, length);
      const hostFd = open(paths2.toHost(path), lookup, how, rights, mode);
      const position = fs.fstatSync(hostFd).isFile() && !(mode & append) ? 0 : null;
      memory.setUint32(fd, table.add(new OpenFile(hostFd, path, position)));
    },
    fd_seek(fd, offset, whence, result) {
      const opened = file(fd);
      const origins = [0, opened.position ?? fail("ESPIPE"), fs.fstatSync(opened.hostFd).size];
      const position = origins[whence] + Number(offset);
      opened.position = position >= 0 ? position : fail("EINVAL");
      memory.setUint64(result, BigInt(position));
    },
    fd_pread(fd, list, _length, offset, count) {
      const into = memory.firstBuffer(list);
      memory.setUint32(count, fs.readSync(file(fd).hostFd, into, 0, into.length, offset));
    },
    fd_sync: (fd) => fs.fsyncSync(file(fd).hostFd),
    fd_readdir(fd, at, length, first, count) {
      const folder = file(fd);
      if (first === 0n) folder.names = fs.readdirSync(paths2.toHost(folder.path));
      const into = memory.bytes(at, length);
      let used = 0;
      for (let i = Number(first); i < folder.names.length && used < length; i++) {
        used += folderEntry(folder.names[i], i).copy(into, used);
      }
      memory.setUint32(count, used);
    },
    fd_filestat_get: (fd, result) => setStats(result, fs.fstatSync(file(fd).hostFd, { bigint: true })),
    path_filestat_get(folder, lookup, at, length, result) {
      const stat = lookup & followLinks ? fs.statSync : fs.lstatSync;
      setStats(result, stat(hostPath(folder, at, length), { bigint: true }));
    },
    path_readlink(folder, at, length, into, room, count) {
      const target = Buffer.from(paths2.toGo(fs.readlinkSync(hostPath(folder, at, length))));
      memory.setUint32(count, target.copy(memory.bytes(into, room)));
    },
    path_create_directory: (folder, at, length) => fs.mkdirSync(hostPath(folder, at, length)),
    path_remove_directory: (folder, at, length) => fs.rmdirSync(hostPath(folder, at, length)),
    path_unlink_file: (folder, at, length) => fs.unlinkSync(hostPath(folder, at, length)),
    path_rename: (folder, at, length, toFolder, to, toLength) => fs.renameSync(hostPath(folder, at, length), hostPath(toFolder, to, toLength))
  };
  const node = {
    copyPermissions: (fd, at, length) => fs.fchmodSync(file(fd).hostFd, fs.statSync(paths2.toHost(memory.text(at, length))).mode & 511)
  };
  return { wasi, node };
}

// web/src/command/memory.ts
var Memory = class {
  memory = new WebAssembly.Memory({ initial: 0 });
  bytes(at, length) {
    return Buffer.from(this.memory.buffer, at, length);
  }
  text(at, length) {
    return this.bytes(at, length).toString();
  }
  setUint32(at, value) {
    this.bytes(at, 4).writeUInt32LE(value);
  }
  setUint64(at, value) {
    this.bytes(at, 8).writeBigUInt64LE(BigInt.asUintN(64, value));
  }
  /** Returns the first buffer of a list for reading or writing. Go never passes more than one. */
  firstBuffer(list) {
    const entry = this.bytes(list, 8);
    return this.bytes(entry.readUInt32LE(0), entry.readUInt32LE(4));
  }
};

// web/src/command/output.ts
import { isatty } from "node:tty";
var brokenPipeStatus = 128 + 13;
var Output = class extends OpenFile {
  constructor(fd, link) {
    super(fd);
    this.link = link;
    this.isTerminal = isatty(fd);
  }
  link;
  isTerminal;
  write(data) {
    if (this.isTerminal) {
      this.link.send({ kind: "print", fd: this.hostFd, data: new Uint8Array(data) });
      return data.length;
    }
    try {
      return super.write(data);
    } catch (error) {
      if (codeOf(error) === "EPIPE") process.exit(brokenPipeStatus);
      throw error;
    }
  }
};

// web/src/command/paths.ts
var unixPaths = { toGo: (text) => text, toHost: (path) => path };
var windowsPaths = {
  toGo: (text) => text.replaceAll("\\", "/").replace(/(^|^-o|=)\/\/\?\//, "$1/").replace(/(^|^-o|=)\/\//, "$1/UNC/").replace(/(^|^-o|=)\/?([a-z]):\//i, (_, flag, drive) => `${flag}/${drive.toUpperCase()}:/`),
  toHost(path) {
    const [, drive = "", share, rest] = /^(?:\/([a-z]:)(?=\/|$)|(\/UNC)(?=\/))?(.*)$/is.exec(path);
    if (/[\\:]/.test(rest)) fail("EINVAL");
    return (share ? "\\" : drive) + (rest.replaceAll("/", "\\") || "\\");
  }
};

// web/src/command/streams.ts
import { receiveMessageOnPort } from "node:worker_threads";
var Link = class {
  constructor(requests, events, count) {
    this.requests = requests;
    this.events = events;
    this.count = count;
  }
  requests;
  events;
  count;
  streams = /* @__PURE__ */ new Map();
  lastStream = 0;
  send(request) {
    this.requests.postMessage(request);
  }
  addStream(id = ++this.lastStream) {
    const stream = new Stream(this, id);
    this.streams.set(id, stream);
    return stream;
  }
  /** Hands events to their streams until done() is true, or for so many milliseconds. */
  waitUntil(done, timeout = Infinity) {
    const deadline = performance.now() + timeout;
    for (; ; ) {
      const seen = Atomics.load(this.count, 0);
      for (let next = receiveMessageOnPort(this.events); next; next = receiveMessageOnPort(this.events)) {
        const event = next.message;
        this.streams.get(event.stream)?.receive(event);
      }
      const left = deadline - performance.now();
      if (done() || left <= 0) return;
      Atomics.wait(this.count, 0, seen, left);
    }
  }
};
var Stream = class {
  constructor(link, id) {
    this.link = link;
    this.id = id;
  }
  link;
  id;
  isStream = true;
  /** A listener's port, and the connections that Go has yet to accept. */
  port = 0;
  connections = [];
  /** Set at its end, with a code if it failed. */
  end;
  chunks = [];
  get isReadable() {
    return this.chunks.length > 0 || this.connections.length > 0 || this.end !== void 0;
  }
  receive(event) {
    if (event.kind === "listening") this.port = event.port;
    else if (event.kind === "connection") this.connections.push(this.link.addStream(event.connection));
    else if (event.kind === "data") this.chunks.push(event.data);
    else this.end = event;
  }
  read(into) {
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
  write(data) {
    if (this.end?.code) fail("EPIPE");
    this.link.send({ kind: "write", stream: this.id, data: new Uint8Array(data) });
    return data.length;
  }
  close() {
    this.link.streams.delete(this.id);
    this.link.send({ kind: "close", stream: this.id });
  }
};
var [clock, reading] = [0, 1];
var [subscriptionSize, eventSize] = [48, 32];
function streamCalls(memory, table, link) {
  const stream = (fd) => table.getAs(fd, Stream);
  const wasi = {
    sock_accept(fd, _flags, result) {
      memory.setUint32(result, table.add(stream(fd).connections.shift() ?? fail("EAGAIN")));
    },
    sock_shutdown: (fd) => link.send({ kind: "endWriting", stream: stream(fd).id }),
    poll_oneoff(from, to, length, count) {
      const subscriptions = Array.from(
        { length },
        (_, i) => memory.bytes(from + i * subscriptionSize, subscriptionSize)
      );
      const timer = subscriptions.find((record) => record[8] === clock);
      const isReady = (record) => record[8] === reading ? stream(record.readUInt32LE(16)).isReadable : record !== timer;
      link.waitUntil(() => subscriptions.some(isReady), timer && Number(timer.readBigUInt64LE(24)) / 1e6);
      const ready = subscriptions.filter(isReady);
      if (timer && ready.length === 0) ready.push(timer);
      for (const [i, record] of ready.entries()) {
        const event = memory.bytes(to + i * eventSize, eventSize).fill(0);
        event.set(record.subarray(0, 8));
        event[10] = record[8];
      }
      memory.setUint32(count, ready.length);
    }
  };
  const node = {
    listen(port, fd, chosen) {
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
    openBrowser(at, length) {
      const failure = link.addStream();
      link.send({ kind: "openBrowser", stream: failure.id, url: memory.text(at, length) });
      return table.add(failure);
    }
  };
  return { wasi, node };
}

// web/src/command/program.ts
var paths = process.platform === "win32" ? windowsPaths : unixPaths;
var beside = (name) => new URL(name, import.meta.url);
function environment() {
  const { version } = JSON.parse(readFileSync(beside("../../package.json"), "utf8"));
  return [
    `PWD=${paths.toGo(process.cwd())}`,
    // Go finds the folder for the lab's unsaved work from these two.
    `HOME=${paths.toGo(process.env.HOME ?? process.env.USERPROFILE ?? "")}`,
    `XDG_CONFIG_HOME=${paths.toGo(process.env.XDG_CONFIG_HOME ?? "")}`,
    `MOTE_WEB=${paths.toGo(fileURLToPath(beside(".")))}`,
    `MOTE_VERSION=${version}`,
    `MOTE_PLATFORM=${process.platform}`
  ];
}
function listCalls(memory, name, list) {
  const items = list.map((item) => Buffer.from(`${item}\0`));
  return {
    [`${name}_sizes_get`](count, size) {
      memory.setUint32(count, items.length);
      memory.setUint32(size, Buffer.concat(items).length);
    },
    [`${name}_get`](pointers, at) {
      for (const [i, item] of items.entries()) {
        memory.setUint32(pointers + 4 * i, at);
        at += item.copy(memory.bytes(at, item.length));
      }
    }
  };
}
function processCalls(memory, args) {
  const name = process.env.npm_command === "exec" ? "npx motefx" : "motefx";
  const wallClock = 0;
  return {
    ...listCalls(memory, "args", [name, ...args.map(paths.toGo)]),
    ...listCalls(memory, "environ", environment()),
    clock_time_get: (clock2, _precision, at) => memory.setUint64(at, clock2 === wallClock ? BigInt(Date.now()) * 1000000n : process.hrtime.bigint()),
    random_get(at, length) {
      randomFillSync(memory.bytes(at, length));
    },
    sched_yield() {
    },
    proc_exit: (status) => process.exit(status)
  };
}
function importsOf(calls) {
  const unsigned = (value) => typeof value === "number" ? value >>> 0 : value;
  const imported = (call = () => fail("ENOSYS")) => (...values) => {
    try {
      return call(...values.map(unsigned)) ?? 0;
    } catch (error) {
      return numberOf(error);
    }
  };
  return new Proxy({}, { get: (_, name) => imported(calls[name]) });
}
async function runProgram({ args, events, count }) {
  const memory = new Memory();
  const link = new Link(parentPort, events, count);
  const table = new Descriptors();
  for (const standard of [new OpenFile(0), new Output(1, link), new Output(2, link)]) table.add(standard);
  const files = fileCalls(memory, table, paths);
  const streams = streamCalls(memory, table, link);
  const { instance } = await WebAssembly.instantiate(readFileSync(beside("tools.wasm")), {
    wasi_snapshot_preview1: importsOf({
      ...processCalls(memory, args),
      ...descriptorCalls(memory, table),
      ...files.wasi,
      ...streams.wasi
    }),
    node: importsOf({ ...files.node, ...streams.node, isTerminal: (fd) => table.getAs(fd, Output).isTerminal }),
    host: importsOf({})
    // only a page's calls use these
  });
  const go = instance.exports;
  memory.memory = go.memory;
  go._initialize();
  go.command();
}

// web/src/command/services.ts
import { spawn } from "node:child_process";
import { createServer } from "node:net";
var browsers = {
  darwin: [["open"]],
  win32: [["rundll32", "url.dll,FileProtocolHandler"]]
};
var unixBrowsers = [["xdg-open"], ["x-www-browser"], ["www-browser"]];
var Services = class {
  /** The worker waits on count, which is the number of events so far. */
  constructor(events, count) {
    this.events = events;
    this.count = count;
  }
  events;
  count;
  servers = /* @__PURE__ */ new Map();
  sockets = /* @__PURE__ */ new Map();
  lastConnection = 0;
  handle(request) {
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
  close() {
    for (const server of this.servers.values()) server.close();
    for (const socket of this.sockets.values()) socket.destroy();
  }
  send(event) {
    this.events.postMessage(event);
    Atomics.add(this.count, 0, 1);
    Atomics.notify(this.count, 0);
  }
  listen(stream, port) {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(stream, socket));
    this.servers.set(stream, server);
    server.on("error", ({ code }) => this.send({ kind: "end", stream, code }));
    server.listen(
      port,
      "127.0.0.1",
      () => this.send({ kind: "listening", stream, port: server.address().port })
    );
  }
  accept(listener, socket) {
    const stream = --this.lastConnection;
    this.sockets.set(stream, socket);
    this.send({ kind: "connection", stream: listener, connection: stream });
    socket.on("data", (data) => {
      socket.pause();
      this.send({ kind: "data", stream, data });
    });
    socket.on("end", () => this.send({ kind: "end", stream }));
    socket.on("error", ({ code }) => this.send({ kind: "end", stream, code }));
    socket.on("close", () => this.sockets.delete(stream));
  }
  catchInterrupts(stream) {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => this.send({ kind: "end", stream }));
  }
  async openBrowser(stream, url) {
    const failure = await openUrl(url);
    if (failure) this.send({ kind: "data", stream, data: Buffer.from(failure) });
    this.send({ kind: "end", stream });
  }
};
async function openUrl(url) {
  const commands = browsers[process.platform] ?? unixBrowsers;
  for (const [program, ...args] of commands) {
    const failure = await new Promise((resolve) => {
      spawn(program, [...args, url], { stdio: ["ignore", "inherit", "inherit"] }).on("error", () => resolve(void 0)).on("exit", (status, signal) => resolve(status === 0 ? "" : `exit status ${status ?? signal}`)).unref();
    });
    if (failure !== void 0) return failure;
  }
  return `exec: "${commands.map(([program]) => program)}": executable file not found in $PATH`;
}

// web/src/command/main.ts
function startWorker() {
  const { port1, port2 } = new MessageChannel();
  const start = { args: process.argv.slice(2), events: port2, count: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL(import.meta.url), {
    workerData: start,
    transferList: [port2],
    resourceLimits: { stackSizeMb: 64 },
    // for files that are nested deeply
    // Go writes to the descriptors itself. Node would make them non-blocking, for every process that shares them.
    stdout: true,
    stderr: true
  });
  const services = new Services(port1, start.count);
  worker.on("message", (request) => services.handle(request));
  worker.on("error", (error) => console.error(`mote: ${error.message}`));
  worker.on("exit", (status) => {
    services.close();
    process.exitCode = status;
  });
}
if (isMainThread) startWorker();
else await runProgram(workerData);
