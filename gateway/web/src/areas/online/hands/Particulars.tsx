import type { feed } from '@api';
import { Fragment, useState } from 'react';
import { call } from '../../../api/call';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Code } from '../../../ui/Code';
import { Card } from '../../../ui/layout';
import { Facts } from '../Facts';
import { useWords } from '../words';

const cardsIn = (reported: unknown, field: 'table_cards' | 'pocket_cards') =>
  (reported as Partial<Record<typeof field, string | null>> | null)?.[field] ?? '—';

/** Without the many fields that were not sent. */
const jsonOf = (reported: unknown) =>
  JSON.stringify(reported ?? {}, (_, value: unknown) => value ?? undefined, 2);

interface Props {
  request: feed.ShowParticulars;
  versions: feed.VersionView[];
}

/** Each reading goes in the audit log, so it is asked for by a tap and never repeated unasked. */
export function Particulars({ request, versions }: Props) {
  const t = useText();
  const words = useWords().hand;
  const [opened, setOpened] = useState<feed.Particulars>();
  const nameOf = (version: number, part: number) =>
    versions[version]?.parts[part]?.player_name ?? t.common.unknown;

  async function open() {
    setOpened((await call('GET /api/v1/feeds/{feed_id}/hands/{number}/particulars', request)).data);
  }

  return (
    <Card title={words.particulars}>
      <p className="muted">{words.forAuditors}</p>
      {!opened && <Button onPress={open}>{words.show}</Button>}
      {opened?.versions.map((version, at) => (
        <Fragment key={at}>
          <strong>{words.version(at + 1)}</strong>
          <Facts
            facts={[
              [words.board, cardsIn(version.hand, 'table_cards')],
              ...version.parts.map(
                (part, index) => [nameOf(at, index), cardsIn(part, 'pocket_cards')] as const,
              ),
            ]}
          />
          <details className="filters">
            <summary>{words.asReported}</summary>
            <Code>{jsonOf(version)}</Code>
          </details>
        </Fragment>
      ))}
      {opened?.history.map((history, at) => (
        <details key={at} className="filters">
          <summary>{words.history}</summary>
          <Code>{jsonOf(history)}</Code>
        </details>
      ))}
    </Card>
  );
}
