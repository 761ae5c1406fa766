/** One of the package's WebAssembly files. */
export interface WasmFile {
    name: string;
    /** The option that says where it is, and its value. */
    option: string;
    given: string | URL | undefined;
    /** Returns where it is by default. */
    beside(): URL;
}
export declare const coreFile: (given: WasmFile["given"]) => WasmFile;
/** Few worlds need the tools, so their URL is made in a way that bundlers do not follow. */
export declare const toolsFile: (given: WasmFile["given"]) => WasmFile;
/** Returns a file, compiled. It is fetched once, or again after a failure. */
export declare function moduleOf({ name, option, given, beside }: WasmFile): Promise<WebAssembly.Module>;
