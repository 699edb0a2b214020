import type { ComponentChildren } from "preact";
import type { Formula } from "../api/core";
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

function Typeset({ top, bottom, factor }: Formula) {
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
      {factor && terms(`·${factor}`)}
    </math>
  );
}

/** A row of a table of formulae. */
export function FormulaRow({
  name,
  marked,
  formula,
}: {
  name: string;
  marked?: boolean;
  formula: Formula;
}) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class={classes(marked && "marked")}>
        <Typeset {...formula} />
      </td>
    </tr>
  );
}
