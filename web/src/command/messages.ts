// What the two threads say to each other. A stream is a listener, a connection, or a result that comes later.
// The worker numbers its streams upwards from 1, and the main thread its connections downwards from -1.

/** From the worker to the main thread. */
export type Request =
  | { kind: "print"; fd: number; data: Uint8Array }
  | { kind: "listen"; stream: number; port: number }
  | { kind: "openBrowser"; stream: number; url: string }
  | { kind: "write"; stream: number; data: Uint8Array }
  | { kind: "interrupts" | "resume" | "endWriting" | "close"; stream: number };

/** From the main thread to the worker. */
export type StreamEvent =
  | { kind: "listening"; stream: number; port: number }
  | { kind: "connection"; stream: number; connection: number }
  | { kind: "data"; stream: number; data: Uint8Array }
  | { kind: "end"; stream: number; code?: string };
