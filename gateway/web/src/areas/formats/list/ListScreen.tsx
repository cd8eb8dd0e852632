import type { tournament } from '@api';
import { usePages } from '../../../api/pages';
import { useLive } from '../../../api/read';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Listed, Loaded } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { FormatsPage } from '../FormatsPage';
import { NewTournamentDialog } from './NewTournamentDialog';
import { TournamentRow } from './TournamentRow';

function Group({ title, tournaments }: { title: string; tournaments: tournament.Summary[] }) {
  if (tournaments.length === 0) return null;
  return (
    <section className="group" aria-label={title}>
      <h2>{title}</h2>
      <ul className="card list">
        {tournaments.map((tournament) => (
          <TournamentRow key={tournament.id} tournament={tournament} />
        ))}
      </ul>
    </section>
  );
}

export function ListScreen() {
  const words = useText().formats.list;
  const may = useMay();
  // One that was set up long ago may still be to come, so those are not left to the pages.
  const current = useLive('GET /api/v1/clocks', {});
  const all = usePages('GET /api/v1/tournaments', {}, { cursor: 'before', live: {} });
  const add = (close: () => void) => <NewTournamentDialog onClose={close} />;

  return (
    <FormatsPage
      actions={
        may.write && (
          <DialogButton look="primary" icon="plus" dialog={add}>
            {words.add}
          </DialogButton>
        )
      }
    >
      <Loaded reading={current}>
        {({ tournaments }) => (
          <>
            <Group
              title={words.inPlay}
              tournaments={tournaments.filter(({ status }) => status !== 'registering')}
            />
            <Group
              title={words.toCome}
              tournaments={tournaments.filter(({ status }) => status === 'registering')}
            />
            <Listed pages={all} items={(page) => page.tournaments} empty={words.none}>
              {(listed) => (
                <Group
                  title={words.earlier}
                  tournaments={listed.filter(({ id }) => !tournaments.some((one) => one.id === id))}
                />
              )}
            </Listed>
          </>
        )}
      </Loaded>
    </FormatsPage>
  );
}
