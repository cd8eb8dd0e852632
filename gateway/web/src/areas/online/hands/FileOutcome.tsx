import type { feed } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge, Figures } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Failure } from '../../../ui/Notice';
import { TooLarge } from '../uploads';
import { useWords } from '../words';

export interface Outcome {
  imported?: feed.HandsImported;
  error?: unknown;
}

function Remark({ code, message, line, hand, currency, difference }: feed.Remark) {
  const t = useText();
  const words = useWords();
  const { signed } = useFormat().inCurrency(currency);
  const place = [line > 0 && words.upload.line(line), hand !== null && words.hand.title(hand)];
  return (
    <li className="item">
      <div>
        <strong>{t.feeds.codes[code]}</strong>
        <p className="muted">{place.filter(Boolean).join(' · ')}</p>
        {code === 'unreadable' && <p lang="en">{message}</p>}
      </div>
      {difference !== 0 && <span className="amount">{signed(difference)}</span>}
    </li>
  );
}

function Imported(imported: feed.HandsImported) {
  const { hands, duplicates, replaced, rake, findings, finding_count } = imported;
  const words = useWords();
  const { number, inCurrency } = useFormat();
  const figures: [string, string][] = [
    [words.upload.newHands, number(hands)],
    [words.upload.duplicates, number(duplicates)],
  ];
  if (replaced > 0) figures.push([words.upload.replaced, number(replaced)]);
  for (const { currency, amount } of rake)
    figures.push([`${words.rake} · ${currency}`, inCurrency(currency).money(amount)]);

  return (
    <>
      <Figures figures={figures} />
      {findings.length > 0 && (
        <ul className="list">
          {findings.map((finding, index) => (
            <Remark key={index} {...finding} />
          ))}
        </ul>
      )}
      {finding_count > findings.length && (
        <p className="muted">{words.upload.more(number(finding_count - findings.length))}</p>
      )}
    </>
  );
}

interface Props {
  name: string;
  /** A file that is too large to send has none. */
  outcome: Outcome | undefined;
  isRecorded: boolean;
}

export function FileOutcome({ name, outcome, isRecorded }: Props) {
  const words = useWords().upload;
  return (
    <Card title={name} actions={isRecorded && <Badge tone="good">{words.done}</Badge>}>
      {!outcome && <TooLarge command="baize import hands FILE" />}
      {outcome &&
        (outcome.imported ? <Imported {...outcome.imported} /> : <Failure error={outcome.error} />)}
    </Card>
  );
}
