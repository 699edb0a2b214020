/** The lines that include each of `names`, which are separated by spaces. */
export const includes = (names) => names.replace(/(\S+)\s*/g, "#include <$1>\n");

/** `lines`, for the C++ standard of `year` and later ones. */
export const since = (year, lines) => `#if _LIBCPP_STD_VER >= ${year}\n${lines}#endif\n`;

const literal = (text) => text.replace(/\W/g, "\\$&");
const stretch = (start, end) => new RegExp(`${literal(start)}.*?(?=${literal(end)})`, "gs");

/** A header being edited. A change that no longer applies throws. */
export class Header {
  constructor(path, data) {
    this.path = path;
    this.text = data.toString();
  }

  /** Replaces every match of a string or a global pattern. */
  replace(before, after) {
    const text = this.text.replaceAll(before, after);
    if (text === this.text) throw new Error(`An edit of ${this.path} no longer applies: ${before}`);
    this.text = text;
    return this;
  }

  /** Replaces each stretch from `start` up to, and not including, the next `end`. */
  replaceFrom(start, end, after) {
    return this.replace(stretch(start, end), after);
  }

  /** Removes and gives the first stretch from `start` up to the next `end`. */
  take(start, end) {
    const [taken] = this.text.match(stretch(start, end)) ?? [start];
    this.replace(taken, "");
    return taken;
  }

  /** Replaces the body of each function, outside any class, whose signature ends in `ending`. */
  replaceBody(ending, body) {
    return this.replaceFrom(`${ending} {\n`, "\n}\n", `${ending} {\n  ${body}`);
  }

  /** Adds `lines` at the start, inside the include guard. */
  prepend(lines) {
    return this.replace(/(?<=^(?:\/\/.*\n|\n)*#ifndef.*\n#\s*define.*\n)/g, lines);
  }

  /** Adds `lines` at the end, inside the include guard. */
  append(lines) {
    return this.replace(/(?<=\n)(?=#endif.*\s*$)/g, lines);
  }

  /** Includes `names` only for the standard of `year` and later ones. */
  includeSince(year, names) {
    return this.replace(includes(names), since(year, includes(names)));
  }

  /** Stops including `name`, but for libc++'s own sources, which rely on it. */
  exclude(name) {
    const line = new RegExp(`^# *include <${name}>.*\n`, "gm");
    return this.replace(line, "#ifdef _LIBCPP_BUILDING_LIBRARY\n$&#endif\n");
  }
}
