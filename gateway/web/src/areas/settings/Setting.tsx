import { useState, type ReactNode } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';

type Caption = [title: string, hint: string];

interface Props<T> {
  caption: Caption;
  value: T;
  set: (value: T) => Promise<unknown>;
  words: (value: T) => string;
  /** The value that one tap gives it, or the field in which to choose one. */
  change: { to: T } | { field: Field<T> };
}

/** Its value is null while what is typed makes no sense. */
type Field<T> = (value: T | null, onChange: (value: T | null) => void) => ReactNode;

interface DialogProps<T> {
  caption: Caption;
  initial: T;
  field: Field<T>;
  onSave: (value: T) => Promise<unknown>;
  onClose: () => void;
}

function SettingDialog<T>({
  caption: [title, hint],
  initial,
  field,
  onSave,
  onClose,
}: DialogProps<T>) {
  const t = useText();
  const [value, setValue] = useState<T | null>(initial);
  const save = value === null ? null : () => onSave(value);
  return (
    <FormDialog title={title} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <p className="muted">{hint}</p>
      {field(value, setValue)}
    </FormDialog>
  );
}

/** One setting in plain words. It is saved by itself, so two managers never undo each other. */
export function Setting<T>({ caption, value, set, words, change }: Props<T>) {
  const may = useMay();
  const [title, hint] = caption;

  async function save(to: T) {
    await set(to);
    announce(`${title}: ${words(to)}`, () => set(value));
  }

  const face = { label: `${title}: ${words(value)}`, children: words(value) };
  const button =
    'to' in change ? (
      <Button {...face} icon={value ? 'check' : undefined} onPress={() => save(change.to)} />
    ) : (
      <DialogButton
        {...face}
        dialog={(close) => (
          <SettingDialog
            caption={caption}
            initial={value}
            field={change.field}
            onSave={save}
            onClose={close}
          />
        )}
      />
    );
  return (
    <li className="item setting">
      <div>
        {title}
        <p className="muted">{hint}</p>
      </div>
      {may.manage ? button : <strong>{words(value)}</strong>}
    </li>
  );
}

export function SettingGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card title={title}>
      <ul className="list">{children}</ul>
    </Card>
  );
}
