import type { feed as api } from '@api';
import { useId } from 'react';
import { useLocation } from 'wouter';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { useDraft } from '../../../ui/useDraft';
import { useCaller } from '../../staff/caller';
import { Facts } from '../Facts';
import { feedPath } from '../paths';
import { useWords } from '../words';
import { CurrencyField, isWhole, MoneyTypes, type Mapping } from './MoneyTypes';

interface Props {
  /** Without one, a feed is added. */
  feed?: api.FeedView;
  /** A money type to offer for mapping. */
  unmapped?: number | null;
  onClose: () => void;
}

const usualSystems: Record<api.Source, string> = { platform: 'online', histories: 'pokerstars' };

export function FeedDialog({ feed, unmapped = null, onClose }: Props) {
  const t = useText();
  const words = useWords();
  const caller = useCaller();
  const [, go] = useLocation();
  const zones = useId();
  const mappings: Mapping[] = unmapped === null ? [] : [{ money_type: unmapped, currency: '' }];
  const [draft, bind] = useDraft({
    name: feed?.name ?? '',
    source: feed?.source ?? 'platform',
    zone: feed?.zone ?? caller.zone,
    currency: caller.currency,
    system: '',
    subject: feed?.subject ?? '',
    mappings,
  });
  const { source, currency } = draft;
  const isPlatform = source === 'platform';
  const settings = {
    name: draft.name.trim(),
    zone: draft.zone.trim(),
    subject: isPlatform ? draft.subject.trim() : undefined,
    currencies: isPlatform ? draft.mappings.filter(isWhole) : [],
  };

  async function save() {
    if (feed) {
      await send('PUT /api/v1/feeds/{feed_id}', { feed_id: feed.id, ...settings });
      return;
    }
    const system = draft.system.trim() || undefined;
    const { id } = await send('POST /api/v1/feeds', { ...settings, source, currency, system });
    go(feedPath(id));
  }

  return (
    <FormDialog
      title={feed?.name ?? words.setup.add}
      submit={t.common.save}
      onSubmit={settings.name ? save : null}
      onClose={onClose}
    >
      <TextField label={t.fields.name} maxLength={100} {...bind('name')} />
      {!feed && (
        <ChoiceField
          label={words.setup.source}
          options={optionsOf(words.sources)}
          {...bind('source')}
        />
      )}
      <TextField label={words.setup.zone} list={zones} required {...bind('zone')} />
      <datalist id={zones}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {isPlatform && (
        <TextField label={words.setup.subject} autoCapitalize="none" {...bind('subject')} />
      )}
      {feed ? (
        <Facts
          facts={[
            [t.fields.system, feed.system],
            ...feed.currencies.map(
              (mapped) => [words.moneyType(mapped.money_type), mapped.currency] as const,
            ),
          ]}
        />
      ) : (
        <>
          <TextField
            label={words.setup.system}
            placeholder={usualSystems[source]}
            autoCapitalize="none"
            maxLength={50}
            {...bind('system')}
          />
          <CurrencyField {...bind('currency')} />
        </>
      )}
      {isPlatform && <MoneyTypes {...bind('mappings')} />}
      <p className="muted">{words.setup.mapHint}</p>
    </FormDialog>
  );
}
