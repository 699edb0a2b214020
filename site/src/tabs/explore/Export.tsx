import { useContext, useState } from "preact/hooks";
import { Button, Select } from "../../ui/controls";
import { copy, saveAs } from "../../ui/files";
import { Card, Fresh, Scroller } from "../../ui/layout";
import { t as shared } from "../../ui/words";
import { t } from "./words";

const ENDINGS: Record<string, string> = { csv: "csv", markdown: "md", cpp: "cpp", python: "py" };

export function Export({ title, exports }: { title: string; exports: Record<string, string> }) {
  const fresh = useContext(Fresh);
  const [format, setFormat] = useState("csv");
  const text = exports[format] ?? "";
  const formats = { csv: "CSV", markdown: "Markdown", cpp: t.cpp, python: t.python };
  return (
    <Card title={t.export}>
      <div class="row bottom">
        <Select
          label={t.format}
          value={format}
          options={formats}
          onChange={setFormat}
          testId="export-format"
        />
        <Button icon="copy" testId="export-copy" onClick={fresh && (() => copy(text))}>
          {shared.copy}
        </Button>
        <Button
          icon="download"
          testId="export"
          onClick={
            fresh && (() => saveAs(`${title.replace(" ", "-")}-table.${ENDINGS[format]}`, text))
          }
        >
          {shared.download}
        </Button>
      </div>
      <Scroller label={t.export}>
        <pre class="listing">{text.length > 2000 ? `${text.slice(0, 2000)}…` : text}</pre>
      </Scroller>
    </Card>
  );
}
