import type { cage } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useText } from '../../text';
import { undo } from '../../ui/act';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { MoneyField } from '../../ui/MoneyField';
import { Notice } from '../../ui/Notice';
import { Comparison } from './Comparison';

interface Count {
  counted: cage.CountCage;
  slipId: string;
}

function CountForm({ onCounted }: { onCounted: (count: Count) => void }) {
  const { count } = useText().cage;
  const [cash, setCash] = useState<number | null>(null);
  const [chips, setChips] = useState<number | null>(null);

  async function record(counted: cage.CountCage) {
    const { slip_id } = await send('POST /api/v1/cash/cage/counts', counted);
    onCounted({ counted, slipId: slip_id });
  }

  return (
    <Form
      submit={count.record}
      onSubmit={cash !== null && chips !== null ? () => record({ cash, chips }) : null}
    >
      <p className="muted">{count.hint}</p>
      <MoneyField label={count.cash} initial={null} onChange={setCash} />
      <MoneyField label={count.chips} initial={null} onChange={setChips} />
    </Form>
  );
}

interface VarianceProps {
  counted: cage.CountCage;
  /** Its cash and chips are the variances. */
  slip: cage.SlipView;
  onUndone: () => void;
}

function Variance({ counted, slip, onUndone }: VarianceProps) {
  const t = useText();
  const { count, tenders } = t.cage;
  const agrees = slip.cash === 0 && slip.chips === 0;
  return (
    <>
      <Notice tone={agrees ? 'good' : 'warning'}>{agrees ? count.agrees : count.differs}</Notice>
      <Comparison
        headings={count.headings}
        lines={[
          { name: tenders.cash, counted: counted.cash, difference: slip.cash },
          { name: tenders.chips, counted: counted.chips, difference: slip.chips },
        ]}
      />
      <div className="form-buttons">
        <Button icon="undo" onPress={() => undo(slip.action).then(onUndone)}>
          {count.again}
        </Button>
        <Link href="/cage" className="button" data-look="primary">
          {t.cage.done}
        </Link>
      </div>
    </>
  );
}

function Recorded({ counted, slipId, onUndone }: Count & { onUndone: () => void }) {
  return (
    <Loaded reading={useRead('GET /api/v1/cash/cage/slips/{slip_id}', { slip_id: slipId })}>
      {(slip) => <Variance counted={counted} slip={slip} onUndone={onUndone} />}
    </Loaded>
  );
}

/** The count at a shift's end. It has a screen to itself, with no expected figure in sight. */
export function CountScreen() {
  const t = useText();
  const [count, setCount] = useState<Count>();
  return (
    <Page title={t.cage.count.title} back="/cage">
      <div className="card stack cage-count">
        {count ? (
          <Recorded {...count} onUndone={() => setCount(undefined)} />
        ) : (
          <CountForm onCounted={setCount} />
        )}
      </div>
    </Page>
  );
}
