// Formulas are written in LaTeX, so that what is copied is what is shown. Only what they use is read.
import type { JSX } from "preact";

const SIGNS: Record<string, string> = {
  "-": "−",
  "\\cdot": "·",
  "\\times": "×",
  "\\le": "≤",
  "\\ge": "≥",
  "\\lor": "∨",
  "\\sum": "∑",
  "\\prod": "∏",
  "\\Rightarrow": "⇒",
  "\\log": "log",
};

function atom(tokens: string[], afterBracket = false): JSX.Element {
  const token = tokens.shift() ?? "";
  if (token === "{") return <mrow>{row(tokens)}</mrow>;
  if (token === "\\frac") return <mfrac>{[atom(tokens), atom(tokens)]}</mfrac>;
  if (token === "\\quad") return <mspace width="1em" />;
  if (/^\d/.test(token)) return <mn>{token}</mn>;
  if (/^[a-z]/i.test(token)) return <mi>{token}</mi>;
  const sign = SIGNS[token] ?? token;
  // As operators these would get space around them, and a bracket would stretch.
  if (afterBracket || /[()[\]]/.test(token)) return <mtext>{sign}</mtext>;
  return <mo>{sign}</mo>;
}

/** The atoms up to the next "}", each with its scripts. */
function row(tokens: string[]): JSX.Element[] {
  const atoms: JSX.Element[] = [];
  for (let last = "", next = tokens[0]; next && next !== "}"; last = next, next = tokens[0]) {
    if (next === "^" || next === "_") {
      tokens.shift();
      const parts = [atoms.pop(), atom(tokens)];
      atoms.push(next === "^" ? <msup>{parts}</msup> : <msub>{parts}</msub>);
    } else atoms.push(atom(tokens, last === "("));
  }
  tokens.shift();
  return atoms;
}

/** MathML never wraps, so a long formula is cut before each sign that stands outside all brackets. */
function pieces(latex: string): string[] {
  const found = [""];
  let depth = 0;
  for (const word of latex.split(" ")) {
    if (!depth && /^(=|\+|\\lor|\\quad)$/.test(word)) found.push("");
    found.push(`${found.pop()} ${word}`);
    depth += word.replace(/[^({[]/g, "").length - word.replace(/[^)}\]]/g, "").length;
  }
  return found;
}

export function WrappingFormula({ latex }: { latex: string }) {
  return (
    <span class="typeset">
      {pieces(latex).map((piece, at) => (
        <Formula key={at} latex={at ? `{} ${piece}` : piece} />
      ))}
    </span>
  );
}

export function Formula({ latex }: { latex: string }) {
  return <math class="formula">{row(latex.match(/\\?[a-z]+|\d+|\S/gi) ?? [])}</math>;
}
