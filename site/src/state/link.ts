// Share links, format 1:  #/PUZZLE/TAB/v1<data><check>
//
//   data   names and values as UTF-8, each ended by the byte FF (which UTF-8 never uses); then
//          zlib; then base 64 with "Z", "+" and "/" written "Za", "Zb" and "Zc", unpadded
//   check  FNV-1a, in eight hex digits, of everything between "#/" and itself
//
// Letters and digits alone survive chat apps and Markdown. The check covers puzzle and tab too.
import { build } from "../runtime/build";
import { fromBase64, toBase64 } from "../runtime/bytes";
import { cut, gather, through } from "../runtime/chunks";
import { Failure, troubles } from "../runtime/troubles";

export type Fields = Record<string, string>;

export interface Link {
  puzzle: string;
  /** Empty for the tab that the puzzle opens on. */
  tab: string;
  /** Absent for a bare route such as "#/mines/play". */
  fields?: Fields;
}

const END = 0xff;
const ESCAPES = "Z+/";
// The input, and room for the small fields beside it.
const MOST_BYTES = build.mostBytes + 4096;

const FIRST_HASH = 0x811c9dc5;
const hashed = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
const hex = (hash: number) => (hash >>> 0).toString(16).padStart(8, "0");

export function checksum(text: string): string {
  let hash = FIRST_HASH;
  for (let i = 0; i < text.length; i++) hash = hashed(hash, text.charCodeAt(i));
  return hex(hash);
}

/** `state` up to its check. A message may go on after a link, and nothing else marks its end. */
function checked(route: string, state: string): string | undefined {
  if (checksum(route + state.slice(0, -8)) === state.slice(-8)) return state.slice(0, -8);
  const text = route + state;
  for (let hash = FIRST_HASH, i = 0; i < text.length; hash = hashed(hash, text.charCodeAt(i++))) {
    const startsAlike = Number.parseInt(text.charAt(i), 16) === hash >>> 28;
    if (startsAlike && i > route.length && text.startsWith(hex(hash), i))
      return text.slice(route.length, i);
  }
}

/** The fragment in a pasted message, which may be wrapped and have words on either side. */
export function linkIn(message: string): string {
  if (!message.trim()) throw new Failure(troubles.nothingPasted);
  const packed = message.replace(/\s/g, "");
  const found =
    /(?:#\/?|^\/?)([a-z]+\/[a-z]+\/v.*)/.exec(packed) ??
    /(?:#\/?|^\/|^(?=[a-z]+(?:\/[a-z]+)?$))([a-z]+(?:\/[a-z]+\/?)?)/.exec(message.trim());
  if (!found) throw new Failure(troubles.noLink);
  return `#/${found[1]}`;
}

export async function encodeLink({ puzzle, tab, fields }: Required<Link>): Promise<string> {
  if (typeof CompressionStream === "undefined") throw new Failure(troubles.tooOld);
  const parts = Object.entries(fields).flatMap((field) =>
    field.flatMap((text) => [text, Uint8Array.of(END)]),
  );
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  if (bytes.length > MOST_BYTES) throw new Failure(build.tooLarge);
  const data = toBase64(await gather(through(new CompressionStream("deflate"), cut(bytes))))
    .replace(/=+$/, "")
    .replace(/[Z+/]/g, (character) => `Z${"abc"[ESCAPES.indexOf(character)]}`);
  const body = `${puzzle}/${tab}/v1${data}`;
  return `#/${body}${checksum(body)}`;
}

export async function decodeLink(fragment: string): Promise<Link> {
  const match = /^#\/([a-z]+)(?:\/([a-z]+)(?:\/(.*))?)?$/s.exec(fragment);
  if (!match) throw new Failure(troubles.badLink);
  const [, puzzle = "", tab = "", state] = match;
  if (state === undefined) return { puzzle, tab };

  const body = checked(`${puzzle}/${tab}/`, state);
  if (body === undefined) throw new Failure(troubles.badLink);
  if (!body.startsWith("v1")) throw new Failure(troubles.newerLink);
  if (typeof DecompressionStream === "undefined") throw new Failure(troubles.tooOld);
  try {
    const data = body.slice(2).replace(/Z([abc])/g, (_, key) => ESCAPES.charAt("abc".indexOf(key)));
    // A codec finishes each piece that it is given, and a piece can grow a thousandfold.
    const pieces = cut(fromBase64(data), 4096);
    const bytes = await gather(through(new DecompressionStream("deflate"), pieces), MOST_BYTES);
    return { puzzle, tab, fields: split(bytes) };
  } catch (error) {
    throw new Failure(
      error instanceof RangeError ? troubles.hugeLink(build.mostBytes >> 20) : troubles.badLink,
    );
  }
}

function split(bytes: Uint8Array): Fields {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let start = 0;
  const next = () => {
    const end = bytes.indexOf(END, start);
    if (end < 0) throw new SyntaxError("a field has no end");
    const text = decoder.decode(bytes.subarray(start, end));
    start = end + 1;
    return text;
  };
  const entries = [];
  while (start < bytes.length) {
    if (entries.push([next(), next()]) > 64) throw new SyntaxError("too many fields");
  }
  return Object.fromEntries(entries);
}
