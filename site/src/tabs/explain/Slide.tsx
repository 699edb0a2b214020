// One step of an explanation: a figure, and the words that go with it.
import type { ComponentChildren } from "preact";
import { BigNumber } from "../../ui/BigNumber";
import { Card, Columns } from "../../ui/layout";
import { t } from "../words";

export interface Slide {
  figure: ComponentChildren;
  text: string[];
}

export function SlideView({
  title,
  figure,
  text,
  answer,
}: Slide & { title: string; answer?: string }) {
  return (
    <Columns lean="left">
      <div class="card figure">{figure}</div>
      <Card title={title}>
        <div class="prose" data-testid="explanation">
          {text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        {answer !== undefined && (
          <div class="answer">
            <h3>{t.answer}</h3>
            <BigNumber lines={[answer]} label={t.answer} testId="answer" />
          </div>
        )}
      </Card>
    </Columns>
  );
}
