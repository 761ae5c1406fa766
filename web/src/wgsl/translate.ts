import { binary, builtIn, construct } from "./operations.ts";
import { isBuiltInType, isMatrix, scalarOf, sizeOf, typeName, type Value, vectorOf } from "./types.ts";

const tokenPattern = /0x[\da-f]+u?|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?[uf]?|\w+|(<<|>>|[-+*/%&|^<>=!])=|([-+&|^<>])\4|\S/gi;

/** The binary operators, from the one that binds least. */
const precedence = ["||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"].map((level) =>
  level.split(" "),
);

/** One of a shader's own functions. WGSL has no overloads, so each has a name of its own there. */
interface OwnFunction {
  readonly name: string;
  readonly result: string;
  /** For each parameter, whether it is out or inout. Those become pointers. */
  readonly isWritten: boolean[];
}

const signatureOf = (name: string, values: Pick<Value, "type">[]): string =>
  `${name}(${values.map(({ type }) => type)})`;

/**
 * Translates preprocessed GLSL ES 3.00 to WGSL, and throws an error for what it cannot take. Each name gains the
 * prefix m_. Inputs, outputs and uniforms become private variables, for the host's entry point to write and read around
 * its call of m_main. The host declares two kinds of uniform itself: an array of vec4, which has to stay in its buffer
 * to be fast, and a sampler2D, as m_name and m_name_sampler.
 */
