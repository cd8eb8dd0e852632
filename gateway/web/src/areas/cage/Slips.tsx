import type { cage } from '@api';
import { useState } from 'react';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge, Money } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';
import { partyOf, SlipDialog } from './SlipDialog';

const page = { limit: 20 };

function SlipRow({ slip }: { slip: cage.SlipView }) {
  const t = useText();
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const varied = slip.kind === 'count' && (slip.cash !== 0 || slip.chips !== 0);
  return (
    <li>
      <button
        type="button"
        className="item slip"
        data-voided={slip.voided}
        onClick={() => setOpen(true)}
      >
        <span>
          {[t.cage.kinds[slip.kind], partyOf(slip, t)].filter(Boolean).join(' · ')}
          <small className="muted">{format.moment(slip.at)}</small>
        </span>
        {varied && <Badge tone="warning">{t.cage.count.headings.difference}</Badge>}
        {slip.voided && <Badge>{t.cage.slips.voided}</Badge>}
        <Money amount={slip.amount} />
      </button>
      {open && <SlipDialog slip={slip} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Slips() {
  const { slips } = useText().cage;
  const pages = usePages('GET /api/v1/cash/cage/slips', page, { cursor: 'before', live: page });
  return (
    <Card title={slips.title}>
      <Listed pages={pages} items={(page) => page.slips} empty={slips.none}>
        {(all) => (
          <ul className="list">
            {all.map((slip) => (
              <SlipRow key={slip.id} slip={slip} />
            ))}
          </ul>
        )}
      </Listed>
    </Card>
  );
}
