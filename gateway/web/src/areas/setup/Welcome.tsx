import { Link } from 'wouter';
import { Icon, type IconName } from '../../ui/Icon';
import { Page } from '../../ui/layout';
import { useUses } from './kinds';
import { useWords } from './words';
import './setup.css';

const errands = [
  ['moveIn', '/settings/move-in', 'upload'],
  ['menu', '/settings/catalogue', 'cup'],
  ['printers', '/settings/printers', 'printer'],
  ['billing', '/settings/billing', 'till'],
  ['ledgers', '/import', 'cards'],
  ['staff', '/settings/staff', 'people'],
] as const satisfies [string, string, IconName][];

/** Where the wizard ends: what is worth doing before the first night. */
export function Welcome() {
  const words = useWords().welcome;
  const isUsed = useUses();
  return (
    <Page
      title={words.title}
      subtitle={words.about}
      actions={
        <Link href="/" className="button" data-look="primary">
          {words.start}
        </Link>
      }
    >
      <ul className="card list">
        {errands
          .filter(([, path]) => isUsed(path))
          .map(([errand, path, icon]) => (
            <li key={path}>
              <Link href={path} className="item errand">
                <Icon name={icon} />
                <div>
                  <strong>{words.errands[errand][0]}</strong>
                  <p className="muted">{words.errands[errand][1]}</p>
                </div>
                <Icon name="forward" />
              </Link>
            </li>
          ))}
      </ul>
    </Page>
  );
}
