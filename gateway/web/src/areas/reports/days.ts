// Business days, as `YYYY-MM-DD`. They have no zone, so the arithmetic is UTC's.

/** Both ends are included. */
export interface Days {
  from: string;
  to: string;
}

const dayMs = 86_400_000;

export const before = (day: string, days: number) =>
  new Date(Date.parse(day) - days * dayMs).toISOString().slice(0, 10);

export const dayAfter = (day: string) => before(day, -1);

/** Whether text from a field or the address is a day, with one after it. */
export const isDay = (text: string | null): text is string =>
  /^[0-8]\d{3}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? ''));

const monthUntil = (day: string): Days => ({ from: `${day.slice(0, 8)}01`, to: day });

export const presets = {
  today: (today) => ({ from: today, to: today }),
  yesterday: (today) => ({ from: before(today, 1), to: before(today, 1) }),
  last7: (today) => ({ from: before(today, 6), to: today }),
  last30: (today) => ({ from: before(today, 29), to: today }),
  thisMonth: monthUntil,
  lastMonth: (today) => monthUntil(before(monthUntil(today).from, 1)),
} satisfies Record<string, (today: string) => Days>;

export type Preset = keyof typeof presets;

export const isPreset = (name: string | null): name is Preset => Object.hasOwn(presets, name ?? '');
