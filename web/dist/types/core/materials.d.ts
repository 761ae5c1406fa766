import type { Material } from "./drawing.ts";
import type { Link } from "./link.ts";
/** Copies of a world's materials and sheets, by the core's numbers. */
export declare class Materials {
    private readonly link;
    list: Material[];
    private sheets;
    private builtin;
    constructor(link: Link);
    /** Copies those that are new, up to a count. */
    fetch(count: number): void;
    /** Paints the built-in sprites that effects have just added, so that no frame has to. */
    paint(): void;
    /** Completes a part of the core's reply, in which a mask's sheet is a number and what is absent is left out. */
    private withMask;
    private sheet;
    /** Drops them all. What is still drawn is then copied again. */
    forget(): void;
    private copy;
}
