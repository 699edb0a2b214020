// The verdict that a coach's link carries. It is shown with nothing run.
import { useQuery } from "../../runtime/query";
import { edit } from "../../state/workspace";
import { Button } from "../../ui/controls";
import { Card, QueryError } from "../../ui/layout";
import { Listing } from "./Listing";
import { Headline, Remarks } from "./Verdict";
import { t } from "./words";

/** `text` is the field `returned`. */
export function Returned({ text }: { text: string }) {
  const query = useQuery("classes.returned", { text });
  const found = query.fresh && query.value;
  return (
    <div data-testid="returned">
      <Card>
        <div class="row spread">
          <h2>
            {found ? t.returnedScore(found.title, found.score_text, found.total) : t.returned}
          </h2>
          <Button
            icon="cross"
            label={t.closeReturned}
            testId="close-returned"
            onClick={() => edit({ returned: "" })}
          />
        </div>
        <QueryError query={query} />
        {found && (
          <>
            <Headline report={found} testId="returned-verdict" />
            <Remarks report={found} testId="returned-remarks" />
            {found.input !== null && (
              <div class="listings">
                <Listing title={t.failing} text={found.input} testId="returned-input" />
                <Listing title={t.expected} text={found.expected ?? ""} testId="returned-answer" />
                <Listing title={t.actual} text={found.actual ?? ""} testId="returned-output" />
              </div>
            )}
            <p class="muted">{t.aboutReturned}</p>
          </>
        )}
      </Card>
    </div>
  );
}
