import { useContext, useState } from "preact/hooks";
import { troubleOf } from "../../runtime/troubles";
import { local } from "../../state/language";
import { screen } from "../../state/workspace";
import { notify } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { fileName } from "../../ui/figure/Figure";
import { copy, saveAs } from "../../ui/files";
import { Fresh } from "../../ui/layout";
import { type Block, escaped, inputBlock, markdownOf, zipOf } from "./markdown";
import { t } from "./words";

/** Copies or saves an explanation of `input`, whose `body` may take a while to make. */
export function MarkdownButtons({ input, body }: { input: string; body(): Promise<Block[]> }) {
  const [busy, setBusy] = useState(false);
  const ready = useContext(Fresh) && !busy;
  const making = (deliver: (blocks: Block[], name: string) => unknown) => async () => {
    const [title, name] = [screen.value.view?.puzzle.words.name ?? "", fileName()];
    setBusy(true);
    try {
      deliver([`# ${escaped(title)}`, inputBlock(input), ...(await body())], name);
    } catch (error) {
      notify(local(troubleOf(error).message));
    }
    setBusy(false);
  };
  const copyText = making((blocks) => copy(markdownOf(blocks)));
  const saveZip = making((blocks, name) => saveAs(`${name}.zip`, zipOf(blocks, name)));
  return (
    <>
      <Button icon="copy" label={t.copyMarkdown} testId="copy-markdown" onClick={ready && copyText}>
        Markdown
      </Button>
      <Button
        icon="download"
        label={t.saveMarkdown}
        testId="save-markdown"
        onClick={ready && saveZip}
      >
        zip
      </Button>
    </>
  );
}
