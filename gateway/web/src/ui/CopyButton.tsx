import { useState } from 'react';
import { copy } from '../base/clipboard';
import { useText } from '../text';
import { Button } from './Button';
import { Dialog } from './Dialog';

/** Copies at one tap. Where the browser will not, shows the text selected, to copy by hand. */
export function CopyButton({ text, children }: { text: string; children: string }) {
  const t = useText();
  const [copied, setCopied] = useState<string>();
  const [byHand, setByHand] = useState(false);
  const done = copied === text;

  async function press() {
    if (await copy(text)) setCopied(text);
    else setByHand(true);
  }

  return (
    <>
      <Button icon={done ? 'check' : 'copy'} onPress={press}>
        <span aria-live="polite">{done ? t.common.copied : children}</span>
      </Button>
      {byHand && (
        <Dialog title={children} onClose={() => setByHand(false)}>
          <label className="field">
            <span>{t.common.copyByHand}</span>
            <textarea readOnly rows={8} value={text} onFocus={(event) => event.target.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
