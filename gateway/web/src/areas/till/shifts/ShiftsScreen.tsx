import type { drawer } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../../api/pages';
import { useLive } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Badge, Signed } from '../../../ui/figures';
import { Card, Columns, Page } from '../../../ui/layout';
import { Listed, Loaded } from '../../../ui/Loaded';
import { Why } from '../../audit/Why';
import { useMay } from '../../staff/caller';
import { useOfferedDrawers } from '../useDrawer';
import { NameDialog, OpenDialog } from './drawerDialogs';
import { drawerAccount, drawerName } from './names';

function DrawerRow({ drawer }: { drawer: drawer.DrawerView }) {
  const t = useText();
  const words = t.till.shifts;
  const name = drawerName(drawer.name, t);
  const { money } = useFormat();
  const may = useMay();
  const isBlind = may.write && drawer.shift_id !== null;
  const idle = drawer.cash
    ? `${words.outside}${t.failure.marks.colon}${money(drawer.cash)}`
    : words.noShift;

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>
          {may.oversee && !isBlind ? (
            <Why of={{ account: drawerAccount(drawer.id) }}>{name}</Why>
          ) : (
            name
          )}
        </strong>
        <p className="muted">{drawer.shift_id ? words.isOpen : idle}</p>
      </div>
      {may.manage && (
        <DialogButton
          look="quiet"
          icon="edit"
          label={words.rename(name)}
          dialog={(close) => <NameDialog drawer={drawer} onClose={close} />}
        />
      )}
      {drawer.shift_id ? (
        <Link href={`/shifts/${drawer.shift_id}`} className="button">
          {words.goTo}
        </Link>
      ) : (
        may.write && (
          <DialogButton dialog={(close) => <OpenDialog drawer={drawer} onClose={close} />}>
            {words.open}
          </DialogButton>
        )
      )}
    </li>
  );
}

function ShiftRow({ shift }: { shift: drawer.ShiftView }) {
  const t = useText();
  const words = t.till.shifts;
  const { moment } = useFormat();
  return (
    <li>
      <Link href={`/shifts/${shift.id}`} className="item">
        <div>
          <strong>{drawerName(shift.drawer, t)}</strong>
          <p className="muted">
            {[moment(shift.opened_at), shift.opened_by].filter(Boolean).join(' · ')}
          </p>
        </div>
        {shift.variance === null ? (
          <Badge tone="good">{words.isOpen}</Badge>
        ) : (
          <div className="item-figures">
            <span className="muted">{words.variance}</span>
            <Signed amount={shift.variance} />
          </div>
        )}
      </Link>
    </li>
  );
}

export function ShiftsScreen() {
  const words = useText().till.shifts;
  const may = useMay();
  const isOffered = useOfferedDrawers();
  const drawers = useLive('GET /api/v1/drawers', {});
  const shifts = usePages('GET /api/v1/shifts', {}, { cursor: 'before' });

  return (
    <Page
      title={words.title}
      actions={
        may.manage && (
          <DialogButton icon="plus" dialog={(close) => <NameDialog onClose={close} />}>
            {words.addDrawer}
          </DialogButton>
        )
      }
    >
      <Columns
        main={
          <Card title={words.drawers}>
            <Loaded reading={drawers}>
              {(all) => (
                <ul className="list">
                  {all.drawers.filter(isOffered).map((drawer) => (
                    <DrawerRow key={drawer.id} drawer={drawer} />
                  ))}
                </ul>
              )}
            </Loaded>
          </Card>
        }
        side={
          <Card title={words.past}>
            <Listed pages={shifts} items={(page) => page.shifts} empty={words.none}>
              {(all) => (
                <ul className="list">
                  {all.map((shift) => (
                    <ShiftRow key={shift.id} shift={shift} />
                  ))}
                </ul>
              )}
            </Listed>
          </Card>
        }
      />
    </Page>
  );
}
