import { holds } from "./condition.ts";

/**
 * Applies #define and the conditions. It drops comments, precisions, and other directives such as #include. Lines keep
 * their numbers, and "#line 1" becomes a form feed.
 */
export function preprocess(source: string): string {
  const macros = new Map(Object.entries({ GL_ES: "1", __VERSION__: "300" }));
  const expand = (text: string, within: string[] = []): string =>
    text.replace(/\b[a-z_]\w*/gi, (name) =>
      macros.has(name) && !within.includes(name) ? expand(macros.get(name) as string, [...within, name]) : name,
    );
  const test = (condition: string): boolean =>
    holds(expand(condition.replace(/\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, (_, a, b) => `${+macros.has(a ?? b)}`)));
  /** For each open #if: whether its current branch is kept, and whether an earlier one was. */
  const open: { kept: boolean; done: boolean }[] = [];
  let code = "";
  for (const line of source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/.+/g, " ")).split("\n")) {
    const [, directive = "", rest] = /^\s*#\s*(\w+)\s*(.*)/.exec(line) ?? [];
    if (directive.startsWith("if")) open.push({ kept: false, done: false });
    const last = open[open.length - 1];
    if (last && /^(if|el)/.test(directive)) {
      const condition = { ifdef: `defined ${rest}`, ifndef: `!defined ${rest}`, else: "1" }[directive] ?? rest;
      last.done ||= last.kept;
      last.kept = !last.done && test(condition);
    } else if (directive === "endif") {
      open.pop();
    } else if (open.every(({ kept }) => kept)) {
      const [, name, value] = /(\w+)(.*)/.exec(directive && rest) ?? [];
      if (directive === "define" && value?.startsWith("(")) {
        throw new Error(`WebGPU cannot take the macro ${name}, which has parameters`);
      }
      if (directive === "define") macros.set(name, value);
      if (directive === "undef") macros.delete(name);
      if (directive === "line") code += "\f";
      if (!directive) code += expand(line);
    }
    if (directive !== "line") code += "\n";
  }
  return code.replace(/\bprecision\b.*?;|\b(high|medium|low)p\b/g, "");
}

/** A value that passes between a shader and its host. */
export interface Variable {
  readonly qualifier: "in" | "out" | "varying" | "uniform";
  readonly type: string;
  readonly name: string;
  /** An array's, and otherwise 0. */
  readonly length: number;
}

/** Finds the variables of preprocessed code. */
export function variablesOf(code: string): Variable[] {
  return [...code.matchAll(/\b(in|out|varying|uniform)\s+(\w+)\s([^;(){}]+);/g)].flatMap(([, qualifier, type, names]) =>
    [...names.matchAll(/(\w+)\s*(?:\[([^\]]*)\])?/g)].map(
      ([, name, length]) => ({ qualifier, type, name, length: length ? lengthOf(length.trim(), code) : 0 }) as Variable,
    ),
  );
}

/** Reads an array's length, which is a number or the name of a constant that is one. */
function lengthOf(text: string, code: string): number {
  const constants = [...code.matchAll(/\bconst\s+int\s+(\w+)\s*=\s*(\d+)\s*;/g)];
  const length = Number(constants.find(([, name]) => name === text)?.[2] ?? text);
  if (!length) throw new Error(`WebGPU cannot take the array length ${text}`);
  return length;
}

/** Whether the host declares a uniform, with a binding of its own. */
export const isBound = ({ type, length }: Variable): boolean => type === "sampler2D" || (type === "vec4" && length > 0);
