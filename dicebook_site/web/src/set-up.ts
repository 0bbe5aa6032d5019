// What a cell needs from the cells above it, so that it can run on its own in the workbench.
import { pythonLanguage } from "@codemirror/lang-python";

type Node = ReturnType<typeof pythonLanguage.parser.parse>["topNode"];

/** A statement that is not indented, with all that is inside it. */
interface Statement {
  text: string;
  /** The global names that it gives a value, or whose value it may change. */
  sets: Set<string>;
  /** The global names that it reads, without having set them itself. */
  needs: Set<string>;
}

/** The line that ties a cell to its exercise, which the workbench does not have. */
const CHECKED = /^@?[\w.]*checked\(.*\)[ \t]*\n?/gm;
const CHANGES = /\.(append|extend|insert|remove|pop|sort|reverse|clear|add|discard|update|setdefault)$/;
const SCOPES = /FunctionDefinition|LambdaExpression|ComprehensionExpression/;

function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function statementOf(top: Node, source: string): Statement {
  const textOf = ({ from, to }: Node) => source.slice(from, to);
  const [sets, needs] = [new Set<string>(), new Set<string>()];

  function bind(node: Node, own: Set<string>): void {
    if (node.name === "VariableName") own.add(textOf(node));
    else if (node.name === "MemberExpression") {
      read(node, own);
      change(node, own);
    } else for (const child of childrenOf(node)) bind(child, own);
  }

  /** As `counts[total] += 1` and `rolls.append(6)` do. */
  function change(node: Node, own: Set<string>): void {
    own.add(textOf(node).replace(/[.[].*/s, ""));
  }

  /** `own` holds the names that are set so far, in the scope of this node. */
  function read(node: Node, outer: Set<string>): void {
    const children = childrenOf(node);
    const names = children.map(({ name }) => name);
    if (node.name === "VariableName" && !outer.has(textOf(node))) needs.add(textOf(node));
    if (node.name === "ImportStatement") bind(node, outer);
    if (node.name.endsWith("Definition")) bind(node.getChild("VariableName") ?? node, outer);
    const isInner = SCOPES.test(node.name) || (node.name === "ArgList" && names.includes("for"));
    const own = isInner ? new Set(outer) : outer;
    const isTarget = (place: number) => {
      if (node.name === "AssignStatement") return place < names.lastIndexOf("AssignOp");
      if (node.name === "ParamList") return names[place - 1] !== "AssignOp";
      return names.lastIndexOf("for", place) > names.lastIndexOf("in", place);
    };
    const isKeyword = (place: number) => node.name === "ArgList" && names[place + 1] === "AssignOp";
    const targets = children.filter((_, place) => isTarget(place));
    if (node.name !== "AssignStatement") for (const target of targets) bind(target, own);
    for (const [place, child] of children.entries())
      if (!isTarget(place) && !isKeyword(place)) read(child, own);
    if (node.name === "AssignStatement") for (const target of targets) bind(target, own);
    const [first] = children;
    if (node.name === "UpdateStatement" && first) change(first, own);
    if (node.name === "MemberExpression" && CHANGES.test(textOf(node))) change(node, own);
  }

  read(top, sets);
  return { text: textOf(top).trimEnd(), sets, needs };
}

function statementsOf(source: string): Statement[] {
  return childrenOf(pythonLanguage.parser.parse(source).topNode).map((each) => statementOf(each, source));
}

/** The statements from `above` that the last source relies on, and then that source. */
export function standAlone(above: string[], cell: string): [setUp: string, cell: string] {
  const source = cell.replace(CHECKED, "");
  const [wanted, made] = [new Set<string>(), new Set<string>()];
  for (const { sets, needs } of statementsOf(source)) {
    for (const name of needs) if (!made.has(name)) wanted.add(name);
    for (const name of sets) made.add(name);
  }
  const earlier = above.flatMap((each) => statementsOf(each.replace(CHECKED, "")));
  const isWanted = ({ sets }: Statement) => [...sets].some((name) => wanted.has(name));
  for (let size = -1; size < wanted.size; ) {
    size = wanted.size;
    for (const { needs } of earlier.filter(isWanted)) for (const name of needs) wanted.add(name);
  }
  const texts = earlier.filter(isWanted).map(({ text }) => (text.includes("\n") ? `\n${text}\n` : text));
  return [
    texts
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
    source,
  ];
}
