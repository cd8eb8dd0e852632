import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useText } from '../../text';
import { chooseFile } from './chosenFile';

const dragEvents = ['dragover', 'dragleave', 'drop'] as const;

/** Takes a file dropped anywhere in the window to the import screen. */
export function DropAnywhere() {
  const t = useText();
  const [here, go] = useLocation();
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');

      const [file] = event.dataTransfer.files;
      if (event.type !== 'drop' || !file) return;
      chooseFile(file);
      if (here !== '/import') go('/import');
    }

    for (const type of dragEvents) window.addEventListener(type, handle);
    return () => {
      for (const type of dragEvents) window.removeEventListener(type, handle);
    };
  }, [here, go]);

  return hovering && <div className="drop-veil">{t.imports.dropNow}</div>;
}
