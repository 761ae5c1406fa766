// WASI's calls for files, on node:fs. Node's own node:wasi prints a warning, and cannot list a folder on Windows.
import * as fs from "node:fs";
import { type Descriptor, type Descriptors, fileTypes } from "./descriptors.ts";
import { codeOf, fail } from "./errors.ts";
import type { Calls, Memory } from "./memory.ts";
import type { Paths } from "./paths.ts";

/** WASI's flags. */
const followLinks = 1;
const [create, folderOnly, exclusive, truncate] = [1, 2, 4, 8];
const [mayRead, mayWrite] = [2n, 64n];
const append = 1;

/** The descriptor of "/", which Go finds after the three standard ones. */
const rootFd = 3;

const neverNotified = new Int32Array(new SharedArrayBuffer(4));

/** Repeats a read or a write until a pipe is ready for it. Another process may have made the pipe non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(neverNotified, 0, 0, 2);
    }
  }
}

/** A file, a folder or a pipe. */
export class OpenFile implements Descriptor {
  readonly isStream = false;
  /** A folder's names, from when Go began to list it. */
  names: string[] = [];

  /** The path is Go's. Node cannot seek, so the position is kept here. It is null where the system keeps it. */
  constructor(
    readonly hostFd: number,
    readonly path = "",
    public position: number | null = null,
  ) {}

  read(into: Uint8Array): number {
    return this.advance(whenReady(() => fs.readSync(this.hostFd, into, 0, into.length, this.position)));
  }

  write(data: Uint8Array): number {
    return this.advance(whenReady(() => fs.writeSync(this.hostFd, data, 0, data.length, this.position)));
  }

  close(): void {
    fs.closeSync(this.hostFd);
  }

  private advance(count: number): number {
    if (this.position !== null) this.position += count;
    return count;
  }
}

function typeOf(stats: fs.BigIntStats): number {
  if (stats.isFile()) return fileTypes.regular;
  if (stats.isDirectory()) return fileTypes.folder;
  if (stats.isSymbolicLink()) return fileTypes.link;
  if (stats.isCharacterDevice()) return fileTypes.character;
  // WASI has no type for a pipe, and Go takes an unknown type for a regular file.
  return stats.isBlockDevice() ? fileTypes.block : fileTypes.socket;
}

/** Opens a file. Windows has no flags for "not a link" and "a folder", so both are checked here too. */
function open(path: string, lookup: number, how: number, rights: bigint, mode: number): number {
  const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_DIRECTORY, O_NOFOLLOW } = fs.constants;
  let flags = rights & mayWrite ? (rights & mayRead ? O_RDWR : O_WRONLY) : O_RDONLY;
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
  return fs.openSync(path, flags, 0o666);
}

/** Returns a folder's entry, as fd_readdir writes it. Go asks for each file's type when the entry lacks one. */
function folderEntry(name: string, index: number): Buffer {
  const entry = Buffer.concat([Buffer.alloc(24), Buffer.from(name)]);
  entry.writeUInt32LE(index + 1, 0); // where to go on from
  entry.writeUInt32LE(entry.length - 24, 16);
  return entry;
}

/** The table must hold the standard descriptors alone. */
export function fileCalls(memory: Memory, table: Descriptors, paths: Paths): { wasi: Calls; node: Calls } {
  table.add(new OpenFile(-1, "/"));
  const file = (fd: number) => table.getAs(fd, OpenFile);
  const goPath = (folder: number, at: number, length: number) =>
    `${file(folder).path.replace(/\/$/, "")}/${memory.text(at, length)}`;
  const hostPath = (folder: number, at: number, length: number) => paths.toHost(goPath(folder, at, length));

  function setStats(at: number, stats: fs.BigIntStats): void {
    const { dev, ino, nlink, size, atimeNs, mtimeNs, ctimeNs } = stats;
    const fields = [dev, ino, BigInt(typeOf(stats)), nlink, size, atimeNs, mtimeNs, ctimeNs];
    for (const [i, field] of fields.entries()) memory.setUint64(at + 8 * i, field);
  }

  const wasi: Calls = {
    fd_prestat_get(fd: number, at: number) {
      if (fd !== rootFd) fail("EBADF");
      memory.setUint32(at, 0);
      memory.setUint32(at + 4, "/".length);
    },
    fd_prestat_dir_name(_fd: number, at: number, length: number) {
      memory.bytes(at, length).write("/");
    },
    path_open(
      folder: number,
      lookup: number,
      at: number,
      length: number,
      how: number,
      rights: bigint,
      _inherited: bigint,
      mode: number,
      fd: number,
    ) {
      const path = goPath(folder, at, length);
      const hostFd = open(paths.toHost(path), lookup, how, rights, mode);
      const position = fs.fstatSync(hostFd).isFile() && !(mode & append) ? 0 : null;
      memory.setUint32(fd, table.add(new OpenFile(hostFd, path, position)));
    },
    fd_seek(fd: number, offset: bigint, whence: number, result: number) {
      const opened = file(fd);
      const origins = [0, opened.position ?? fail("ESPIPE"), fs.fstatSync(opened.hostFd).size];
      const position = origins[whence] + Number(offset);
      opened.position = position >= 0 ? position : fail("EINVAL");
      memory.setUint64(result, BigInt(position));
    },
    fd_pread(fd: number, list: number, _length: number, offset: bigint, count: number) {
      const into = memory.firstBuffer(list);
      memory.setUint32(count, fs.readSync(file(fd).hostFd, into, 0, into.length, offset));
    },
    fd_sync: (fd: number) => fs.fsyncSync(file(fd).hostFd),
    fd_readdir(fd: number, at: number, length: number, first: bigint, count: number) {
      const folder = file(fd);
      if (first === 0n) folder.names = fs.readdirSync(paths.toHost(folder.path));
      const into = memory.bytes(at, length);
      let used = 0;
      for (let i = Number(first); i < folder.names.length && used < length; i++) {
        used += folderEntry(folder.names[i], i).copy(into, used);
      }
      memory.setUint32(count, used);
    },
    fd_filestat_get: (fd: number, result: number) => setStats(result, fs.fstatSync(file(fd).hostFd, { bigint: true })),
    path_filestat_get(folder: number, lookup: number, at: number, length: number, result: number) {
      const stat = lookup & followLinks ? fs.statSync : fs.lstatSync;
      setStats(result, stat(hostPath(folder, at, length), { bigint: true }));
    },
    path_readlink(folder: number, at: number, length: number, into: number, room: number, count: number) {
      const target = Buffer.from(paths.toGo(fs.readlinkSync(hostPath(folder, at, length))));
      memory.setUint32(count, target.copy(memory.bytes(into, room)));
    },
    path_create_directory: (folder: number, at: number, length: number) => fs.mkdirSync(hostPath(folder, at, length)),
    path_remove_directory: (folder: number, at: number, length: number) => fs.rmdirSync(hostPath(folder, at, length)),
    path_unlink_file: (folder: number, at: number, length: number) => fs.unlinkSync(hostPath(folder, at, length)),
    path_rename: (folder: number, at: number, length: number, toFolder: number, to: number, toLength: number) =>
      fs.renameSync(hostPath(folder, at, length), hostPath(toFolder, to, toLength)),
  };
  const node: Calls = {
    copyPermissions: (fd: number, at: number, length: number) =>
      fs.fchmodSync(file(fd).hostFd, fs.statSync(paths.toHost(memory.text(at, length))).mode & 0o777),
  };
  return { wasi, node };
}
