import type { ComponentChildren } from "preact";
import { classes } from "./helpers";

/** "3·81^{N} + 15" as MathML. Only what the page's few formulae need. */
function terms(source: string): ComponentChildren[] {
  return [...source.matchAll(/(\([^()]*\)|\w+)\^\{([^}]*)\}|(\d+)|([a-z])|(\S)/gi)].map(
    ([text, base, exponent, number, letter], index) => {
      if (base && exponent) {
        return (
          <msup key={index}>
            <mrow>{terms(base)}</mrow>
            <mrow>{terms(exponent)}</mrow>
          </msup>
        );
      }
      if (number) return <mn key={index}>{text}</mn>;
      return letter ? <mi key={index}>{text}</mi> : <mo key={index}>{text}</mo>;
    },
  );
}

/** `top`, or `top` over `bottom` and then `after`. */
interface Parts {
  top: string;
  bottom?: string;
  after?: string;
}

function Formula({ top, bottom, after = "" }: Parts) {
  return (
    <math class="formula">
      {bottom ? (
        <mfrac>
          <mrow>{terms(top)}</mrow>
          <mrow>{terms(bottom)}</mrow>
        </mfrac>
      ) : (
        terms(top)
      )}
      {terms(after)}
    </math>
  );
}

/** A row of a table of formulae. */
export function FormulaRow({ name, marked, ...parts }: Parts & { name: string; marked: boolean }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class={classes(marked && "marked")}>
        <Formula {...parts} />
      </td>
    </tr>
  );
}
