import type { Events, Refusal, terms, Unit } from '@api';

/** How a sentence writes an event's ids, amounts and times. */
export interface Say {
  name: (id: string) => string;
  money: (amount: number) => string;
  signed: (amount: number) => string;
  day: (day: string) => string;
  time: (instant: string) => string;
  moment: (instant: string) => string;
}

/** What an event has for an id where a seat is kept for nobody, or a customer gave no name. */
export const isNobody = (id: string | null): id is '' | 'walk-in' | null => !id || id === 'walk-in';

/** Ends a sentence with the reason that staff gave, if they gave one. */
export const because = (reason: string | null) => (reason ? `: ${reason}` : '');

/** What a kind of event is called in a filter, and one such event in plain words. */
export type Telling<K extends keyof Events> = [
  title: string,
  tell: (event: Events[K], say: Say) => string,
];

/** Every event of one area, or of all. A kind left out does not compile. */
export type Tellings<Area extends string = string> = {
  [K in Extract<keyof Events, `${Area}.${string}`>]: Telling<K>;
};

/** An event that a manager may have approved on someone else's screen. */
export interface Approvable {
  approved_by: string | null;
}

const counted = ['money', 'points', 'stamps', 'tokens', 'chips'] as const;
export type Counted = (typeof counted)[number];

/** Every other unit is a currency. */
export const countedAs = (unit: Unit): Counted => counted.find((each) => each === unit) ?? 'money';

/** Each way in which a payment was made, once. */
export const methodsOf = (tenders: { method: terms.Method }[]) => [
  ...new Set(tenders.map((tender) => tender.method)),
];

/** Sentences that say more than a refusal's own, by the field it names. A function takes its limit. */
export type Particulars = Partial<
  Record<Refusal, Partial<Record<string, string | ((limit: string) => string)>>>
>;
