import { useId, useState, type KeyboardEvent } from 'react';
import { complain } from './toasts';

export interface Suggestion {
  key: string;
  label: string;
  hint?: string;
  take: () => unknown;
}

interface Props {
  label: string;
  placeholder: string;
  text: string;
  onType: (text: string) => void;
  suggestions: Suggestion[];
  /** Enter was pressed on the text itself, with no suggestion marked. */
  onEnter: () => unknown;
}

/** A field with suggestions. It empties and keeps the focus after each pick, ready for the next. */
export function Combobox({ label, placeholder, text, onType, suggestions, onEnter }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const [markedKey, setMarkedKey] = useState<string>();
  const shown = open ? suggestions : [];
  const marked = shown.findIndex(({ key }) => key === markedKey);

  function take(action: () => unknown) {
    onType('');
    setOpen(false);
    setMarkedKey(undefined);
    Promise.resolve(action()).catch(complain);
  }

  function press(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = event.key === 'ArrowDown' ? marked + 1 : Math.max(marked, 0) - 1;
      setOpen(true);
      setMarkedKey(suggestions.at(next % suggestions.length)?.key);
    } else if (event.key === 'Enter') {
      if (shown[marked] ?? text.trim()) take(shown[marked]?.take ?? onEnter);
    } else if (event.key === 'Escape' && shown.length > 0) {
      setOpen(false);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div className="field combobox">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={marked < 0 ? undefined : `${id}-${marked}`}
        autoComplete="off"
        maxLength={100}
        placeholder={placeholder}
        value={text}
        onChange={(event) => {
          onType(event.target.value);
          setOpen(true);
          setMarkedKey(undefined);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={press}
      />
      {/* Pressing a suggestion must not blur the field, which would close the list under it. */}
      <ul
        id={`${id}-list`}
        role="listbox"
        hidden={shown.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((suggestion, index) => (
          <li
            key={suggestion.key}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === marked}
            onClick={() => take(suggestion.take)}
          >
            {suggestion.label} <small className="muted">{suggestion.hint}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
