import type { ReactNode } from 'react';
import { LockButton } from '../areas/staff/terminal';
import { useStore } from '../base/store';
import { chooseLanguage, languages, useLanguage, type Language } from '../text';
import { Dialog } from '../ui/Dialog';
import { DialogButton } from '../ui/DialogButton';
import { ChoiceField, optionsOf } from '../ui/fields';
import { complain } from '../ui/toasts';
import { chooseTheme, theme } from './theme';

const languageOptions = Object.entries(languages).map(
  ([language, { name }]) => [language as Language, name] as const,
);

function DeviceSettings({ children }: { children?: ReactNode }) {
  const { language, text: t } = useLanguage();
  const shown = useStore(theme);
  return (
    <DialogButton
      look="quiet"
      icon="settings"
      label={t.app.settings}
      dialog={(close) => (
        <Dialog title={t.app.settings} onClose={close}>
          <ChoiceField
            label={t.app.language}
            value={language}
            options={languageOptions}
            onChange={(next) => void chooseLanguage(next).catch(complain)}
          />
          <ChoiceField
            label={t.app.theme}
            value={shown}
            options={optionsOf(t.app.themes)}
            onChange={chooseTheme}
          />
          {children}
        </Dialog>
      )}
    />
  );
}

/** This device's language and theme, followed by `children`, and a shared terminal's lock. */
export function Settings({ children }: { children?: ReactNode }) {
  return (
    <div className="masthead-tools">
      <LockButton />
      <DeviceSettings>{children}</DeviceSettings>
    </div>
  );
}
