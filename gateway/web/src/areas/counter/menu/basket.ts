// An order that is still being put together. It holds no prices: those are the menu's, of now.
import type { counter, offers } from '@api';

/** How someone wants an item. */
export interface Wish {
  quantity: number;
  choices: offers.Chosen[];
  note: string;
}

/** It has the item's name in case that leaves the menu. */
export type Entry = Wish & { item_id: string; name: string };

export const plain: Wish = { quantity: 1, choices: [], note: '' };

export const entryOf = ({ item_id, name }: counter.Dish, wish: Wish): Entry => ({
  ...wish,
  item_id,
  name,
});

export const keyOf = ({ item_id, choices, note }: Entry) =>
  JSON.stringify([item_id, choices, note]);

/** Joins the entries that are alike, up to `most` of each, and drops those of which none is left. */
export function tidied(entries: Entry[], most: number): Entry[] {
  const joined = new Map<string, Entry>();
  for (const entry of entries) {
    const quantity = entry.quantity + (joined.get(keyOf(entry))?.quantity ?? 0);
    joined.set(keyOf(entry), { ...entry, quantity: Math.min(quantity, most) });
  }
  return [...joined.values()].filter(({ quantity }) => quantity > 0);
}

export const isChosen = (choices: offers.Chosen[], group: string, modifier: string) =>
  choices.some((chosen) => chosen.group === group && chosen.modifier === modifier);

export const chosenIn = (group: offers.ModifierGroup, choices: offers.Chosen[]) =>
  group.modifiers.filter(({ name }) => isChosen(choices, group.name, name));

/** Those of the choices that are on offer, in the menu's order. */
export const offered = (groups: offers.ModifierGroup[], choices: offers.Chosen[]) =>
  groups.flatMap((group) =>
    chosenIn(group, choices).map(({ name }) => ({ group: group.name, modifier: name })),
  );

/** Every group has as many as it asks for, and nothing else is chosen. */
export function isAnswered(groups: offers.ModifierGroup[], choices: offers.Chosen[]): boolean {
  const isMet = (group: offers.ModifierGroup) => {
    const { length } = chosenIn(group, choices);
    return length >= group.least && length <= group.most;
  };
  return groups.every(isMet) && offered(groups, choices).length === choices.length;
}

export const extrasOf = (groups: offers.ModifierGroup[], choices: offers.Chosen[]) =>
  groups.flatMap((group) => chosenIn(group, choices)).reduce((sum, { price }) => sum + price, 0);

export interface Priced {
  entry: Entry;
  dish: counter.Dish | undefined;
  amount: number;
  /** Why it cannot be ordered as it stands. */
  fault: 'gone' | 'soldOut' | 'changed' | null;
}

export function priced(entry: Entry, dishes: counter.Dish[]): Priced {
  const dish = dishes.find(({ item_id }) => item_id === entry.item_id);
  if (!dish) return { entry, dish, amount: 0, fault: 'gone' };
  if (dish.sold_out) return { entry, dish, amount: 0, fault: 'soldOut' };
  const amount = entry.quantity * (dish.price + extrasOf(dish.groups, entry.choices));
  return { entry, dish, amount, fault: isAnswered(dish.groups, entry.choices) ? null : 'changed' };
}

export function summed(entries: Entry[], dishes: counter.Dish[]) {
  const lines = entries.map((entry) => priced(entry, dishes));
  return {
    count: entries.reduce((sum, { quantity }) => sum + quantity, 0),
    total: lines.reduce((sum, { amount }) => sum + amount, 0),
    isReady: lines.length > 0 && lines.every(({ fault }) => fault === null),
  };
}

export const countOf = (entries: Entry[], itemId: string) =>
  entries.reduce((sum, entry) => sum + (entry.item_id === itemId ? entry.quantity : 0), 0);

export const wanted = ({ item_id, quantity, choices, note }: Entry): counter.Wanted => ({
  item_id,
  quantity,
  choices,
  note: note || null,
});
