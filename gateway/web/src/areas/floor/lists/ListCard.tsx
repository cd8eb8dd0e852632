import type { waitlist } from '@api';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { EntryRow, ExpiredRow } from './EntryRow';
import { JoinDialog } from './JoinDialog';

function ListButtons({ list }: { list: waitlist.WaitlistView }) {
  const words = useText().floor.lists;
  const request = { waitlist_id: list.id };
  const callNext = () =>
    act('POST /api/v1/cash/waitlists/{waitlist_id}/call', request, ({ name }) =>
      words.called(name),
    );
  const close = () =>
    act('DELETE /api/v1/cash/waitlists/{waitlist_id}', request, words.closed(list.game));

  return (
    <>
      {list.free_seats > 0 && list.entries.some(({ status }) => status === 'waiting') && (
        <Button look="primary" onPress={callNext}>
          {words.callNext}
        </Button>
      )}
      {(list.tables === 0 || list.stakes === 'any') && (
        <Button look="danger" onPress={close}>
          {words.close}
        </Button>
      )}
    </>
  );
}

export function ListCard({ list }: { list: waitlist.WaitlistView }) {
  const words = useText().floor.lists;
  const may = useMay();
  const join = may.write && (
    <DialogButton
      look="quiet"
      icon="plus"
      label={words.joinOne(list.game)}
      dialog={(close) => <JoinDialog first={list.id} onClose={close} />}
    />
  );
  return (
    <Card title={list.game} actions={join}>
      <p className="muted">
        {list.tables === 0 ? words.interest : words.feeds(list.tables, list.free_seats)}
        {' · '}
        {words.waiting(list.entries.length)}
      </p>
      <ol className="list">
        {list.entries.map((entry) => (
          <EntryRow key={`${entry.id} ${entry.status}`} list={list} entry={entry} />
        ))}
        {list.expired.map((entry) => (
          <ExpiredRow key={entry.id} entry={entry} />
        ))}
      </ol>
      {may.write && <ListButtons list={list} />}
    </Card>
  );
}
