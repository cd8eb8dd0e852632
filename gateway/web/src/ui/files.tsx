import type { DragEvent, ReactNode } from 'react';
import { Icon } from './Icon';
import './styles/files.css';

interface Chooser {
  onChoose: (file: File, ...others: File[]) => void;
  /** Takes several files at once. */
  multiple?: boolean;
}

function choose(files: FileList | null, { onChoose, multiple }: Chooser) {
  const [first, ...others] = files ?? [];
  if (first) onChoose(first, ...(multiple ? others : []));
}

function FileInput({ disabled, ...chooser }: Chooser & { disabled?: boolean }) {
  return (
    <input
      type="file"
      className="unseen"
      disabled={disabled}
      multiple={chooser.multiple}
      onChange={({ target }) => {
        choose(target.files, chooser);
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
export function DropZone({ title, hint, filled, ...chooser }: ZoneProps) {
  function take(event: DragEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') choose(event.dataTransfer.files, chooser);
  }

  return (
    <label className="drop-zone" data-filled={filled} onDragOver={take} onDrop={take}>
      <Icon name="upload" />
      <strong>{title}</strong>
      <span className="muted">{hint}</span>
      <FileInput {...chooser} />
    </label>
  );
}
