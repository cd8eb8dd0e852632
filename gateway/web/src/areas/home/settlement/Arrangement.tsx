import type { home } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { optionsOf, SelectField } from '../../../ui/fields';
import { Card } from '../../../ui/layout';
import { complain } from '../../../ui/toasts';
import { optionsOfPlayers } from '../parties';

const nobody = 'none';

/** The host's choices: a banker, and who bears chips that do not add up. */
export function Arrangement({ settlement }: { settlement: home.Settlement }) {
  const t = useText();
  const { session_id, players, banker_id, sharing, chip_difference } = settlement;

  function arrange(choice: Omit<home.ArrangeSettlement, 'session_id'>) {
    send('PUT /api/sessions/{session_id}/settlement', { session_id, ...choice }).catch(complain);
  }

  return (
    <Card title={t.settlement.arrangement}>
      <SelectField
        label={t.settlement.banker}
        value={banker_id ?? nobody}
        options={[[nobody, t.settlement.noBanker], ...optionsOfPlayers(players)]}
        onChange={(banker_id) => arrange({ banker_id })}
      />
      {Boolean(chip_difference) && (
        <SelectField
          label={t.settlement.sharing}
          value={sharing}
          options={optionsOf(t.settlement.sharings)}
          onChange={(sharing) => arrange({ sharing })}
        />
      )}
    </Card>
  );
}
