import type { Events } from '@api';

/** How a sentence writes an event's ids and amounts. */
export interface Say {
  name: (id: string) => string;
  money: (amount: number) => string;
}

/** What a kind of event is called in a filter, and one such event in plain words. */
export type Telling<K extends keyof Events> = [
  title: string,
  tell: (event: Events[K], say: Say) => string,
];

/** Every event of one area, or of all. A kind left out does not compile. */
export type Tellings<Area extends string = string> = {
  [K in Extract<keyof Events, `${Area}.${string}`>]: Telling<K>;
};
