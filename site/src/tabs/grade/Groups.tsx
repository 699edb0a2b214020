// The class by what went wrong: the first group is tomorrow's lesson.
import type { Group } from "../../api/classes";
import { local } from "../../state/language";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { Listing } from "../check/Listing";
import { t as check } from "../check/words";
import { t } from "./words";

export function Groups({ groups, onChoose }: { groups: Group[]; onChoose(name: string): void }) {
  if (!groups.length) return null;
  return (
    <Card title={t.groups}>
      <ol class="causes" data-testid="groups">
        {groups.map(({ cause, title, students, input, link }) => (
          <li key={`${cause} ${input}`} class="stack" data-cause={cause}>
            <p>
              <span class="badge">{t.students(students.length)}</span> {local(title)}
            </p>
            <div class="row chips">
              {students.map((name) => (
                <Button key={name} kind="chip" onClick={() => onChoose(name)}>
                  {name}
                </Button>
              ))}
            </div>
            {input !== null && <Listing title={check.failing} text={input} testId="group-input" />}
            {link && (
              <a class="link" href={link} data-testid="group-explain">
                {check.explain}
              </a>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
