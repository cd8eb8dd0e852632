import type { printing } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { languages, useLanguage, useText, type Language } from '../../text';
import { Button } from '../../ui/Button';
import { CheckField, optionsOf, SelectField, TextField, type Options } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { useDraft, type Bind } from '../../ui/useDraft';
import { useWords } from './words';

type Draft = Omit<printing.Setup, 'port'> & { port: number | null };

/** Millimetres of paper, by the characters that fit a line of it. */
const papers: Record<number, number> = { 32: 58, 42: 80, 48: 80 };

const tongues: Options<Language> = Object.entries(languages).map(([language, { name }]) => [
  language as Language,
  name,
]);

function blank(language: Language, isFirst: boolean): Draft {
  return {
    name: '',
    host: '',
    port: 9100,
    confirms: true,
    columns: 42,
    charset: language === 'zh' ? 'gbk' : 'pc858',
    language,
    categories: [],
    other_categories: isFirst,
    receipts: isFirst,
  };
}

const isSamePrinter = (one: Draft, other: Draft) =>
  one.name.toLowerCase() === other.name.trim().toLowerCase() ||
  (one.host === other.host.trim() && one.port === other.port);

function Takes({ bind, named }: { bind: Bind<Draft>; named: string[] }) {
  const words = useWords().printers;
  const items = useRead('GET /api/v1/items', {}).data?.items ?? [];
  const known = [...new Set([...named, ...items.map((item) => item.category)])].filter(Boolean);
  const { value: chosen, onChange } = bind('categories');
  return (
    <fieldset className="printer-takes">
      <legend>{words.takes}</legend>
      <CheckField label={words.receipts} {...bind('receipts')} />
      {known.sort().map((category) => (
        <CheckField
          key={category}
          label={category}
          value={chosen.includes(category)}
          onChange={(on) =>
            onChange(on ? [...chosen, category] : chosen.filter((each) => each !== category))
          }
        />
      ))}
      <CheckField label={words.otherCategories} {...bind('other_categories')} />
    </fieldset>
  );
}

interface Props {
  /** Absent for a new one. */
  printer?: printing.Printer;
  onClose: () => void;
}

export function PrinterDialog({ printer, onClose }: Props) {
  const t = useText();
  const words = useWords().printers;
  const { language } = useLanguage();
  const all = useRead('GET /api/v1/printers', {}).data?.printers ?? [];
  // As they were when it opened, since saving adds this one to them.
  const [others] = useState(all.filter(({ id }) => id !== printer?.id));
  const [draft, bind] = useDraft<Draft>(printer?.setup ?? blank(language, others.length === 0));
  const isTaken = others.some(({ setup }) => isSamePrinter(setup, draft));
  const widths = [...new Set([...Object.keys(papers).map(Number), draft.columns])];

  function save() {
    const setup = { ...draft, port: draft.port ?? 9100 };
    return printer
      ? send('PUT /api/v1/printers/{printer_id}', { printer_id: printer.id, ...setup })
      : send('POST /api/v1/printers', setup);
  }

  const remove = (printer_id: string) =>
    send('DELETE /api/v1/printers/{printer_id}', { printer_id }).then(onClose);

  return (
    <FormDialog
      title={printer?.setup.name ?? words.add}
      submit={t.common.save}
      onSubmit={isTaken ? null : save}
      aside={
        printer && (
          <Button look="danger" onPress={() => remove(printer.id)}>
            {t.common.remove}
          </Button>
        )
      }
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={40} {...bind('name')} />
      <div className="pair">
        <TextField
          label={words.host}
          required
          placeholder="192.168.1.50"
          pattern="\s*(10\.\d+|127\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168)\.\d+\.\d+\s*"
          title={words.hostHint}
          {...bind('host')}
        />
        <NumberField
          label={words.port}
          required
          min={draft.confirms ? 1024 : 9100}
          max={draft.confirms ? 65535 : 9109}
          {...bind('port')}
        />
      </div>
      {isTaken ? (
        <Notice tone="warning">{words.taken}</Notice>
      ) : (
        <p className="muted">{words.hostHint}</p>
      )}
      <Takes bind={bind} named={printer?.setup.categories ?? []} />
      <SelectField
        label={words.paper}
        options={widths.map((columns) => [
          String(columns),
          words.width(papers[columns] ?? 80, columns),
        ])}
        value={String(draft.columns)}
        onChange={(columns) => bind('columns').onChange(Number(columns))}
      />
      <SelectField label={words.charset} options={optionsOf(words.charsets)} {...bind('charset')} />
      <SelectField label={words.language} options={tongues} {...bind('language')} />
      <CheckField label={words.confirms} {...bind('confirms')} />
      <p className="muted">{words.confirmsHint}</p>
    </FormDialog>
  );
}
