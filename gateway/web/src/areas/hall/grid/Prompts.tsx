import type { hall } from '@api';
import type { ComponentProps } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { useNow } from '../../../ui/useNow';
import { useMay } from '../../staff/caller';
import { clockOf, hasRunOut } from '../meter';
import { MoreTime } from '../MoreTime';
import { useStop } from '../useStop';

type ChoiceProps = Omit<ComponentProps<typeof Button>, 'onPress'> & { does: () => unknown };

const Choice = ({ does, ...button }: ChoiceProps) => <Button {...button} onPress={does} />;

/** Asks what to do with each countdown that has reached zero, whatever the filters hide. */
export function Prompts({ tables }: { tables: hall.TableView[] }) {
  const t = useText().hall;
  const may = useMay();
  const stop = useStop();
  const now = useNow();
  const sessions = tables.flatMap(({ session }) => session ?? []);

  return sessions
    .filter((session) => hasRunOut(clockOf(session, now)))
    .map((session) => (
      <div key={session.id} className="hall-bar" role="alert" data-tone="refused">
        <strong>{t.timeIsUp(session.table)}</strong>
        {may.write && (
          <>
            <MoreTime session={session} ranOut as={Choice} />
            <Button look="primary" onPress={() => stop(session)}>
              {t.actions.stop}
            </Button>
          </>
        )}
      </div>
    ));
}
