/** Where an overlay's canvas goes. */
export interface PageOptions {
    /** The element to fill. The default is the viewport. */
    container?: HTMLElement;
    /** Puts the canvas behind the content, and over the container's own background. */
    behind?: boolean;
    /** The canvas's z-index. By default it lies over everything. */
    zIndex?: number;
}
/** Puts a canvas on the page, and returns a function that takes it off. */
export declare function attach(canvas: HTMLCanvasElement, { container, behind, zIndex }: PageOptions): () => void;
/** Puts a canvas above the dialogs and popovers that are open, which no z-index can do. */
export declare function raise(canvas: HTMLCanvasElement): void;
