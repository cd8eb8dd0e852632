import type { ReactNode } from 'react';
import { useText } from '../../text';
import { Page, Tabs } from '../../ui/layout';

interface Props {
  /** What the list on this tab is. */
  about?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** The heading and tabs of the list of tournaments, and of what they are made from. */
export function FormatsPage({ about, actions, children }: Props) {
  const { formats } = useText();
  return (
    <Page title={formats.title}>
      <Tabs
        tabs={[
          ['/tournaments', formats.list.title],
          ['/tournaments/templates', formats.templates.title],
          ['/tournaments/parts', formats.parts.title],
          ['/tournaments/seasons', formats.seasons.title],
        ]}
      />
      {(about ?? actions) && (
        <div className="spread wraps">
          {about && <p className="muted settings-about">{about}</p>}
          {actions}
        </div>
      )}
      {children}
    </Page>
  );
}
