import type { formats, tournament } from '@api';
import { useState } from 'react';
import { useDryRun } from '../../../../api/dryRun';
import { useFormat } from '../../../../format';
import { useText } from '../../../../text';
import { Money } from '../../../../ui/figures';
import { Card } from '../../../../ui/layout';
import { Loaded } from '../../../../ui/Loaded';
import { Empty } from '../../../../ui/Notice';
import { NumberField } from '../../../../ui/NumberField';
import { Table } from '../../../../ui/Table';
import { AmountField } from '../../../offers/fields/AmountField';
import { likelyField, mostPlayers } from '../editor';
import { faultOf, places } from './brackets';

function Ladder({ request }: { request: formats.PreviewPrizes }) {
  const words = useText().formats.prizes;
  const { brief } = useFormat();
  const overlay = Math.max(0, (request.prizes.guarantee ?? 0) - request.pool);
  return (
    <Loaded reading={useDryRun('POST /api/v1/formats/prizes/preview', request, { steady: true })}>
      {({ rungs }) => (
        <>
          <p className="muted">
            {words.pays(brief(request.pool + overlay), rungs.at(-1)?.to_place ?? 0)}{' '}
            {overlay > 0 && words.overlay(brief(overlay))}
          </p>
          <Table
            rows={rungs}
            keyOf={places}
            columns={[
              { title: words.place, names: true, cell: places },
              { title: words.each, cell: ({ amount }) => <Money amount={amount} /> },
            ]}
          />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  prizes: formats.Prizes;
  tournament?: tournament.TournamentView;
}

/** What the server would pay a field of any size. */
export function Preview({ prizes, tournament }: Props) {
  const { formats } = useText();
  const words = formats.prizes;
  const { parse } = useFormat();
  const [entries, setEntries] = useState<number | null>(likelyField(tournament));
  const [buyIn, setBuyIn] = useState(tournament?.setup.pricing.buy_in ?? parse('100'));
  const isField = !!entries && Number.isInteger(entries) && entries > 0 && entries <= mostPlayers;
  const isSound = prizes.brackets.every(({ bands }) => faultOf(bands) === null);

  return (
    <Card title={words.preview}>
      <div className="pair">
        <NumberField
          label={words.entries}
          min={1}
          max={mostPlayers}
          value={entries}
          onChange={setEntries}
        />
        <AmountField label={formats.pricing.buyIn} value={buyIn} onChange={setBuyIn} />
      </div>
      {isField && isSound ? (
        <Ladder request={{ prizes, entries, pool: entries * (buyIn ?? 0) }} />
      ) : (
        <Empty>{words.noPreview}</Empty>
      )}
    </Card>
  );
}
