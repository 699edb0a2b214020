import { useState } from "preact/hooks";
import { loadAsset } from "../runtime/assets/assets";
import { build } from "../runtime/build";
import { fullFile } from "../runtime/cpp/full-file";
import { saveAs } from "../ui/files";
import { megabytes } from "../ui/helpers";
import { complain, Everything } from "./Everything";
import { t } from "./words";

function FullFile() {
  const [percent, setPercent] = useState<number>();
  const save = () => {
    if (percent !== undefined) return;
    setPercent(0);
    fullFile((share) => setPercent(Math.floor(share * 100)))
      .then((file) => saveAs("gridcount-full.html", file), complain)
      .finally(() => setPercent(undefined));
  };
  // Base 64 makes four bytes of three.
  const size = Object.values(build.assets).reduce((sum, { sent }) => sum + (sent * 4) / 3, 0);
  return (
    <button type="button" class="link" data-testid="download-full" onClick={save}>
      {percent === undefined ? t.offlineFull(megabytes(size)) : t.fetchingFull(percent)}
    </button>
  );
}

export function Footer() {
  const saveNotices = () =>
    loadAsset("notices").then((text) => saveAs("NOTICES.txt", text), complain);
  return (
    <footer>
      <span>{t.local}</span>
      <Everything />
      {!build.embedded && (
        <>
          <FullFile />
          <a href="gridcount.html" download data-testid="download-offline">
            {t.offline}
          </a>
        </>
      )}
      <button type="button" class="link" data-testid="licences" onClick={saveNotices}>
        {t.licences}
      </button>
    </footer>
  );
}
