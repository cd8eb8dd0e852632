import type { cash } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { CheckField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { MoneyField } from '../../../ui/MoneyField';

/** One hand after another: the pot field empties and keeps the focus. */
export function HandEntry({ table }: { table: cash.TableView }) {
  const words = useText().floor.rake;
  const format = useFormat();
  const [pot, setPot] = useState<number | null>(null);
  const [sawFlop, setSawFlop] = useState(true);
  const [entered, setEntered] = useState(0);

  async function enter(pot: number) {
    await act(
      'POST /api/v1/cash/tables/{table_id}/hands',
      { table_id: table.id, pot, saw_flop: sawFlop },
      ({ rake, jackpot_drop }) =>
        [
          words.raked(format.money(rake), format.money(pot)),
          jackpot_drop > 0 && words.jackpot(format.money(jackpot_drop)),
        ]
          .filter(Boolean)
          .join(' · '),
    );
    setPot(null);
    setSawFlop(true);
    setEntered(entered + 1);
  }

  return (
    <Card title={words.kinds.hand}>
      <Form
        submit={words.enter}
        onSubmit={pot === null ? null : () => enter(pot)}
        aside={<CheckField label={words.sawFlop} value={sawFlop} onChange={setSawFlop} />}
      >
        <MoneyField
          key={entered}
          label={words.pot}
          initial={null}
          autoFocus={entered > 0}
          onChange={setPot}
        />
      </Form>
    </Card>
  );
}
