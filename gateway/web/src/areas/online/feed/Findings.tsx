import type { feed as api } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { useMay } from '../../staff/caller';
import { FeedDialog } from '../feeds/FeedDialog';
import { handPath } from '../paths';
import { useWords } from '../words';
import { DecisionDialog } from './DecisionDialog';
import { sentenceOf } from './sentence';

interface Props {
  feed: api.FeedView;
  finding: api.FindingView;
}

function Remedy({ feed, finding }: Props) {
  const words = useWords();
  const may = useMay();
  if (finding.code === 'unknown_money_type') {
    const mapping = (close: () => void) => (
      <FeedDialog feed={feed} unmapped={finding.money_type} onClose={close} />
    );
    return may.manage && <DialogButton dialog={mapping}>{words.setup.map}</DialogButton>;
  }
  const deciding = (close: () => void) => (
    <DecisionDialog feed_id={feed.id} finding={finding} onClose={close} />
  );
  return may.write && <DialogButton dialog={deciding}>{words.findings.decide}</DialogButton>;
}

function Finding({ feed, finding, isAtHand }: Props & { isAtHand?: boolean }) {
  const t = useText();
  const words = useWords();
  const format = useFormat();
  const { code, currency, difference, player_name, hand, cause } = finding;
  return (
    <li className="finding stack">
      <div className="spread">
        <p>
          <strong>{t.feeds.codes[code]}</strong>
          {player_name && <span className="muted"> · {player_name}</span>}
        </p>
        {difference !== 0 && (
          <span className="amount">{format.inCurrency(currency).signed(difference)}</span>
        )}
      </div>
      <p>
        {sentenceOf(finding, words, format)} {cause && <span lang="en">{cause}</span>}
      </p>
      <div className="row">
        <Remedy feed={feed} finding={finding} />
        {hand !== null && !isAtHand && (
          <Link className="button" data-look="quiet" href={handPath(feed.id, hand)}>
            {words.hand.title(hand)}
          </Link>
        )}
      </div>
    </li>
  );
}

export function Findings(props: {
  feed: api.FeedView;
  findings: api.FindingView[];
  /** On their hand's own page. */
  isAtHand?: boolean;
}) {
  const { findings, ...rest } = props;
  return (
    <ul className="list">
      {findings.map((finding) => (
        <Finding key={finding.id} finding={finding} {...rest} />
      ))}
    </ul>
  );
}
