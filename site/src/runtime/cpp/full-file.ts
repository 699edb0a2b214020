// gridcount-full.html is too large for some hosts, so the hosted page puts it together itself.
import { counted } from "../assets/assets";
import { download, GZIP, unpack } from "../assets/download";
import { build } from "../build";
import { toBase64 } from "../bytes";
import { cut, gather, streamOf, through } from "../chunks";
import { Failure, troubles } from "../troubles";
import { COMPILER_ASSETS, COMPILER_BYTES } from "./toolchain";

const SMALL = "gridcount.html";

/** The small offline file with the compiler's assets added, as scripts/pages.mjs adds them. */
export async function fullFile(onProgress: (share: number) => void): Promise<Blob> {
  const small = new TextDecoder().decode(await gather(download({ file: SMALL }, "no-cache")));
  const end = small.lastIndexOf("</body>");
  if (end < 0) throw new Failure(troubles.damaged(SMALL));
  if (!small.includes(build.version)) throw new Failure(troubles.updated);

  const embedded = [];
  let done = 0;
  for (const name of COMPILER_ASSETS) {
    const asset = build.assets[name];
    const report = (bytes: number) =>
      onProgress((done + Math.min(bytes, asset.sent)) / COMPILER_BYTES);
    const sent = await gather(counted(download(asset, "default"), report));
    // Unpacked only to see that it is whole.
    await streamOf(unpack(asset, cut(sent))).pipeTo(new WritableStream());
    const packed =
      sent[0] === GZIP ? sent : await gather(through(new CompressionStream("gzip"), cut(sent)));
    embedded.push(`<script type="text/plain" id="asset-${name}">`, toBase64(packed), "</script>\n");
    done += asset.sent;
  }
  return new Blob([small.slice(0, end), ...embedded, small.slice(end)]);
}