export function translate(code: string): string {
  const matches = [...code.matchAll(tokenPattern)];
  const tokens = matches.map(([token]) => token);
  let at = 0;
  /** The variables, by name. */
  let scope = new Map<string, Value>();
  /** The members of each struct. */
  const structs = new Map<string, Map<string, Value>>();
  /** The functions, by signature. */
  const functions = new Map<string, OwnFunction>();
  /** The type that the function being read returns. It is empty between functions. */
  let result = "";

  function fail(cause: string): never {
    const before = code.slice(code.lastIndexOf("\f") + 1, matches[Math.min(at, matches.length) - 1]?.index);
    throw new Error(`line ${before.split("\n").length}: WebGPU cannot take ${cause}`);
  }

  function accept(token: string): boolean {
    const found = tokens[at] === token;
    if (found) at++;
    return found;
  }

  function expect(token: string): void {
    if (!accept(token)) fail(`${tokens[at] ?? "the end"} in place of ${token}`);
  }

  const isType = (token: string): boolean => isBuiltInType(token) || structs.has(token);
  const readType = (): string => (isType(tokens[at]) ? tokens[at++] : fail(`${tokens[at]} in place of a type`));

  /** Reads items with commas between them, and then the token that ends them. */
  function list<T>(read: () => T, end: string): T[] {
    const items: T[] = [];
    while (!accept(end)) {
      if (items.length) expect(",");
      items.push(read());
    }
    return items;
  }

  function scoped(read: () => string): string {
    const outer = scope;
    scope = new Map(outer);
    const code = read();
    scope = outer;
    return code;
  }

  function primary(): Value {
    const token = tokens[at++] ?? fail("the end");
    if (token === "(") return enclosed(")");
    if (token === "true" || token === "false") return { type: "bool", code: token };
    if (/^\.?\d/.test(token)) {
      const type = /u$/i.test(token) ? "uint" : /^(0x.*|\d+)$/i.test(token) ? "int" : "float";
      return { type, code: token.toLowerCase() };
    }
    if (accept("(")) return call(token, list(expression, ")"));
    return scope.get(token) ?? fail(`the unknown name ${token}`);
  }

  function call(name: string, args: Value[]): Value {
    if (isBuiltInType(name)) return construct(name, args);
    if (structs.has(name)) return { type: name, code: `m_${name}(${args.map(({ code }) => code)})` };
    const own = functions.get(signatureOf(name, args));
    if (!own) return (args.length && builtIn(name, args)) || fail(`the function ${signatureOf(name, args)}`);
    const passed = args.map(({ type, code, isLocal }, i) => {
      if (own.isWritten[i]) return isLocal ? `&${code}` : fail("an out argument that is not a whole local variable");
      return type === "sampler2D" ? `${code}, ${code}_sampler` : code;
    });
    return { type: own.result, code: `${own.name}(${passed})` };
  }

  function member({ type, code }: Value, name: string): Value {
    const declared = structs.get(type)?.get(name);
    if (declared) return { type: declared.type, code: `${code}.m_${name}` };
    if (sizeOf(type) === 1 || !/^[xyzwrgbastpq]{1,4}$/.test(name)) fail(`the member ${name}`);
    const letters = [...name].map((letter) => "xyzw"["xyzwrgbastpq".indexOf(letter) % 4]);
    return {
      type: vectorOf(scalarOf(type), name.length),
      code: `${code}.${letters.join("")}`,
      components: name[1] ? letters.map((letter) => `${code}.${letter}`) : undefined,
    };
  }

  function unary(): Value {
    if (/^[-+!~]$/.test(tokens[at])) {
      const operator = tokens[at++].replace("+", "");
      const { type, code } = unary();
      return { type, code: `(${operator}${code})` };
    }
    for (let value = primary(); ; ) {
      const { type, code } = value;
      if (accept(".")) {
        value = member(value, tokens[at++]);
      } else if (accept("[")) {
        const element = isMatrix(type) ? `vec${sizeOf(type)}` : scalarOf(type).split("[")[0];
        value = { type: element, code: `${code}[${enclosed("]").code}]` };
      } else {
        return value;
      }
    }
  }

  function operation(level: number): Value {
    if (level === precedence.length) return unary();
    let value = operation(level + 1);
    while (precedence[level].includes(tokens[at])) value = combine(tokens[at++], value, operation(level + 1));
    return value;
  }

  /** WGSL has no ?:, and its select evaluates both sides. */
  function expression(): Value {
    const condition = operation(0);
    if (!accept("?")) return condition;
    const { type, code } = enclosed(":");
    if (isMatrix(type) || structs.has(type)) fail(`?: for a ${type}`);
    return { type, code: `select(${expression().code}, ${code}, ${condition.code})` };
  }

  /** Returns a value's code, if it has a type. */
  function typed(type: string, value: Value): string {
    return value.type === type ? value.code : fail(`${value.type} in place of ${type}`);
  }

  /** WGSL would take a whole number for a float in some places, where GLSL does not. */
  function combine(operator: string, a: Value, b: Value): Value {
    const sizesAgree = sizeOf(a.type) === sizeOf(b.type) || sizeOf(a.type) === 1 || sizeOf(b.type) === 1;
    const scalarsAgree = scalarOf(a.type) === scalarOf(b.type) || operator === "<<" || operator === ">>";
    return sizesAgree && scalarsAgree ? binary(operator, a, b) : fail(`${a.type} ${operator} ${b.type}`);
  }

  function enclosed(end: string): Value {
    const value = expression();
    expect(end);
    return value;
  }

  /** An assignment or a call, without its semicolon. */
  function action(): string {
    const before = accept("++") || accept("--") ? tokens[at - 1] : "";
    const target = unary();
    if (!before && !/^(\+\+|--|.*=)$/.test(tokens[at])) return target.code;
    const operator = before || tokens[at++];
    let value = operator.endsWith("=") ? expression() : { type: scalarOf(target.type), code: "1" };
    if (operator !== "=") value = combine(operator.slice(0, -1), target, value);
    typed(target.type, value);
    if (!target.components) return `${target.code} = ${value.code}`;
    return `{ let t = ${value.code}; ${target.components.map((code, k) => `${code} = t[${k}];`).join(" ")} }`;
  }

  /** Reads the names after a type, up to the semicolon, and returns what format makes of each. */
  function declare(format: (name: string, type: string, initial: string) => string): string {
    const element = readType();
    const one = (): string => {
      const name = tokens[at++];
      const type = accept("[") ? `${element}[${enclosed("]").code}]` : element;
      const initial = accept("=") ? ` = ${typed(type, expression())}` : "";
      scope.set(name, { type, code: `m_${name}`, isLocal: !!result });
      return type === "sampler2D" ? "" : format(`m_${name}`, typeName(type), initial);
    };
    return list(one, ";").join(" ");
  }

  function block(): string {
    return scoped(() => {
      if (!accept("{")) return `{ ${statement()} }`;
      let code = "{\n";
      while (!accept("}")) code += `${statement()}\n`;
      return `${code}}`;
    });
  }

  function statement(): string {
    const token = tokens[at];
    if (token === "{") return block();
    if (accept(";")) return "";
    if (accept("if") || accept("while")) {
      expect("(");
      return `${token} (${enclosed(")").code}) ${block()}${accept("else") ? ` else ${block()}` : ""}`;
    }
    if (accept("for")) {
      expect("(");
      return scoped(() => {
        const head = `{ ${statement()} for (; ${accept(";") ? "" : enclosed(";").code}; ${tokens[at] === ")" ? "" : action()})`;
        expect(")");
        return `${head} ${block()} }`;
      });
    }
    if (accept("do")) {
      const body = block();
      expect("while");
      const condition = enclosed(";");
      return `loop { ${body} continuing { break if !${condition.code}; } }`;
    }
    if (accept("return")) return accept(";") ? "return;" : `return ${typed(result, enclosed(";"))};`;
    if (accept("const") || isType(token)) return declare((name, type, initial) => `var ${name}: ${type}${initial};`);
    const code = /^(break|continue|discard)$/.test(token) ? tokens[at++] : action();
    expect(";");
    return `${code};`;
  }

  /** Reads a function, or its prototype, which WGSL does not need. */
  function definition(): string {
    result = readType();
    const name = tokens[at++];
    expect("(");
    accept("void");
    const code = scoped(() => {
      const parameters = list(parameter, ")");
      const signature = signatureOf(name, parameters);
      const own = functions.get(signature) ?? {
        name: name === "main" ? "m_main" : `m${functions.size}_${name}`,
        result,
        isWritten: parameters.map(({ isWritten }) => isWritten),
      };
      functions.set(signature, own);
      if (accept(";")) return "";
      const head = `fn ${own.name}(${parameters.map(({ code }) => code)})${result === "void" ? "" : ` -> ${typeName(result)}`}`;
      return `${head} { ${parameters.map(({ copy = "" }) => copy).join("")}${block()} }`;
    });
    result = "";
    return code;
  }

  /** WGSL's parameters cannot be assigned to, so a function starts with a copy of each plain one. */
  function parameter(): Value & { isWritten: boolean; copy?: string } {
    accept("const");
    accept("in");
    const isWritten = accept("out") || accept("inout");
    const type = readType();
    const name = /^\w/.test(tokens[at]) ? tokens[at++] : ""; // a prototype may leave it out
    scope.set(name, { type, code: isWritten ? `(*p_${name})` : `m_${name}`, isLocal: true });
    if (type === "sampler2D")
      return { type, isWritten, code: `m_${name}: texture_2d<f32>, m_${name}_sampler: sampler` };
    if (isWritten) return { type, isWritten, code: `p_${name}: ptr<function, ${typeName(type)}>` };
    return { type, isWritten, code: `p_${name}: ${typeName(type)}`, copy: `var m_${name} = p_${name}; ` };
  }

  function struct(): string {
    const name = tokens[at++];
    expect("{");
    const members = scoped(() => {
      scope.clear();
      let code = "";
      while (!accept("}")) code += declare((name, type) => `${name}: ${type},`);
      structs.set(name, scope);
      return code;
    });
    expect(";");
    return `struct m_${name} { ${members} }`;
  }

  let wgsl = "";
  while (at < tokens.length) {
    const storage = accept("const") ? "const" : "var<private>";
    const isUniform = accept("uniform");
    const global = (name: string, type: string, initial: string): string =>
      isUniform && type.startsWith("array<vec4<f") ? "" : `${storage} ${name}: ${type}${initial};`;
    if (/^(in|out|varying)$/.test(tokens[at])) at++;
    if (accept("struct")) wgsl += struct();
    else if (tokens[at + 2] === "(") wgsl += definition();
    else wgsl += declare(global);
    wgsl += "\n";
  }
  return wgsl;
}
