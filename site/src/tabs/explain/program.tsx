// The programs that explanations show. In their files a comment is a key, as "// {boundary}": it
// is put into the visitor's language, and lets a step point at the statement under it.
import type { ComponentChildren } from "preact";

export interface Program {
  language: "cpp" | "python";
  text: string;
}

export type Excerpt = [number: number, line: string][];

export function commented(
  language: Program["language"],
  source: string,
  comments: Record<string, string>,
): Program {
  const text = source.replace(/(\/\/|#) \{(\w+)\}/g, (_, mark, key) => `${mark} ${comments[key]}`);
  return { language, text };
}

/** The C++ statement under the comment `key`, with its line numbers. */
export function excerpt(source: string, key: string): Excerpt {
  const lines = source.split("\n");
  const first = lines.findIndex((line) => line.endsWith(`// {${key}}`)) + 1;
  const last = lines.findIndex((line, at) => at >= first && /[;{]$/.test(line));
  const indent = lines[first]?.search(/\S/);
  return lines.slice(first, last + 1).map((line, at) => [first + at + 1, line.slice(indent)]);
}

const TOKENS =
  /((?:\/\/|#) .*)|\b(bool|const|continue|do|else|elif|for|from|if|import|in|int|long|return|using|while)\b/g;

function coloured(text: string): ComponentChildren[] {
  const kinds = [undefined, "tok-comment", "tok-keyword"];
  return text.split(TOKENS).map((piece, at) => {
    const kind = piece && kinds[at % 3];
    return kind ? (
      <span key={at} class={kind}>
        {piece}
      </span>
    ) : (
      piece
    );
  });
}

export function ProgramText({ text, testId }: { text: string; testId: string }) {
  return (
    <pre class="whole-program" data-testid={testId}>
      {coloured(text)}
    </pre>
  );
}

export function ExcerptText({ lines }: { lines: Excerpt }) {
  return (
    <div class="excerpt" data-testid="excerpt">
      {lines.map(([number, line]) => (
        <code key={number} data-note={number}>
          {coloured(line)}
        </code>
      ))}
    </div>
  );
}
