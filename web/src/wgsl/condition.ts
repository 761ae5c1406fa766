/** The operators of #if, from the ones that bind least. */
const levels: Record<string, (a: number, b: number) => number | boolean>[] = [
  { "||": (a, b) => !!(a || b) },
  { "&&": (a, b) => !!(a && b) },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.trunc(a / b), "%": (a, b) => a % b },
];

/** Whether the condition of an #if holds, once its macros are expanded. A name that is left counts as 0. */
export function holds(condition: string): boolean {
  const tokens: string[] = condition.match(/\w+|[<>=!]=|&&|\|\||\S/g) ?? [];

  function fail(): never {
    throw new Error(`WebGPU cannot take the condition "${condition.trim()}"`);
  }

  function operand(): number {
    const token = tokens.shift() ?? fail();
    if (token === "!") return +!operand();
    if (token === "-") return -operand();
    if (/^\w/.test(token)) return Number(token) || 0;
    const value = token === "(" ? operation(0) : fail();
    return tokens.shift() === ")" ? value : fail();
  }

  function operation(level: number): number {
    if (level === levels.length) return operand();
    let value = operation(level + 1);
    while (Object.hasOwn(levels[level], tokens[0])) {
      value = +levels[level][tokens.shift() as string](value, operation(level + 1));
    }
    return value;
  }

  const value = operation(0);
  return tokens.length ? fail() : value !== 0;
}
