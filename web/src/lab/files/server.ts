// The calls to internal/lab.
import type { Schema } from "../model/schema.ts";
import { textOf } from "./transfer.ts";

/** What lab.json says. */
export interface Site {
  /** False on a static site. */
  server: boolean;
  /** With name: the file that the server saves to, if there is one. */
  path?: string;
  name?: string;
  /** The file's path from the folder where the lab was started. */
  relative?: string;
  schema: Schema;
}

/** One state of the file on disk. */
export interface Version {
  text: string;
  tag: string;
}

/** The tag of a file that does not exist. */
export const absent: string = '"absent"';

/** Names the file that this page shows, so that a server which was restarted on another refuses the page's calls. */
let query = "";

export async function call(path: string, request: RequestInit = {}): Promise<Response> {
  const response = await fetch(path + query, request).catch(() => {
    throw new Error("The lab's server does not answer. Is mote lab still running?");
  });
  if (!response.ok && response.status !== 304 && response.status !== 412) {
    throw new Error((await response.text()).trim());
  }
  return response;
}

export async function readSite(): Promise<Site> {
  const site: Site = await (await call("lab.json")).json();
  query = `?${new URLSearchParams({ file: site.path ?? "" })}`;
  return site;
}

/** Reads the file, or returns the version given if that is still the one on disk. */
export async function readFile(known?: Version): Promise<Version> {
  const response = await call("api/file", { headers: known && { "If-None-Match": known.tag } });
  if (known && response.status === 304) return known;
  return { text: textOf(await response.arrayBuffer(), "the file"), tag: response.headers.get("ETag") ?? "" };
}

/** Saves over a version, and returns the new one; or nothing, if the file has changed since. */
export async function writeFile(text: string, over: Version): Promise<Version | undefined> {
  const response = await call("api/file", { method: "PUT", body: text, headers: { "If-Match": over.tag } });
  return response.ok ? { text, tag: response.headers.get("ETag") ?? "" } : undefined;
}

/** Keeps a text in a new file beside the effect, and returns its name. */
export async function backUp(text: string): Promise<string> {
  return (await call("api/backup", { method: "POST", body: text })).text();
}

/** The effect to film or to check, and how. */
export interface JobRequest {
  text: string;
  name: string;
  seed: number;
  reducedMotion: boolean;
  background: number[];
  replays: number;
  /** Controls of Go's package film. */
  game: object;
  view: number[];
}

export function run(job: "gif" | "sheet" | "flash", request: JobRequest): Promise<Response> {
  return call(`api/${job}`, { method: "POST", body: JSON.stringify(request) });
}
