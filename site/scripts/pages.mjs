// The HTML files. Script and style are inline, so a page can never meet another version's.
import { createHash } from "node:crypto";

function render({ template, icon, style, script, build }, { sources, head }) {
  const digest = createHash("sha256").update(script).digest("base64");
  // Workers inherit this policy, and it is what keeps a visitor's code from the network.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest}' 'wasm-unsafe-eval' blob: data:`,
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
    ...sources,
  ].join("; ");
  const parts = {
    policy,
    icon: `data:image/svg+xml,${encodeURIComponent(icon)}`,
    head,
    style,
    build: JSON.stringify(build).replaceAll("<", "\\u003c"),
    script,
  };
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
}

export function hostedPage(page) {
  return render(page, {
    sources: [
      "worker-src 'self' data: blob:",
      "connect-src 'self'",
      "img-src 'self' data:",
      "manifest-src 'self'",
    ],
    head: '<link rel="manifest" href="manifest.json">',
  });
}

/** The assets follow the script, so the solved example shows while they are still being read. */
export function withAssets(html, assets) {
  // The hosted page makes the full file in the same way: see runtime/cpp/full-file.ts.
  const end = html.lastIndexOf("</body>");
  const embedded = assets.map(
    ({ name, packed }) =>
      `<script type="text/plain" id="asset-${name}">${packed.toString("base64")}</script>\n`,
  );
  return [html.slice(0, end), ...embedded, html.slice(end)].join("");
}

export function offlinePage(page, assets) {
  const html = render(
    { ...page, build: { ...page.build, embedded: true } },
    { sources: ["worker-src data:", "img-src data:"], head: "" },
  );
  return withAssets(html, assets);
}
