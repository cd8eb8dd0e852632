import type { spread } from '@api';
import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { SettingGroup } from '../Setting';
import { SettingsPage } from '../SettingsPage';
import { CashThreshold, Count, DefaultRake, Flag, TableManagement } from './kinds';

function Groups({ settings }: { settings: spread.Settings }) {
  const { groups } = useText().settings.room;
  return (
    <div className="setting-groups">
      <SettingGroup title={groups.lists}>
        <Flag of={settings} name="auto_call" />
        <Count of={settings} name="call_minutes" unit="minutes" min={1} max={240} />
        <Count of={settings} name="reserve_minutes" unit="minutes" min={1} max={240} />
        <Flag of={settings} name="call_seated_in_turn" />
        <Flag of={settings} name="seat_changes_first" />
      </SettingGroup>
      <SettingGroup title={groups.houseRules}>
        <Count of={settings} name="return_minutes" unit="minutesOrOff" min={0} max={1440} />
        <Count of={settings} name="away_minutes" unit="minutesOrOff" min={0} max={1440} />
        <Flag of={settings} name="enforce_bars" />
      </SettingGroup>
      <SettingGroup title={groups.tables}>
        <TableManagement of={settings} />
        <Count of={settings} name="open_at_depth" unit="players" min={2} max={100} />
        <Count of={settings} name="short_handed" unit="players" min={0} max={11} />
        <Count of={settings} name="cycle_seconds" unit="seconds" min={3} max={600} />
      </SettingGroup>
      <SettingGroup title={groups.money}>
        <Flag of={settings} name="track_money" />
        <DefaultRake of={settings} />
        <Count of={settings} name="time_grace_minutes" unit="minutes" min={0} max={60} />
        <CashThreshold of={settings} />
      </SettingGroup>
    </div>
  );
}

export function RoomScreen() {
  return (
    <SettingsPage>
      <Loaded reading={useRead('GET /api/v1/cash/settings', {})}>
        {(settings) => <Groups settings={settings} />}
      </Loaded>
    </SettingsPage>
  );
}
