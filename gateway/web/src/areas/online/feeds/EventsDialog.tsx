import type { feed as api } from '@api';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../../../api/call';
import { upload } from '../../../api/send';
import { useFormat } from '../../../format';
import { Dialog } from '../../../ui/Dialog';
import { DropZone } from '../../../ui/files';
import { Form } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { Facts } from '../Facts';
import { fits, TooLarge } from '../uploads';
import { useWords } from '../words';

interface Props {
  feed: api.FeedView;
  onClose: () => void;
}

const route = 'POST /api/v1/feeds/{feed_id}/imports';

function Preview({ feed, file, serial, onClose }: Props & { file: File; serial: number }) {
  const { upload: words, openFindings } = useWords();
  const { number } = useFormat();
  const request = { feed_id: feed.id };
  const reading = useQuery({
    queryKey: ['dry run', route, serial],
    queryFn: async () => (await call(route, request, { file, dryRun: true })).data,
    gcTime: 0,
    staleTime: Infinity,
  });

  async function confirm() {
    await upload(route, request, file);
    announce(words.done);
    onClose();
  }

  return (
    <Loaded reading={reading}>
      {(taken) => (
        <Form submit={words.confirm} onSubmit={confirm}>
          <p className="muted">{words.preview}</p>
          <Facts
            facts={[
              [words.newEvents, number(taken.events)],
              [words.newHands, number(taken.hands)],
              [words.duplicates, number(taken.duplicates)],
              [words.ignored, number(taken.ignored)],
              [openFindings, number(taken.open_findings)],
            ]}
          />
        </Form>
      )}
    </Loaded>
  );
}

export function EventsDialog({ feed, onClose }: Props) {
  const words = useWords().upload;
  const [chosen, setChosen] = useState<{ file: File; serial: number }>();
  return (
    <Dialog title={words.events} onClose={onClose}>
      <DropZone
        title={chosen?.file.name ?? words.chooseEvents}
        hint={words.eventsHint}
        filled={chosen !== undefined}
        onChoose={(file) => setChosen({ file, serial: (chosen?.serial ?? 0) + 1 })}
      />
      {chosen &&
        (fits(chosen.file) ? (
          <Preview key={chosen.serial} feed={feed} onClose={onClose} {...chosen} />
        ) : (
          <TooLarge command={`baize import feed FILE --feed ${feed.id}`} />
        ))}
    </Dialog>
  );
}
