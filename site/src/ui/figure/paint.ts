// A figure that the browser has laid out, redrawn as plain SVG shapes and text. A foreignObject
// would be shorter, but slides, word processors and drawing programs cannot show one.

const MARGIN = 12;
const INHERITED = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
];

type Attributes = Record<string, string | number | false | undefined>;

function shape(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "number") element.setAttribute(key, String(Math.round(value * 10) / 10));
    else if (value) element.setAttribute(key, value);
  }
  return element;
}

let ruler: CanvasRenderingContext2D | undefined;
const measuring = () =>
  (ruler ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);

/** A computed colour as every program reads it. A mixed one comes as "color(srgb 0.1 0.2 0.3)". */
function colour(computed: string): string | undefined {
  if (computed === "rgba(0, 0, 0, 0)") return undefined;
  const mixed = /^color\(srgb (\S+) (\S+) ([^ )]+)/.exec(computed)?.slice(1);
  return mixed ? `rgb(${mixed.map((part) => Math.round(Number(part) * 255))})` : computed;
}

function stroked(style: CSSStyleDeclaration, line: string): Attributes | undefined {
  const [width, kind, ink] = ["width", "style", "color"].map((part) =>
    style.getPropertyValue(`${line}-${part}`),
  );
  const size = Number.parseFloat(width ?? "");
  if (!size || kind === "none") return undefined;
  return {
    fill: "none",
    stroke: colour(ink ?? ""),
    "stroke-width": size,
    "stroke-dasharray": kind !== "solid" && `${2 * size} ${size}`,
  };
}

/** The shapes of an element's own box: those under its contents, and those over them. */
function boxOf(element: Element, style: CSSStyleDeclaration): [SVGElement[], SVGElement[]] {
  const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
  const corner = style.borderTopLeftRadius;
  const radius = Number.parseFloat(corner) * (corner.endsWith("%") ? width / 100 : 1);
  const rectangle = (grown: number, look: Attributes) =>
    shape("rect", {
      x: x - grown,
      y: y - grown,
      width: width + 2 * grown,
      height: height + 2 * grown,
      rx: radius > 0 && radius + grown,
      ...look,
    });
  const halfOf = (line: Attributes) => Number(line["stroke-width"]) / 2;

  const rings = [...style.boxShadow.matchAll(/(\w+\([^)]*\)) 0px 0px 0px ([\d.]+)px/g)].reverse();
  const under = rings.map(([, ink = "", spread]) =>
    rectangle(Number(spread), { fill: colour(ink) }),
  );
  const fill = colour(style.backgroundColor);
  if (fill) under.push(rectangle(0, { fill }));

  const rule = (level: number, look?: Attributes) =>
    look && under.push(shape("line", { x1: x, x2: right, y1: level, y2: level, ...look }));
  const border = stroked(style, "border-left");
  if (border) under.push(rectangle(-halfOf(border), border));
  else {
    rule(y, stroked(style, "border-top"));
    rule(bottom, stroked(style, "border-bottom"));
  }
  if (element.localName === "mfrac") {
    const [above, below] = [...element.children].map((part) => part.getBoundingClientRect());
    if (above && below) rule((above.bottom + below.top) / 2, { stroke: style.color });
  }

  const outline = stroked(style, "outline");
  const offset = Number.parseFloat(style.outlineOffset);
  return [under, outline ? [rectangle(offset + halfOf(outline), outline)] : []];
}

/** A text node, as one `text` for each line that it was broken into. */
function linesOf(node: Text, style: CSSStyleDeclaration, family: string): SVGElement[] {
  const range = new Range();
  const boxAt = (start: number, end: number) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getBoundingClientRect();
  };
  const lines: { start: number; end: number; bottom: number }[] = [];
  for (const { index, 0: character } of node.data.matchAll(/\S/gu)) {
    const [end, line] = [index + character.length, lines.at(-1)];
    const { top, bottom } = boxAt(index, end);
    if (line && (top + bottom) / 2 < line.bottom) line.end = end;
    else lines.push({ start: index, end, bottom });
  }
  const { fontStyle, fontWeight, fontSize, fontFamily } = style;
  measuring().font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  const ascent = measuring().measureText("").fontBoundingBoxAscent;
  return lines.map(({ start, end }) => {
    const { x, y, width } = boxAt(start, end);
    const text = shape("text", {
      x,
      y: y + ascent,
      // The reader's fonts may be wider than these.
      textLength: end - start > 1 && width,
      fill: colour(style.color),
      "font-size": fontSize,
      "font-family": fontFamily !== family && fontFamily,
      "font-weight": fontWeight !== "400" && fontWeight,
      "font-style": fontStyle !== "normal" && fontStyle,
      "text-decoration": style.textDecorationLine !== "none" && style.textDecorationLine,
    });
    text.textContent = node.data.slice(start, end);
    return text;
  });
}

/** A part of an inline SVG, with what the style sheet says of it written into it. */
function standalone(part: Element, around?: CSSStyleDeclaration): SVGElement {
  const style = getComputedStyle(part);
  const own = [...part.attributes].filter(
    ({ name }) => !/^(class|style|role|aria-|data-)/.test(name),
  );
  const changed = INHERITED.filter(
    (name) => style.getPropertyValue(name) !== around?.getPropertyValue(name),
  );
  const copy = shape(part.localName, {
    ...Object.fromEntries(own.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(changed.map((name) => [name, colour(style.getPropertyValue(name))])),
  });
  for (const child of part.childNodes)
    copy.append(child instanceof Element ? standalone(child, style) : (child.textContent ?? ""));
  return copy;
}

/** `figure` on white, as an SVG file. */
export function paint(figure: HTMLElement): string {
  const family = getComputedStyle(figure).fontFamily;
  /** By z-index, so that a marked cell's outline lies over its neighbours. */
  const layers: SVGElement[][] = [];
  const visit = (element: Element, below: number) => {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const level = Math.max(below, Number(style.zIndex) || 0);
    layers[level] ??= [];
    const layer = layers[level];
    if (element instanceof SVGElement) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const copy = standalone(element);
      for (const place of shape("g", { x, y, width, height }).attributes)
        copy.setAttribute(place.name, place.value);
      layer.push(copy);
      return;
    }
    const [under, over] = boxOf(element, style);
    layer.push(...under);
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, level);
      else if (child instanceof Text) layer.push(...linesOf(child, style, family));
    }
    layer.push(...over);
  };
  visit(figure, 0);

  const box = figure.getBoundingClientRect();
  const [x, y] = [box.x - MARGIN, box.y - MARGIN];
  const [width, height] = [Math.ceil(box.width) + 2 * MARGIN, Math.ceil(box.height) + 2 * MARGIN];
  const viewBox = `${x} ${y} ${width} ${height}`;
  const picture = shape("svg", { width, height, viewBox, "font-family": family });
  picture.append(shape("rect", { x, y, width, height, fill: "#ffffff" }));
  for (const each of layers.flat()) picture.append(each);
  return new XMLSerializer().serializeToString(picture);
}
