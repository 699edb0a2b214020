// Says that the view is a copy, apart from the visitor's own work.
import type { Guest } from "../state/work";
import { backToMine, keepGuest } from "../state/workspace";
import { notify } from "../ui/announce";
import { Button } from "../ui/controls";
import { t } from "./words";

export function GuestBanner({ guest }: { guest: Guest }) {
  return (
    <div class="note row guest">
      <p class="grow" data-testid="guest">
        {guest.crowdedOut ? t.crowdedOut : t.guest}
      </p>
      <div class="row">
        <Button testId="keep" onClick={() => notify(keepGuest() ? t.kept : t.noRoom)}>
          {t.keep}
        </Button>
        <Button testId="back-to-mine" onClick={backToMine}>
          {t.backToMine}
        </Button>
      </div>
    </div>
  );
}
