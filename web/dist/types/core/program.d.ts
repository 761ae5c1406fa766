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
    private open;
    private readonly keys;
    private log;
    /** Starts the program at a URL. It can call the functions of imports, in the module "host". */
    static start(url: URL, imports?: (program: Program) => object): Promise<Program>;
    /** The memory, which is replaced whenever it grows. */
    get buffer(): ArrayBuffer;
    /** Calls a function with items in the queue, and returns its reply or throws its error. */
    call<Reply = void>(name: string, items?: readonly Item[], ...numbers: number[]): Reply;
    /** Replaces what is in the queue. */
    supply(items: readonly Item[]): void;
    /** Lets go of the memory. */
    end(why: string): void;
    text(at: number, length: number): string;
    private bytes;
    private put;
    private host;
    /** The little of WASI that Go's runtime needs. Memory that it passes for a result starts as zero. */
    private system;
}
