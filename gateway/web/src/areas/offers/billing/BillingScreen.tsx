import type { terms } from '@api';
import { useRead } from '../../../api/read';
import { languages, useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { SettingGroup } from '../../settings/Setting';
import { SettingsPage } from '../../settings/SettingsPage';
import { Amount, Choice, Count, Flag, Rate, Wording } from './kinds';

const languageNames = Object.fromEntries(
  Object.entries(languages).map(([code, { name }]) => [code, name]),
);

function Groups({ of }: { of: terms.Settings }) {
  const { groups, stampPeriods } = useText().offers.billing;
  return (
    <div className="setting-groups">
      <SettingGroup title={groups.charges}>
        <Rate of={of} name="service_charge_rate" />
        <Rate of={of} name="tax_rate" />
        <Flag of={of} name="tax_inclusive" />
        <Flag of={of} name="tax_on_service" />
        <Rate of={of} name="operator_discount_limit" />
        <Amount of={of} name="operator_cash_out_limit" />
      </SettingGroup>
      <SettingGroup title={groups.rounding}>
        <Amount of={of} name="rounding_step" />
        <Flag of={of} name="round_cash_only" />
        <Flag of={of} name="round_half_up" />
      </SettingGroup>
      <SettingGroup title={groups.points}>
        <Count of={of} name="points_per_unit" min={0} max={1000} step={0.000001} />
        <Amount of={of} name="point_value" />
        <Amount of={of} name="token_value" />
      </SettingGroup>
      <SettingGroup title={groups.stamps}>
        <Count of={of} name="stamps_on_stop" min={0} max={100} />
        <Count of={of} name="stamps_on_payment" min={0} max={100} />
        <Count of={of} name="operator_stamp_limit" min={0} max={1000} />
        <Choice of={of} name="stamp_period_mode" names={stampPeriods} />
        {of.stamp_period_mode !== 'none' && (
          <Count of={of} name="stamp_max_per_period" min={1} max={1000} />
        )}
        {of.stamp_period_mode === 'hours' && (
          <Count of={of} name="stamp_period_hours" min={1} max={744} />
        )}
      </SettingGroup>
      <SettingGroup title={groups.receipts}>
        <Wording of={of} name="legal_name" />
        <Wording of={of} name="tax_number" maxLength={50} />
        <Wording of={of} name="address" />
        <Wording of={of} name="receipt_footer" />
        <Choice of={of} name="receipt_language" names={languageNames} />
        <Wording of={of} name="day_starts_at" type="time" required />
      </SettingGroup>
    </div>
  );
}

export function BillingScreen() {
  return (
    <SettingsPage>
      <p className="muted">{useText().offers.billing.about}</p>
      <Loaded reading={useRead('GET /api/v1/settings', {})}>
        {(terms) => <Groups of={terms} />}
      </Loaded>
    </SettingsPage>
  );
}
