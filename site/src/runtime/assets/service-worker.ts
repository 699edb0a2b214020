// Keeps one whole release for use without a network.
//
// Versions cannot mix: index.html holds all of its script, and names its assets by their content.
import { cut, gather } from "../chunks";
import type { Asset } from "../protocol";
import { download, unpack } from "./download";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const RELEASE: { version: string; assets: Record<string, Asset> };
declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ postMessage(version: string): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MILLISECONDS = 3000;
const { scope } = self.registration;
// Caches belong to the origin, which other copies of the site may share.
const PREFIX = `gridcount ${scope} `;
const cacheName = PREFIX + RELEASE.version;

/** Nothing is kept unless all of it arrived sound; a failed install is tried again next visit. */
async function install(): Promise<void> {
  const page = await (await fetch(scope, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.version) || !page.includes("</html>"))
    throw new Error("another release");
  const assets = Object.values(RELEASE.assets).map(async (asset) => {
    const kept = await caches.match(asset.file);
    if (kept) return [asset.file, kept] as const;
    const verified = async (cache: RequestCache) => {
      const data = await gather(download(asset, cache));
      await gather(unpack(asset, cut(data)));
      return [asset.file, new Response(data)] as const;
    };
    return verified("default").catch(() => verified("reload"));
  });
  const files = await Promise.all(assets);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await cache.addAll(["manifest.json", "icon.svg"]);
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The release before stays, for a page that is still open and has yet to load Check.
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== cacheName,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(RELEASE.version);
}

/** The host's page if it answers soon, so that a new release shows at once; else the kept one. */
async function page(request: Request): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const fresh = await fetch(scope, { cache: "no-cache", signal })
    .then(async (response) => (response.ok && !response.redirected ? response.text() : ""))
    .catch(() => "");
  if (fresh.includes("</html>"))
    return new Response(fresh, { headers: { "Content-Type": "text/html" } });
  return (await caches.match(scope, { cacheName })) ?? fetch(request);
}

async function file(request: Request): Promise<Response> {
  return (
    (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request)
  );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(scope, "").replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(page(event.request));
  else if (/^(assets\/|manifest\.json$|icon\.svg$)/.test(path))
    event.respondWith(file(event.request));
});
