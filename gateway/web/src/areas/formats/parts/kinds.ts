import type { formats, tournament } from '@api';
import type { ReactNode } from 'react';
import { BlindsEditor } from './blinds/BlindsEditor';
import { breaksAreInside, firstLevel } from './blinds/steps';
import { bonusHasCondition, ChipsEditor } from './ChipsEditor';
import { usualChips, type EditorProps } from './editor';
import { PointsEditor } from './PointsEditor';
import { PricingEditor } from './PricingEditor';
import { faultOf } from './prizes/brackets';
import { PrizesEditor } from './prizes/PrizesEditor';

export const kinds = ['pricing', 'chips', 'blinds', 'prizes', 'points'] as const;
export type Kind = (typeof kinds)[number];
export type Parts = Pick<tournament.Setup, Kind>;

interface Editing<T> {
  blank: T;
  Editor: (props: EditorProps<T>) => ReactNode;
  /** What no single field can check. The editor says what is wrong. */
  isSound?: (value: T) => boolean;
}

export const editing: { [K in Kind]: Editing<Parts[K]> } = {
  pricing: {
    blank: {
      buy_in: 0,
      fee: null,
      bounty: null,
      bounty_mode: 'fixed',
      max_reentries: null,
      late_registration_level: null,
      late_registration_minutes: null,
      rebuy: null,
      addon: null,
    },
    Editor: PricingEditor,
  },
  chips: {
    blank: { starting_chips: usualChips, early_bonus: null, punctuality_bonus: null },
    Editor: ChipsEditor,
    isSound: bonusHasCondition,
  },
  blinds: { blank: { steps: [firstLevel] }, Editor: BlindsEditor, isSound: breaksAreInside },
  prizes: {
    blank: { brackets: [], step: 1, guarantee: null },
    Editor: PrizesEditor,
    isSound: ({ brackets }) => brackets.every(({ bands }) => faultOf(bands) === null),
  },
  points: {
    blank: {
      for_playing: null,
      by_place: [],
      per_player_beaten: null,
      per_knockout: null,
      root_factor: null,
    },
    Editor: PointsEditor,
  },
};

export const isSound = <K extends Kind>(kind: K, value: Parts[K]) =>
  editing[kind].isSound?.(value) ?? true;

/** One part, as the fields of a request. */
export const only = <K extends Kind>(kind: K, value: Parts[K]): Partial<Parts> => ({
  [kind]: value,
});

export interface Named<K extends Kind> {
  id: string;
  name: string;
  value: Parts[K];
}

export function ofKind<K extends Kind>(kind: K, parts: formats.Part[]): Named<K>[] {
  return parts.flatMap(({ id, name, ...part }) => {
    const value = part[kind] as Parts[K] | null;
    return value === null ? [] : [{ id, name, value }];
  });
}

export const partsOf = ({ part_ids }: Pick<formats.Template, 'part_ids'>, parts: formats.Part[]) =>
  parts.filter(({ id }) => part_ids.includes(id));
