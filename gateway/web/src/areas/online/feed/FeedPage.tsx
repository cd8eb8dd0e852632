import type { feed as api } from '@api';
import { useEffect, useState, type ReactNode } from 'react';
import { cache } from '../../../api/cache';
import { useLive } from '../../../api/read';
import { DialogButton } from '../../../ui/DialogButton';
import { Page, Tabs } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { EventsDialog } from '../feeds/EventsDialog';
import { FeedDialog } from '../feeds/FeedDialog';
import { TokenDialog } from '../feeds/TokenDialog';
import { feedPath } from '../paths';
import { useWords } from '../words';

interface Props {
  id: string;
  children: (feed: api.FeedView) => ReactNode;
}

const restMs = 1000;

/** A feed's own routes have no socket. They are read again as it changes, with a rest between. */
function Followed({ feed, children }: { feed: api.FeedView; children: ReactNode }) {
  const latest = JSON.stringify(feed);
  const [read, setRead] = useState(latest);
  const [isResting, setResting] = useState(false);

  useEffect(() => {
    if (read === latest || isResting) return;
    setRead(latest);
    setResting(true);
    void cache
      .invalidateQueries({
        predicate: ({ queryKey }) => String(queryKey[1]).startsWith('GET /api/v1/feeds/'),
      })
      .finally(() => window.setTimeout(() => setResting(false), restMs));
  }, [latest, read, isResting]);

  return children;
}

export function LiveFeed({ id, children }: Props) {
  const words = useWords();
  return (
    <Loaded reading={useLive('GET /api/v1/feeds', {})}>
      {({ feeds }) => {
        const feed = feeds.find((each) => each.id === id);
        if (!feed) return <Empty>{words.noSuchFeed}</Empty>;
        return <Followed feed={feed}>{children(feed)}</Followed>;
      }}
    </Loaded>
  );
}

function Actions({ feed }: { feed: api.FeedView }) {
  const words = useWords();
  const may = useMay();
  const isPlatform = feed.source === 'platform';
  return (
    <>
      <DialogButton icon="edit" dialog={(close) => <FeedDialog feed={feed} onClose={close} />}>
        {words.setup.edit}
      </DialogButton>
      {isPlatform && may.own && (
        <DialogButton icon="key" dialog={(close) => <TokenDialog feed={feed} onClose={close} />}>
          {words.token.title}
        </DialogButton>
      )}
      {isPlatform && (
        <DialogButton
          icon="upload"
          dialog={(close) => <EventsDialog feed={feed} onClose={close} />}
        >
          {words.upload.events}
        </DialogButton>
      )}
    </>
  );
}

/** The heading and tabs of one feed's screens. */
export function FeedPage({ id, children }: Props) {
  const words = useWords();
  const may = useMay();
  const path = feedPath(id);
  return (
    <LiveFeed id={id}>
      {(feed) => (
        <Page
          title={feed.name}
          subtitle={words.sources[feed.source]}
          back="/online"
          actions={may.manage && <Actions feed={feed} />}
        >
          <Tabs
            tabs={[
              [path, words.totals.title],
              [`${path}/tables`, words.tables.title],
              [`${path}/rake`, words.rake],
              [`${path}/players`, words.players.title],
            ]}
          />
          {children(feed)}
        </Page>
      )}
    </LiveFeed>
  );
}
