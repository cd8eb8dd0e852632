import type { spread } from '@api';
import { parsePercent } from '../../../format/number';

export interface CapDraft {
  key: number;
  players: number | null;
  cap: number | null;
}

/** Holds the fields of every type, so that trying another type loses nothing. */
export interface RakeDraft {
  name: string;
  type: spread.RakeType;
  percent: string;
  cap: number | null;
  caps: CapDraft[];
  chip: number | null;
  round_to_nearest: boolean;
  time_amount: number | null;
  time_interval: number | null;
  flat_amount: number | null;
  no_flop_no_drop: boolean;
  jackpot_drop: number | null;
  jackpot_min_pot: number | null;
  notes: string;
}

export const blank: RakeDraft = {
  name: '',
  type: 'percentage',
  percent: '',
  cap: null,
  caps: [],
  chip: null,
  round_to_nearest: false,
  time_amount: null,
  time_interval: 30,
  flat_amount: null,
  no_flop_no_drop: true,
  jackpot_drop: null,
  jackpot_min_pot: null,
  notes: '',
};

/** The request with only the fields of the chosen type. Null while one that it needs is missing. */
export function requestOf(draft: RakeDraft): spread.AddRakeStructure | null {
  const { name, type, notes, no_flop_no_drop, jackpot_drop, jackpot_min_pot } = draft;
  const named = { name, type, notes };
  const fromPots = { ...named, no_flop_no_drop, jackpot_drop, jackpot_min_pot };

  switch (type) {
    case 'none':
      return named;
    case 'flat':
      return draft.flat_amount ? { ...fromPots, flat_amount: draft.flat_amount } : null;
    case 'time_rake': {
      const { time_amount, time_interval } = draft;
      return time_amount && time_interval ? { ...named, time_amount, time_interval } : null;
    }
    case 'percentage': {
      const percentage = parsePercent(draft.percent);
      const caps = draft.caps.flatMap(({ players, cap }) =>
        players === null || cap === null ? [] : [{ players, cap }],
      );
      if (percentage === null || caps.length < draft.caps.length) return null;
      const chip = draft.chip || null;
      const round_to_nearest = chip !== null && draft.round_to_nearest;
      return { ...fromPots, percentage, cap: draft.cap, caps, chip, round_to_nearest };
    }
  }
}
