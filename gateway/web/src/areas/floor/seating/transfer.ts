import type { cash } from '@api';
import { act } from '../../../ui/act';
import { underHouseRules } from './houseRules';

export function transfer(from: cash.SeatView, to: cash.SeatView, done: string) {
  return underHouseRules((override_reason) =>
    act(
      'POST /api/v1/cash/tables/{table_id}/transfer',
      {
        table_id: from.table_id,
        from_seat: from.seat_number,
        to_table_id: to.table_id,
        to_seat: to.seat_number,
        override_reason,
      },
      done,
    ),
  );
}
