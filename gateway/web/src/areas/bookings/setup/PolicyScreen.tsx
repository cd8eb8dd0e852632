import type { booking } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { CheckField, TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { SettingsPage } from '../../settings/SettingsPage';
import { useMay } from '../../staff/caller';
import '../bookings.css';
import { useWords } from '../words';

const ranges = {
  early_minutes: [0, 240],
  late_minutes: [1, 1440],
  hold_minutes: [0, 480],
  days_ahead: [0, 365],
  longest_minutes: [15, 1440],
  most_per_member: [1, 20],
} as const;

type Figure = keyof typeof ranges;
type Draft = Omit<booking.Policy, Figure | 'venue_id'> & Record<Figure, number | null>;

function PolicyForm({ policy }: { policy: booking.Policy }) {
  const t = useText();
  const w = useWords().policy;
  const may = useMay();
  const [draft, bind] = useDraft<Draft>({
    early_minutes: policy.early_minutes,
    late_minutes: policy.late_minutes,
    hold_minutes: policy.hold_minutes,
    members_book: policy.members_book,
    days_ahead: policy.days_ahead,
    longest_minutes: policy.longest_minutes,
    most_per_member: policy.most_per_member,
    opens_at: policy.opens_at,
    closes_at: policy.closes_at,
  });
  const figure = (key: Figure) => (
    <NumberField label={w[key]} min={ranges[key][0]} max={ranges[key][1]} required {...bind(key)} />
  );

  async function save() {
    await send('PUT /api/v1/bookings/policy', draft);
    announce(w.saved);
  }

  return (
    <Form submit={t.common.save} onSubmit={may.manage ? save : null}>
      <fieldset className="stack booking-policy" disabled={!may.manage}>
        <Card title={w.arriving}>
          <div className="fields">
            {figure('early_minutes')}
            {figure('late_minutes')}
            {figure('hold_minutes')}
          </div>
          <p className="muted">{w.aboutHold}</p>
        </Card>
        <Card title={w.members}>
          <CheckField label={w.members_book} {...bind('members_book')} />
          {draft.members_book && (
            <>
              <div className="fields">
                {figure('days_ahead')}
                {figure('longest_minutes')}
                {figure('most_per_member')}
                <TextField label={w.opens_at} type="time" required {...bind('opens_at')} />
                <TextField label={w.closes_at} type="time" required {...bind('closes_at')} />
              </div>
              <p className="muted">{w.aboutHours}</p>
            </>
          )}
        </Card>
      </fieldset>
    </Form>
  );
}

export function PolicyScreen() {
  return (
    <SettingsPage>
      <Loaded reading={useRead('GET /api/v1/bookings/policy', {})}>
        {(policy) => <PolicyForm policy={policy} />}
      </Loaded>
    </SettingsPage>
  );
}
