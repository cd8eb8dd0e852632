import type { counter, offers } from '@api';

export const times = ({ quantity, name }: { quantity: number; name: string }) =>
  `${quantity} × ${name}`;

export const listChoices = (choices: offers.Chosen[]) =>
  choices.map(({ group, modifier }) => `${group}: ${modifier}`).join(', ');

export const listPortions = (portions: Pick<counter.Portion, 'quantity' | 'name'>[]) =>
  portions.map((portion) => (portion.quantity > 1 ? times(portion) : portion.name)).join(' + ');
