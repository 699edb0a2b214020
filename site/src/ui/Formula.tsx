import type { ComponentChildren } from "preact";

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
export function Formula({
  top,
  bottom,
  after = "",
}: {
  top: string;
  bottom?: string;
  after?: string;
}) {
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
