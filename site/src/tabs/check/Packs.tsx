// For programs that cannot run in the page: tests to download, and outputs to drop back.
import { useState } from "preact/hooks";
import type { PuzzleId } from "../../api/views";
import type { Trouble } from "../../runtime/protocol";
import { ask } from "../../runtime/solver/solver";
import { edit } from "../../state/workspace";
import { Button, FolderButtons, TextField } from "../../ui/controls";
import { saveAs, useDrop } from "../../ui/files";
import { Card, Columns, ErrorNote } from "../../ui/layout";
import { t } from "./words";

// biome-ignore lint/suspicious/noTemplateCurlyInString: the braces are the shell's
const BASH = 'for f in *.in; do ./a.out <"$f" >"${f%.in}.out"; done';
const CMD = 'for %f in (*.in) do a.exe <"%f" >"%~nf.out"';

export function Packs({
  puzzle,
  seed,
  onOutputs,
}: {
  puzzle: PuzzleId;
  seed: string;
  onOutputs(files: File[]): void;
}) {
  const [trouble, setTrouble] = useState<Trouble>();
  const button = (form: string, label: string) => {
    const download = async () => {
      const { value, error } = await ask("jobs.check.pack", { puzzle, form, seed });
      setTrouble(error);
      if (value) saveAs(`${puzzle}-${form}.${form === "cph" ? "json" : "zip"}`, value.data);
    };
    return (
      <Button icon="download" testId={`pack-${form}`} onClick={download}>
        {label}
      </Button>
    );
  };
  return (
    <Columns>
      <div class="drop" {...useDrop(onOutputs)}>
        <Card title={t.otherLanguages}>
          <p>{t.command}</p>
          <pre class="listing wrapped">gridcount check {puzzle} a.cpp</pre>
          <p>{t.orByHand}</p>
          <pre class="listing wrapped">{`# bash\n${BASH}\n:: cmd\n${CMD}`}</pre>
          <div class="row">
            {button("inputs", t.inputs)}
            <FolderButtons
              onFiles={onOutputs}
              folder={t.outputFolder}
              files={t.outputs}
              testId="output"
            />
          </div>
        </Card>
      </div>
      <Card title={t.packs}>
        <p>{t.packsAbout}</p>
        <div class="row">
          {button("luogu", t.luogu)}
          {button("hydro", "Hydro")}
          {button("lemon", "LemonLime")}
          {button("oj", "online-judge-tools")}
          {button("cph", "CPH")}
        </div>
        <TextField label={t.seed} value={seed} testId="seed" onChange={(seed) => edit({ seed })} />
        <ErrorNote trouble={trouble} />
      </Card>
    </Columns>
  );
}
