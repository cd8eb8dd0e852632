import type { closes } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call, scope } from '../../api/call';
import { saveFile } from '../../api/download';
import { isRefused } from '../../api/failures';
import { moneyIn } from '../../format/money';
import { useLanguage, useText } from '../../text';
import { Button } from '../../ui/Button';
import { Code } from '../../ui/Code';
import { Card, Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { ReceiptPaper } from '../till/receipts/ReceiptPaper';
import { CurrencyContext } from '../till/receipts/wording';
import { checkProof, type Verdict } from './check';
import { keyFile, saveKey } from './key';
import { Meaning } from './Meaning';

interface Props {
  proof: closes.ReceiptProof;
}

async function fetchAndCheck(invoice_id: string) {
  const [{ data: proof }, { data: receipt }] = await Promise.all([
    call('GET /api/v1/invoices/{invoice_id}/proof', { invoice_id }),
    call('GET /api/v1/invoices/{invoice_id}/receipt', { invoice_id }),
  ]);
  return { proof, receipt, verdict: await checkProof(proof) };
}

const toneOf = (verdict: Verdict) =>
  verdict === 'proven' ? 'good' : verdict === 'unchecked' ? 'info' : 'refused';

function Recorded({ proof }: Props) {
  const t = useText();
  const { money } = moneyIn(useLanguage().locale, proof);
  return (
    <Card title={t.proof.recorded}>
      <dl className="facts">
        <dt>{t.till.paper.receipt}</dt>
        <dd>{proof.receipt_number}</dd>
        <dt>{t.proof.seller}</dt>
        <dd>{proof.legal_name}</dd>
        <dt>{t.proof.time}</dt>
        <dd>{proof.local_time}</dd>
        <dt>{t.till.paper.total}</dt>
        <dd className="amount">{money(proof.payable)}</dd>
        <dt>{t.proof.position}</dt>
        <dd>{t.proof.among(proof.position, proof.checkpoint_position)}</dd>
      </dl>
      <p className="muted">{t.proof.compare}</p>
    </Card>
  );
}

function Keep({ proof: { receipt_number, proof, key } }: Props) {
  const t = useText();
  const { checkpoint } = t.books;
  const file = `${receipt_number.replace(/[^\w-]/g, '_')}.tlog-proof`;
  return (
    <Card title={t.proof.keep}>
      <p className="muted">{t.proof.keepHint}</p>
      <Code>{`baize verify --proof ${file} --key ${keyFile}`}</Code>
      <div className="row">
        <Button icon="download" onPress={() => saveFile(file, proof)}>
          {t.proof.download}
        </Button>
        <Button icon="download" onPress={() => saveKey(key)}>
          {checkpoint.downloadKey}
        </Button>
      </div>
      <strong>{checkpoint.title}</strong>
      <Code>{proof.slice(proof.indexOf('\n\n') + 2)}</Code>
      <strong>{checkpoint.key}</strong>
      <Code>{key}</Code>
    </Card>
  );
}

function Proven({ invoiceId }: { invoiceId: string }) {
  const words = useText().proof;
  const reading = useQuery({
    queryKey: ['read', 'proof', invoiceId],
    queryFn: () => fetchAndCheck(invoiceId),
    staleTime: Infinity,
  });
  if (isRefused(reading.error, 'unauthenticated'))
    return <Notice tone="refused">{words.dead}</Notice>;
  return (
    <Loaded reading={reading}>
      {({ proof, receipt, verdict }) => (
        <>
          <Notice tone={toneOf(verdict)}>{words.verdicts[verdict]}</Notice>
          <Columns
            main={
              <>
                <Recorded proof={proof} />
                <Meaning of={words} />
                <Keep proof={proof} />
              </>
            }
            side={
              <CurrencyContext value={proof}>
                <ReceiptPaper receipt={receipt} />
              </CurrencyContext>
            }
          />
        </>
      )}
    </Loaded>
  );
}

/** Where a receipt's QR code leads. Its token names the invoice, and opens nothing else. */
export function ProofScreen() {
  const words = useText().proof;
  const [, invoiceId] = /^bzr_(\w{13})[\w-]+$/.exec(scope.token ?? '') ?? [];
  return (
    <Page title={words.title}>
      {invoiceId ? <Proven invoiceId={invoiceId} /> : <Notice tone="refused">{words.dead}</Notice>}
    </Page>
  );
}
