/** Takes an error that a renderer meets while it draws. */
export type Report = (error: unknown) => void;
/** Returns a function that reports each different error once, as an uncaught one. Throwing would stop the host's loop. */
export declare function reporter(): Report;
