import { useState } from 'react';
import { useText } from '../../text';
import { ChoiceField } from '../../ui/fields';
import { useDrawer } from '../till/useDrawer';

export const methods = ['cash', 'card', 'wallet'] as const;
export type Method = (typeof methods)[number];

/** How money changes hands at the desk, and the fields to change that. A wallet needs no drawer. */
export function useTender() {
  const t = useText();
  const [method, setMethod] = useState<Method>('cash');
  const { drawer_id, drawerField } = useDrawer('cage');
  const methodField = (
    <ChoiceField
      label={t.wallets.method}
      options={methods.map((one) => [one, t.till.paper.methods[one]])}
      value={method}
      onChange={setMethod}
    />
  );
  const tenderFields = (
    <>
      {methodField}
      {method !== 'wallet' && drawerField}
    </>
  );
  return { tender: { method, drawer_id }, tenderFields, methodField, drawerField, setMethod };
}
