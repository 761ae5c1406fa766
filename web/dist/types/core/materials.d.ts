import type { Material, Sheet } from "./drawing.ts";
import type { Program } from "./program.ts";
/** Copies of a world's materials and sheets, by the core's numbers. */
export declare class Materials {
    private readonly program;
    list: Material[];
    private sheets;
    constructor(program: Program);
    /** Copies those that are new, up to a count. */
    fetch(count: number): void;
    sheet(id: number): Sheet;
    /** Drops them all. What is still drawn is then copied again. */
    forget(): void;
    private copy;
}
