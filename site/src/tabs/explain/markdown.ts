// A whole explanation as Markdown, with its formulas in LaTeX and its figures as SVG.
import { strToU8, zipSync } from "fflate";
import type { Step } from "../../api/core";
import { addressOf, svgOf } from "../../ui/figure/picture";
import { range } from "../../ui/helpers";
import type { Slide } from "./Slide";
import { t } from "./words";

/** A long strip has millions of steps to a chapter. Past this many, its middle is left out. */
const MOST_STEPS = 16;

/** Markdown, or a figure with its description. */
export type Block = string | { svg: string; about: string };

export const escaped = (text: string) => text.replace(/[\\`*_[\]<>$&]/g, "\\$&");
const fenced = (language: string, code: string) => `\`\`\`${language}\n${code.trimEnd()}\n\`\`\``;

/** Indented, since no text can end such a block early. */
export function inputBlock(input: string): string {
  const shown = input.length > 2000 ? `${input.slice(0, 2000)}…` : input.trimEnd();
  return shown
    .split(/\r\n?|\n/)
    .map((line) => `    ${line}`)
    .join("\n");
}

function blocksOf(slide: Slide, about: string, answer?: string): Block[] {
  const { text, figure, program, formulas = [], code, result } = slide;
  return [
    ...text.map(escaped),
    program ? fenced(program.language, program.text) : { svg: svgOf(figure), about },
    ...formulas.map(([label, latex]) => `${label && `**${label}** `}$${latex}$`),
    code ? fenced("cpp", code.map(([, line]) => line).join("\n")) : "",
    escaped(result ?? ""),
    answer ? `**${t.yourAnswer}** ${answer}` : "",
  ].filter(Boolean);
}

export async function chapterBlocks<Frame extends Step>(
  { chapters, steps }: Step,
  titles: Record<string, string>,
  frameAt: (at: string) => Promise<Frame>,
  slide: (frame: Frame) => Slide,
): Promise<Block[]> {
  const starts = [...Object.values(chapters), steps];
  const blocks: Block[] = [];
  for (const [index, chapter] of Object.keys(chapters).entries()) {
    const [title = "", start = 0, end = 0] = [titles[chapter], starts[index], starts[index + 1]];
    const skipped = end - start > MOST_STEPS ? end - start - MOST_STEPS / 2 - 1 : 0;
    blocks.push(`## ${escaped(title)}`);
    for (const offset of [...range(end - start - skipped - 1), end - start - 1]) {
      if (skipped && offset > MOST_STEPS / 2) blocks.push(`*${t.skipped(skipped)}*`);
      const frame = await frameAt(`${chapter}.${offset}`);
      blocks.push(...blocksOf(slide(frame), title, frame.answer));
    }
  }
  return blocks;
}

function written(blocks: Block[], address: (svg: string) => string): string {
  const text = (block: Block) =>
    typeof block === "string" ? block : `![${escaped(block.about)}](${address(block.svg)})`;
  return `${blocks.map(text).join("\n\n")}\n`;
}

/** One text that holds its own figures. */
export function markdownOf(blocks: Block[]): string {
  return written(blocks, addressOf);
}

/** The text beside a folder of figures, for the blogs that take no picture inside the text. */
export function zipOf(blocks: Block[], name: string): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  const text = written(blocks, (svg) => {
    const file = `figures/${Object.keys(files).length + 1}.svg`;
    files[file] = strToU8(svg);
    return file;
  });
  return new Uint8Array(zipSync({ [`${name}.md`]: strToU8(text), ...files }));
}
