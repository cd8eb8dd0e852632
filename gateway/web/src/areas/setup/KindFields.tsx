import type { setup } from '@api';
import { CheckField } from '../../ui/fields';
import { allKinds } from './kinds';
import { useWords } from './words';
import './setup.css';

interface Props {
  value: setup.Kinds;
  onChange: (kinds: setup.Kinds) => void;
  disabled?: boolean;
}

export function KindFields({ value, onChange, disabled }: Props) {
  const { names, hints, question } = useWords().kinds;
  return (
    <fieldset className="kinds" disabled={disabled} aria-label={question}>
      {allKinds.map((kind) => (
        <div key={kind}>
          <CheckField
            label={names[kind]}
            value={value[kind]}
            onChange={(is) => onChange({ ...value, [kind]: is })}
          />
          <p className="muted">{hints[kind]}</p>
        </div>
      ))}
    </fieldset>
  );
}
