/** The middle of an element, the place of a pointer's event or a touch, or a point of the canvas in CSS pixels. */
export type Place = Element | {
    clientX: number;
    clientY: number;
} | Point;
/** In CSS pixels from the canvas's top left corner. */
export interface Point {
    x: number;
    y: number;
}
/** Returns the element that a place stands for, if any. A click made with the keyboard stands for its target. */
export declare function elementOf(at?: Place): Element | undefined;
/** Returns where a place is on a canvas. The default place is the canvas's middle. */
export declare function pointOf(canvas: HTMLElement, at?: Place): Point;
/** Returns a function that gives a place later. If its element has been hidden or removed by then, it gives where that was. */
export declare function pin(at?: Place): () => Place | undefined;
