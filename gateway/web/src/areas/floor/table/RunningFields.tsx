import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { CheckField, SelectField } from '../../../ui/fields';
import { NumberField } from '../../../ui/NumberField';
import { ChoosePlayer } from '../ChoosePlayer';
import { AmountFields } from '../GameFields';
import { useRoom } from '../Room';
import { chainOf } from '../tables';
import type { Change, Terms } from './terms';

interface Props {
  tableId: string;
  terms: Terms;
  onChange: Change;
}

function RakeField({ terms, onChange }: Props) {
  const words = useText().floor.terms;
  const structures = useRead('GET /api/v1/cash/rake-structures', {}).data?.rake_structures ?? [];
  return (
    <SelectField
      label={words.rake}
      value={terms.rake_id}
      options={[
        ...(terms.rake_id === '' ? [['', words.usualRake] as const] : []),
        ['none', words.noRake],
        ...structures.map(({ id, name }) => [id, name] as const),
      ]}
      onChange={(rake_id) => onChange({ rake_id })}
    />
  );
}

function MainGameField({ tableId, terms, onChange }: Props) {
  const t = useText();
  const { tables } = useRoom();
  const mains = tables.filter(
    (main) =>
      main.id === terms.must_move_for ||
      (main.status === 'open' &&
        main.game_type_id === terms.game_type_id &&
        main.big_blind === terms.big_blind &&
        main.small_blind === terms.small_blind &&
        [main, ...chainOf(main, tables)].every(({ id }) => id !== tableId)),
  );
  if (mains.length === 0) return null;
  return (
    <SelectField
      label={t.floor.terms.mustMove}
      value={terms.must_move_for}
      options={[
        ['none', t.floor.terms.mainGame],
        ...mains.map(({ id, table_number }) => [id, t.floor.tables.name(table_number)] as const),
      ]}
      onChange={(must_move_for) => onChange({ must_move_for })}
    />
  );
}

/** The terms that can change while a table runs. */
export function RunningFields(props: Props) {
  const words = useText().floor.terms;
  const { terms, onChange } = props;
  return (
    <>
      <AmountFields names={['min_buyin', 'max_buyin']} initial={terms} onChange={onChange} />
      <div className="pair">
        <NumberField
          label={words.seats}
          min={2}
          max={12}
          value={terms.max_players}
          onChange={(max_players) => onChange({ max_players })}
        />
        <RakeField {...props} />
      </div>
      <MainGameField {...props} />
      <ChoosePlayer
        label={words.dealer}
        value={terms.dealer}
        onChange={(dealer) => onChange({ dealer })}
      />
      <CheckField
        label={words.straddle}
        value={terms.straddle}
        onChange={(straddle) => onChange({ straddle })}
      />
    </>
  );
}
