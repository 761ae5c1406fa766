import { type PageOptions } from "./canvas.ts";
import { type Place, type Point } from "./place.ts";
/** "moving" asks for another frame. "still" keeps its picture until the size changes. "empty" has no picture. */
export type Activity = "moving" | "still" | "empty";
/** What a player needs to know of the page. Sizes are CSS pixels. */
export interface View {
    width: number;
    height: number;
    /** The canvas's pixels for each CSS pixel. */
    density: number;
    /** The mouse or a finger, while it is over the canvas. The shortest press is down for one frame. */
    pointer?: Point & {
        down: boolean;
    };
    reducedMotion: boolean;
    /** False while the canvas is off screen or the tab is hidden. */
    visible: boolean;
}
/** Lets seconds pass, and draws the whole canvas. */
export type Player = (seconds: number, view: Readonly<View>) => Activity;
/** An instance, as far as the page moves it. */
export interface Follower {
    alive(): boolean;
    /** Moves it, and the particles that it has, by an offset. */
    shift(offset: Point): void;
}
export interface Page {
    /** Measures the canvas. The result is always the same object. */
    view(): Readonly<View>;
    /** Starts an instance at a place, makes it follow an element, and wakes. */
    play<T extends Follower>(at: Place | undefined, start: (point: Point) => T): T;
    /** Asks for a frame. */
    wake(): void;
    /** Takes the canvas off the page. */
    dispose(): void;
}
/** Puts a canvas on the page, and calls a player in each frame while it moves and can be seen. */
export declare function openPage(canvas: HTMLCanvasElement, options: PageOptions, player: Player): Page;
