import type { feed as api } from '@api';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { Card, Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { useCaller } from '../../staff/caller';
import { LiveFeed } from '../feed/FeedPage';
import { Findings } from '../feed/Findings';
import { feedPath } from '../paths';
import { useWords } from '../words';
import { Particulars } from './Particulars';
import { Version } from './Version';

function Hand({ feed, number }: { feed: api.FeedView; number: number }) {
  const words = useWords();
  const { moment } = useFormat();
  const { role } = useCaller();
  const request = { feed_id: feed.id, number };
  const reading = useRead('GET /api/v1/feeds/{feed_id}/hands/{number}', request);
  return (
    <Page
      title={words.hand.title(number)}
      subtitle={[feed.name, reading.data && moment(reading.data.at)].filter(Boolean).join(' · ')}
      back={feedPath(feed.id)}
    >
      <Loaded reading={reading}>
        {({ findings, versions }) => (
          <>
            {findings.length > 0 && (
              <Card title={words.openFindings}>
                <Findings feed={feed} findings={findings} isAtHand />
              </Card>
            )}
            {versions.map((version) => (
              <Version key={version.version} of={version} source={feed.source} />
            ))}
            {role === 'auditor' && <Particulars request={request} versions={versions} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function HandScreen({ params }: { params: { id: string; number: string } }) {
  return (
    <LiveFeed id={params.id}>
      {(feed) => <Hand feed={feed} number={Number(params.number)} />}
    </LiveFeed>
  );
}
