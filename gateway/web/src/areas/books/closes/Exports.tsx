import type { closes } from '@api';
import { downloadExport } from '../../../api/download';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Code } from '../../../ui/Code';
import { keyFile } from '../../proof/key';

const journals = [
  { format: 'hledger', name: 'hledger', extension: 'journal' },
  { format: 'beancount', name: 'Beancount', extension: 'beancount' },
  { format: 'csv', name: 'CSV', extension: 'csv' },
] as const;

/** The journal and the events, up to a close or else up to now. */
export function Exports({ close }: { close?: closes.Close }) {
  const words = useText().books.exports;
  const until = close?.position;
  const suffix = close ? `_until_${close.day}` : '';
  return (
    <>
      <p className="muted">{close ? words.untilClose : words.all}</p>
      <div className="row">
        {journals.map(({ format, name, extension }) => (
          <Button
            key={format}
            icon="download"
            onPress={() =>
              downloadExport(
                'GET /api/v1/exports/journal',
                { format, until },
                `journal${suffix}.${extension}`,
              )
            }
          >
            {words.journal(name)}
          </Button>
        ))}
        <Button
          icon="download"
          onPress={() =>
            downloadExport('GET /api/v1/exports/events', { until }, `events${suffix}.jsonl`)
          }
        >
          {words.events}
        </Button>
      </div>
    </>
  );
}

export function Bundle({ day }: { day: string }) {
  const words = useText().books.exports;
  const file = `night_${day}.bundle`;
  return (
    <>
      <p className="muted">{words.bundleHint}</p>
      <Code>{`baize verify --bundle ${file} --key ${keyFile}\nbaize replay --bundle ${file}`}</Code>
      <div className="row">
        <Button
          icon="download"
          onPress={() => downloadExport('GET /api/v1/exports/nights/{day}', { day }, file)}
        >
          {words.bundle}
        </Button>
      </div>
    </>
  );
}
