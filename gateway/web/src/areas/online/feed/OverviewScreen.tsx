import type { feed as api } from '@api';
import { usePages } from '../../../api/pages';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { optionsOf } from '../../../ui/fields';
import { Card, Columns } from '../../../ui/layout';
import { Listed, Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { Facts } from '../Facts';
import { Pulse } from '../feeds/Pulse';
import { currencyName, useWords } from '../words';
import { FeedPage } from './FeedPage';
import { Findings } from './Findings';

/** A card for each currency, so that nothing invites adding them up. */
function Totals({ feed }: { feed: api.FeedView }) {
  const words = useWords();
  const { number, inCurrency } = useFormat();
  const flowsOf = (totals: api.Totals) =>
    optionsOf(words.totals.flows)
      .filter(([flow]) => flow === 'rake' || totals[flow] !== 0)
      .map(([flow, label]) => [label, inCurrency(totals.currency).money(totals[flow])] as const);
  return (
    <Loaded reading={useRead('GET /api/v1/feeds/{feed_id}/report', { feed_id: feed.id })}>
      {({ totals, tournament_hands }) => (
        <>
          {totals.map((each, index) => (
            <Card key={index} title={currencyName(each, words)}>
              <Facts facts={[[words.hands, number(each.hands)], ...flowsOf(each)]} />
            </Card>
          ))}
          {tournament_hands > 0 ? (
            <p className="muted">{words.totals.tournamentHands(number(tournament_hands))}</p>
          ) : (
            totals.length === 0 && <Empty>{words.totals.none}</Empty>
          )}
        </>
      )}
    </Loaded>
  );
}

function OpenFindings({ feed }: { feed: api.FeedView }) {
  const words = useWords();
  const request = { feed_id: feed.id, limit: 25 };
  const pages = usePages('GET /api/v1/feeds/{feed_id}/findings', request, { cursor: 'after' });
  return (
    <Card title={words.openFindings}>
      <Listed pages={pages} items={(page) => page.findings} empty={words.findings.none}>
        {(findings) => <Findings feed={feed} findings={findings} />}
      </Listed>
    </Card>
  );
}

export function OverviewScreen({ params }: { params: { id: string } }) {
  return (
    <FeedPage id={params.id}>
      {(feed) => (
        <>
          <Pulse feed={feed} />
          <Columns main={<OpenFindings feed={feed} />} side={<Totals feed={feed} />} />
        </>
      )}
    </FeedPage>
  );
}
