export type Exports = Record<string, (...numbers: number[]) => number>;
export type Item = string | ArrayBufferView | ArrayBuffer;
/** A running Go program, with a memory of its own. */
export declare class Program {
    /** The program's functions. Once it has ended they do nothing, and return 0. */
    go: Exports;
    /** Why it has ended, if it has. */
    ended: string | undefined;
    private memory;
    private queue;
    /** The reply that Go is building, and the objects and lists in it that are not closed yet. */
    private root;
    private readonly open;
    private readonly keys;
    private log;
    private collectionDue;
    /** Starts a program. It can call the functions of imports, in the module "host". */
    static start(module: WebAssembly.Module, imports?: (program: Program) => object): Promise<Program>;
    /** The memory, which is replaced whenever it grows. */
    get buffer(): ArrayBuffer;
    /** Calls a function with items in the queue, and returns its reply or throws its error. */
    call<T>(name: string, items?: readonly Item[], ...numbers: number[]): T;
    /** Throws the error that the last call replied with, if any. */
    throwIfFailed(): void;
    /** Returns the last call's reply, or throws its error. */
    reply<T>(): T;
    /** Returns the list that the last call replied with. It is empty once the program has ended. */
    list<T>(): T[];
    /** Replaces what is in the queue. */
    supply(items: readonly Item[]): void;
    push(item: Item): void;
    pushFront(item: Item): void;
    /** Lets go of the memory. */
    end(why: string): void;
    /**
     * Wraps each function. An exception leaves Go's memory half changed, so it ends the program. The core's garbage is
     * collected here, as that is only safe while none of its functions is running: an import must never call one.
     */
    private guard;
    text(at: number, length: number): string;
    private bytes;
    private put;
    private host;
    /** The little of WASI that Go's runtime needs. Memory that it passes for a result starts as zero. */
    private system;
}
