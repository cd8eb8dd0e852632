import type { rakeback } from '@api';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { useWords } from './words';

interface Props {
  value: rakeback.Method;
  onChange: (method: rakeback.Method) => void;
}

export function MethodField(field: Props) {
  const words = useWords();
  return (
    <>
      <ChoiceField label={words.method} options={optionsOf(words.methods)} {...field} />
      <p className="muted">{words.methodHints[field.value]}</p>
    </>
  );
}
