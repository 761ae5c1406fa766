import type { Pixels } from "./drawing.ts";
import { Program } from "./program.ts";
/** Draws centred lines of text, one byte of coverage a pixel. */
type Writer = (text: string, size: number) => Pixels;
/** What an effect names, by its reference. A file that could not be read is its error, for the core to report. */
export interface Assets {
    readonly images: Map<string, Pixels | Error>;
    readonly fonts: Map<string, Writer | Error>;
}
export interface AssetOptions {
    base: URL;
    /** Where tools.wasm is, if Go's decoders are to be used. */
    tools: URL | undefined;
    signal: AbortSignal;
}
/** Reads what the text of a valid effect names. */
export declare function readAssets(effect: string, { base, tools, signal }: AssetOptions): Promise<Assets>;
/** The functions through which the core asks for pixels while it compiles. Each fills the queue. */
export declare function assetImports(program: Program, current: () => Assets | undefined): object;
export {};
