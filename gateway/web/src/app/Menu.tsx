import { Link, useLocation } from 'wouter';
import type { Screen } from '../areas/screen';
import { useText } from '../text';
import { Dialog } from '../ui/Dialog';
import { DialogButton } from '../ui/DialogButton';
import { Icon } from '../ui/Icon';

function Links({ offered, onPick }: { offered: Screen[]; onPick?: () => void }) {
  const t = useText();
  const [here] = useLocation();
  const under = offered.filter(({ path, menu }) => menu && here.startsWith(path));
  const [current] = under.map(({ path }) => path).sort((a, b) => b.length - a.length);
  return offered.map(
    ({ path, menu }) =>
      menu && (
        <Link
          key={path}
          href={path}
          aria-current={path === current ? 'page' : undefined}
          onClick={onPick}
        >
          <Icon name={menu.icon} />
          {menu.label(t)}
        </Link>
      ),
  );
}

/** As menu.css has it, for the narrowest screen. */
export const alwaysFit = 4;

/** As many screens as the width has room for, and all of them one tap further. */
export function Menu({ offered }: { offered: Screen[] }) {
  const t = useText();
  const whole = (close: () => void) => (
    <Dialog title={t.app.menu} onClose={close}>
      <div className="whole-menu">
        <Links offered={offered} onPick={close} />
      </div>
    </Dialog>
  );
  return (
    <nav className="menu" aria-label={t.app.menu}>
      <Links offered={offered} />
      {offered.filter(({ menu }) => menu).length > alwaysFit && (
        <DialogButton look="quiet" icon="more" dialog={whole}>
          {t.app.more}
        </DialogButton>
      )}
    </nav>
  );
}
