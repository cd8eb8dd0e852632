import { useState, type ReactNode } from 'react';
import { useText } from '../../../text';
import { ChoiceField, TextField } from '../../../ui/fields';
import { Empty } from '../../../ui/Notice';
import { useCounterWords } from '../words';

interface Props<T> {
  items: T[];
  empty: string;
  /** Lays out one category's items. */
  children: (items: T[]) => ReactNode;
}

/** No category has this name, which is not even text that the server takes. */
const everything = '\0';

const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Items by category, narrowed to one by a tap. A search looks in all of them. */
export function Shelves<T extends { name: string; category: string }>(props: Props<T>) {
  const { items, empty, children } = props;
  const t = useText();
  const words = useCounterWords().menu;
  const [typed, setTyped] = useState('');
  const [tapped, setTapped] = useState(everything);
  if (items.length === 0) return <Empty>{empty}</Empty>;

  const categoriesOf = (some: T[]) => [...new Set(some.map(({ category }) => category))];
  const titleOf = (category: string) => category || t.till.sale.other;
  const categories = categoriesOf(items);
  const sought = folded(typed.trim());
  const chosen = sought || !categories.includes(tapped) ? everything : tapped;
  const shown = items.filter(
    ({ name, category }) =>
      folded(name).includes(sought) && (chosen === everything || category === chosen),
  );

  function narrow(category: string) {
    setTyped('');
    setTapped(category);
  }

  return (
    <>
      <TextField label={words.search} type="search" value={typed} onChange={setTyped} />
      {categories.length > 1 && (
        <ChoiceField
          label={t.offers.scopes.category}
          hideLabel
          options={[[everything, words.all], ...categories.map((c) => [c, titleOf(c)] as const)]}
          value={chosen}
          onChange={narrow}
        />
      )}
      {shown.length === 0 && <Empty>{words.noMatch}</Empty>}
      {categoriesOf(shown).map((category) => (
        <section key={category} className="group">
          <h2>{titleOf(category)}</h2>
          {children(shown.filter((item) => item.category === category))}
        </section>
      ))}
    </>
  );
}
