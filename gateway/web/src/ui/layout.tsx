import { useEffect, useId, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useText } from '../text';
import type { Options } from './fields';
import { Icon } from './Icon';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** The path of the list this page was picked from. */
  back?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, back, actions, children }: PageProps) {
  const t = useText();
  useEffect(() => {
    document.title = `${title} · Baize`;
  }, [title]);

  return (
    <div className="stack">
      <header className="page-head">
        <div className="page-title">
          {back && (
            <Link href={back} className="button" data-look="quiet" aria-label={t.common.back}>
              <Icon name="back" />
            </Link>
          )}
          <div>
            <h1>{title}</h1>
            {subtitle && <p className="muted">{subtitle}</p>}
          </div>
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card(props: { title: string; actions?: ReactNode; children: ReactNode }) {
  const heading = useId();
  return (
    <section className="card stack" aria-labelledby={heading}>
      <header className="spread">
        <h2 id={heading}>{props.title}</h2>
        {props.actions}
      </header>
      {props.children}
    </section>
  );
}

/** Side by side on a wide screen, the first wider. One under the other on a phone. */
export function Columns({ main, side }: { main: ReactNode; side: ReactNode }) {
  return (
    <div className="columns">
      <div className="stack">{main}</div>
      <div className="stack">{side}</div>
    </div>
  );
}

/** On a phone the tabs may not all fit. */
function centreCurrent(tabs: HTMLElement | null) {
  const current = tabs?.querySelector<HTMLElement>('[aria-current]');
  tabs?.scrollTo(
    (current?.offsetLeft ?? 0) + ((current?.offsetWidth ?? 0) - tabs.offsetWidth) / 2,
    0,
  );
}

interface TabsProps {
  tabs: Options<string>;
  /** A query that they all keep. */
  search?: string;
  /** The tab that stands for this screen, where that is not the one with its path. */
  current?: string;
}

/** Links between sibling screens, by path. */
export function Tabs({ tabs, search, current }: TabsProps) {
  const t = useText();
  const [here] = useLocation();
  return (
    <nav className="tabs" aria-label={t.app.sections} ref={centreCurrent}>
      {tabs.map(([path, label]) => (
        <Link
          key={path}
          href={search ? `${path}?${search}` : path}
          aria-current={path === (current ?? here) ? 'page' : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
