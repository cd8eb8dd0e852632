import { useEffect } from 'react';
import { useStore } from '../base/store';
import { useText } from '../text';
import { Button } from './Button';
import { Explained } from './Notice';
import { announce, toast } from './toasts';

const shownMs = 8000;

export function Toaster() {
  const t = useText();
  const shown = useStore(toast);

  useEffect(() => {
    const timer = window.setTimeout(() => toast.set(null), shownMs);
    return () => window.clearTimeout(timer);
  }, [shown]);

  const close = (
    <Button look="quiet" icon="close" label={t.common.close} onPress={() => toast.set(null)} />
  );
  return (
    <div className="toaster" role="status">
      {shown && 'error' in shown && (
        <div className="toast refused">
          <span>
            <Explained error={shown.error} />
          </span>
          {close}
        </div>
      )}
      {shown && 'message' in shown && (
        <div className="toast">
          <span>{shown.message}</span>
          {shown.undo && (
            <Button
              icon="undo"
              onPress={async () => {
                await shown.undo?.();
                announce(t.common.undone);
              }}
            >
              {t.common.undo}
            </Button>
          )}
          {close}
        </div>
      )}
    </div>
  );
}
