import type { terms } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField, type Options } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft, type Bind } from '../../../ui/useDraft';
import { PlayerPicker } from '../../players/PlayerPicker';
import { useCaller } from '../../staff/caller';
import { AmountField } from '../fields/AmountField';
import { DiscountField } from '../fields/DiscountField';
import { HoursField } from '../fields/HoursField';
import { Chosen, SomeOf } from '../fields/scopes';
import { useScopes } from '../useScopes';
import type { Hours } from '../words';

interface Draft
  extends
    Record<'name' | 'code' | 'starts_on' | 'ends_on', string>,
    Record<'venue_ids' | 'tier_ids' | 'table_types' | 'categories' | 'item_ids', string[]>,
    Record<'min_spend' | 'max_uses' | 'max_uses_per_player', number | null> {
  discount: terms.Discount | null;
  hours: Hours;
  players: Options<string>;
}

const blank: Draft = {
  name: '',
  code: '',
  discount: null,
  starts_on: '',
  ends_on: '',
  hours: { days: [], from: null, to: null },
  venue_ids: [],
  tier_ids: [],
  players: [],
  table_types: [],
  categories: [],
  item_ids: [],
  min_spend: null,
  max_uses: null,
  max_uses_per_player: null,
};

function ScopeFields({ bind }: { bind: Bind<Draft> }) {
  const t = useText();
  const { scopes: labels, campaigns } = t.offers;
  const scopes = useScopes();
  const { is_core } = useCaller();
  const { value: players, onChange: setPlayers } = bind('players');
  return (
    <details className="filters">
      <summary>{campaigns.narrow}</summary>
      <div className="stack">
        <HoursField {...bind('hours')} />
        <AmountField label={t.offers.minSpend} {...bind('min_spend')} />
        <SomeOf label={labels.type} options={scopes.types} {...bind('table_types')} />
        <SomeOf label={labels.category} options={scopes.categories} {...bind('categories')} />
        <SomeOf label={labels.item} options={scopes.items} {...bind('item_ids')} />
        <SomeOf label={t.takings.venues.venue} options={scopes.venues} {...bind('venue_ids')} />
        <SomeOf label={labels.tier} options={scopes.tiers} {...bind('tier_ids')} />
        {!is_core && (
          <PlayerPicker
            label={t.takings.member}
            except={players.map(([id]) => id)}
            onPick={({ id, name }) => setPlayers([...players, [id, name]])}
          />
        )}
        <Chosen
          chosen={players}
          onRemove={(removed) => setPlayers(players.filter(([id]) => id !== removed))}
        />
      </div>
    </details>
  );
}

export function AddCampaignDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { campaigns } = t.offers;
  const [{ discount, hours, players, ...draft }, bind] = useDraft(blank);

  async function save(discount: terms.Discount) {
    const { name } = await send('POST /api/v1/campaigns', {
      ...draft,
      ...hours,
      discount,
      code: draft.code.trim() || null,
      starts_on: draft.starts_on || null,
      ends_on: draft.ends_on || null,
      player_ids: players.map(([id]) => id),
    });
    announce(t.settings.saved(name));
  }

  return (
    <FormDialog
      title={campaigns.add}
      submit={t.common.save}
      onSubmit={discount && (() => save(discount))}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField
        label={campaigns.code}
        maxLength={40}
        autoCapitalize="characters"
        {...bind('code')}
      />
      <DiscountField label={t.offers.discount} {...bind('discount')} />
      <div className="pair">
        <TextField label={campaigns.firstDay} type="date" {...bind('starts_on')} />
        <TextField
          label={campaigns.lastDay}
          type="date"
          min={draft.starts_on}
          {...bind('ends_on')}
        />
      </div>
      <div className="pair">
        <NumberField label={campaigns.maxUses} min={1} max={1_000_000_000} {...bind('max_uses')} />
        <NumberField
          label={campaigns.maxEach}
          min={1}
          max={1_000_000_000}
          {...bind('max_uses_per_player')}
        />
      </div>
      <ScopeFields bind={bind} />
    </FormDialog>
  );
}
