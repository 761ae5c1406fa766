import type { Pixels } from "./drawing.ts";
import { type WasmFile } from "./module.ts";
import { Program } from "./program.ts";
type Bytes = Uint8Array<ArrayBuffer>;
/** Draws centred lines of text in white. Emoji keep their own colours. */
type TextRasterizer = (text: string, size: number) => Pixels;
/** What an effect names, by its reference. A file that could not be read is its error, for the core to report. */
export interface Assets {
    readonly images: Map<string, Pixels | Error>;
    readonly fonts: Map<string, TextRasterizer | Error>;
    /** The bytes of each file that could be read. */
    readonly files: Map<string, Bytes>;
}
export interface AssetOptions {
    base: URL;
    /** Uses Go's decoders even where the browser's would do. */
    exact: boolean;
    /** Fetched only if Go's decoders are needed. */
    tools: WasmFile;
    signal: AbortSignal;
}
export declare function checkSize(width: number, height: number, name: string): void;
/** Returns the URL of a path that an effect names. */
export declare function assetUrl(path: string, base: URL): URL;
/** Lists the images and fonts that the text of a valid effect names. The built-in font is "". */
export declare function namedFiles(effect: string): {
    images: Set<string>;
    fonts: Set<string>;
};
/** Reads what the text of a valid effect names. */
export declare function readAssets(effect: string, { base, exact, tools, signal }: AssetOptions): Promise<Assets>;
/** Reports whether two readings of one effect found the same files. */
export declare function sameAssets(one: Assets, other: Assets): boolean;
/** The functions through which the core asks for pixels while it compiles. Each fills the queue. */
export declare function assetImports(program: Program, current: () => Assets | undefined): object;
export {};
