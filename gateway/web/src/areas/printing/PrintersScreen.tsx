import type { printing } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { facts } from '../offers/words';
import { SettingsPage } from '../settings/SettingsPage';
import { useMay } from '../staff/caller';
import { PrinterDialog } from './PrinterDialog';
import { Progress } from './Progress';
import { Queue } from './Queue';
import { useWords } from './words';

function PrinterRow({ printer }: { printer: printing.Printer }) {
  const words = useWords().printers;
  const may = useMay();
  const [test, setTest] = useState<printing.Job>();
  const { name, host, port, receipts, categories, other_categories } = printer.setup;
  const takes = facts(
    receipts && words.receipts,
    ...categories,
    other_categories && words.otherCategories,
  );
  const printTestPage = () =>
    send('POST /api/v1/printers/{printer_id}/test', { printer_id: printer.id }).then(setTest);

  return (
    <li className="item printing-row" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <p className="muted">{facts(`${host}:${port}`, takes || words.takesNothing)}</p>
      </div>
      <div className="row">
        {may.write && <Button onPress={printTestPage}>{words.testPage}</Button>}
        {may.manage && (
          <DialogButton dialog={(close) => <PrinterDialog printer={printer} onClose={close} />}>
            {words.change}
          </DialogButton>
        )}
      </div>
      {test && <Progress id={test.id} channel="print" />}
    </li>
  );
}

export function PrintersScreen() {
  const { about, add, none } = useWords().printers;
  const reading = useRead('GET /api/v1/printers', {});
  const dialog = (close: () => void) => <PrinterDialog onClose={close} />;
  return (
    <SettingsPage add={{ about, label: add, dialog }}>
      <Loaded reading={reading}>
        {({ printers }) =>
          printers.length === 0 ? (
            <Empty>{none}</Empty>
          ) : (
            <>
              <ul className="card list">
                {printers.map((printer) => (
                  <PrinterRow key={printer.id} printer={printer} />
                ))}
              </ul>
              <Queue />
            </>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
