import { Link } from 'wouter';
import { useLive } from '../../../api/read';
import { DialogButton } from '../../../ui/DialogButton';
import { Icon } from '../../../ui/Icon';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { OnlinePage } from '../OnlinePage';
import { feedPath } from '../paths';
import { useWords } from '../words';
import { FeedDialog } from './FeedDialog';
import { Pulse } from './Pulse';

export function FeedsScreen() {
  const words = useWords();
  const may = useMay();
  const reading = useLive('GET /api/v1/feeds', {});
  const add = (
    <DialogButton look="primary" icon="plus" dialog={(close) => <FeedDialog onClose={close} />}>
      {words.setup.add}
    </DialogButton>
  );
  return (
    <OnlinePage actions={may.manage && reading.data && add}>
      <Loaded reading={reading}>
        {({ feeds }) =>
          feeds.length === 0 ? (
            <Empty>{words.noFeeds}</Empty>
          ) : (
            feeds.map((feed) => (
              <section key={feed.id} className="card stack" aria-label={feed.name}>
                <Link className="item" href={feedPath(feed.id)}>
                  <div>
                    <strong>{feed.name}</strong>
                    <p className="muted">{words.sources[feed.source]}</p>
                  </div>
                  <Icon name="forward" />
                </Link>
                <Pulse feed={feed} />
              </section>
            ))
          )
        }
      </Loaded>
    </OnlinePage>
  );
}
