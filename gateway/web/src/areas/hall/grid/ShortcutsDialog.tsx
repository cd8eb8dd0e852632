import { Fragment } from 'react';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { shortcuts } from '../panel/shortcuts';

function Keys({ keys }: { keys: [key: string, does: string][] }) {
  return (
    <dl className="facts">
      {keys.map(([key, does]) => (
        <Fragment key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const { keys, actions } = useText().hall;
  return (
    <Dialog title={keys.title} onClose={onClose}>
      <Keys
        keys={[
          ['← ↑ ↓ →', keys.choose],
          ['A–Z 0–9', keys.name],
          ['Enter', keys.open],
          ['Esc', keys.leave],
        ]}
      />
      <p className="muted">{keys.inPanel}</p>
      <Keys
        keys={[
          [shortcuts.start, actions.start],
          [shortcuts.pause, `${actions.pause} / ${actions.resume}`],
          [shortcuts.stop, actions.stop],
          [shortcuts.transfer, actions.transfer],
          [shortcuts.member, actions.member],
        ]}
      />
    </Dialog>
  );
}
