import type { DragEvent, ReactNode } from 'react';
import { Icon } from './Icon';
import './styles/files.css';

interface Chooser {
  onChoose: (file: File) => void;
}

function FileInput({ onChoose, disabled }: Chooser & { disabled?: boolean }) {
  return (
    <input
      type="file"
      className="unseen"
      disabled={disabled}
      onChange={({ target }) => {
        if (target.files?.[0]) onChoose(target.files[0]);
        // Choosing the same file again, after mending it, must count as a change.
        target.value = '';
      }}
    />
  );
}

export function FileButton({
  children,
  ...input
}: Chooser & { disabled?: boolean; children: ReactNode }) {
  return (
    <label className="button file-button">
      <Icon name="upload" />
      {children}
      <FileInput {...input} />
    </label>
  );
}

interface ZoneProps extends Chooser {
  title: string;
  hint: string;
  filled: boolean;
}

/** Takes a file that is chosen, or dropped on it. The window does not hear of that drop. */
export function DropZone({ title, hint, filled, onChoose }: ZoneProps) {
  function take(event: DragEvent) {
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) onChoose(file);
  }

  return (
    <label className="drop-zone" data-filled={filled} onDragOver={take} onDrop={take}>
      <Icon name="upload" />
      <strong>{title}</strong>
      <span className="muted">{hint}</span>
      <FileInput onChoose={onChoose} />
    </label>
  );
}
