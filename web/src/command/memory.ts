/** Functions that Go imports. One returns nothing for success, and throws an error with a code to fail. */
export type Calls = Record<string, (...numbers: never[]) => unknown>;

/** The program's memory. Views are made for each use, since it moves when it grows. */
export class Memory {
  memory = new WebAssembly.Memory({ initial: 0 });

  bytes(at: number, length: number): Buffer {
    return Buffer.from(this.memory.buffer, at, length);
  }

  text(at: number, length: number): string {
    return this.bytes(at, length).toString();
  }

  setUint32(at: number, value: number): void {
    this.bytes(at, 4).writeUInt32LE(value);
  }

  setUint64(at: number, value: bigint): void {
    this.bytes(at, 8).writeBigUInt64LE(BigInt.asUintN(64, value));
  }

  /** Returns the first buffer of a list for reading or writing. Go never passes more than one. */
  firstBuffer(list: number): Buffer {
    const entry = this.bytes(list, 8);
    return this.bytes(entry.readUInt32LE(0), entry.readUInt32LE(4));
  }
}
