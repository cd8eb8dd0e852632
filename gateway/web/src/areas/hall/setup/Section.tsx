import type { ReactNode } from 'react';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { Empty } from '../../../ui/Notice';
import { ByHeadOffice, useStandards } from '../../chain/standards';
import { useMay } from '../../staff/caller';

interface Props<T> {
  title: string;
  empty: string;
  /** The words on the button that adds one. Null while none can be added. */
  add: string | null;
  items: T[];
  describe: (item: T) => (string | false)[];
  /** Gets no item when adding. */
  dialog: (close: () => void, item?: T) => ReactNode;
}

/** A list of named things, which a manager adds to and changes. */
export function Section<T extends { id: string; name: string }>(props: Props<T>) {
  const { title, empty, add, items, describe, dialog } = props;
  const { setup } = useText().hall;
  const may = useMay();
  const standards = useStandards();
  const adding = may.manage && add && (
    <DialogButton icon="plus" dialog={dialog}>
      {add}
    </DialogButton>
  );

  return (
    <Card title={title} actions={adding}>
      {items.length === 0 && <Empty>{empty}</Empty>}
      <ul className="list">
        {items.map((item) => (
          <li key={item.id} className="item">
            <div>
              <strong>{item.name}</strong> {standards.includes(item.id) && <ByHeadOffice />}
              <p className="muted">{describe(item).filter(Boolean).join(' · ')}</p>
            </div>
            {may.manage && !standards.includes(item.id) && (
              <DialogButton
                look="quiet"
                icon="edit"
                label={setup.edit(item.name)}
                dialog={(close) => dialog(close, item)}
              />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
