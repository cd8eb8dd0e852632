// Checks a receipt's proof as docs/log-format.md describes it, taking nothing on the server's word.
import type { closes } from '@api';
import { readPaidEvent } from './paidEvent';

export type Verdict =
  'proven' | 'unchecked' | 'malformed' | 'otherReceipt' | 'notIncluded' | 'notSigned';

type Bytes = Uint8Array<ArrayBuffer>;

const fromBase64 = (text = '') => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
const utf8 = (text: string) => new TextEncoder().encode(text);
const isSame = (a: Bytes, b: Bytes) =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

async function sha256(...parts: Iterable<number>[]): Promise<Bytes> {
  const whole = Uint8Array.from(parts.flatMap((part) => [...part]));
  return new Uint8Array(await crypto.subtle.digest('SHA-256', whole));
}

const proofLayout =
  /^c2sp\.org\/tlog-proof@v1\nextra (.+)\nindex (\d+)\n((?:.+\n)*)\n((.+)\n(\d+)\n(.+)\n)\n((?:.+\n)+)$/;

/** Throws if the text is not a C2SP tlog-proof. */
function parse(text: string) {
  const parts = proofLayout.exec(text);
  if (!parts) throw new SyntaxError('Not a proof');
  const [, event, index, path = '', body = '', origin = '', size, root, signatures = ''] = parts;
  const lines = (block: string) => block.split('\n').slice(0, -1);
  return {
    event: fromBase64(event),
    index: Number(index),
    path: lines(path).map((line) => fromBase64(line)),
    body,
    origin,
    size: Number(size),
    root: fromBase64(root),
    signatures: lines(signatures),
  };
}

type Proof = ReturnType<typeof parse>;

/** The root of a tree of `size` leaves, by RFC 6962. Null if the path has the wrong length. */
async function rootOf(
  leaf: Bytes,
  index: number,
  size: number,
  path: Bytes[],
): Promise<Bytes | null> {
  const sibling = path.at(-1);
  if (size === 1 || !sibling) return size === 1 && index === 0 && !sibling ? leaf : null;
  let split = 1;
  while (split * 2 < size) split *= 2;
  const isLeft = index < split;
  const below = await (isLeft
    ? rootOf(leaf, index, split, path.slice(0, -1))
    : rootOf(leaf, index - split, size - split, path.slice(0, -1)));
  return below && (isLeft ? sha256([1], below, sibling) : sha256([1], sibling, below));
}

async function isSigned({ body, origin, signatures }: Proof, verifier: string) {
  const [, name, text] = /^([^+]+)\+[0-9a-f]{8}\+(.+)$/.exec(verifier) ?? [];
  if (name !== origin) return false;
  const typed = fromBase64(text);
  const id = (await sha256(utf8(`${name}\n`), typed)).slice(0, 4);
  const key = await crypto.subtle.importKey('raw', typed.slice(1), 'Ed25519', false, ['verify']);
  const lead = `— ${name} `;
  const signature = signatures
    .filter((line) => line.startsWith(lead))
    .map((line) => fromBase64(line.slice(lead.length)))
    .find((bytes) => isSame(bytes.slice(0, 4), id));
  return !!signature && crypto.subtle.verify('Ed25519', key, signature.slice(4), utf8(body));
}

function isAsClaimed({ event, index, size }: Proof, claim: closes.ReceiptProof) {
  const paid = readPaidEvent(event);
  if (!paid || claim.position !== index + 1 || claim.checkpoint_position !== size) return false;
  return (Object.keys(paid) as (keyof typeof paid)[]).every((fact) => paid[fact] === claim[fact]);
}

export async function checkProof(claim: closes.ReceiptProof): Promise<Verdict> {
  try {
    const proof = parse(claim.proof);
    if (!isAsClaimed(proof, claim)) return 'otherReceipt';
    // Browsers keep WebCrypto from pages that came over plain HTTP.
    if (!('subtle' in crypto)) return 'unchecked';
    const root = await rootOf(await sha256([0], proof.event), proof.index, proof.size, proof.path);
    if (!root || !isSame(root, proof.root)) return 'notIncluded';
    return (await isSigned(proof, claim.key)) ? 'proven' : 'notSigned';
  } catch (error) {
    const lacksEd25519 = error instanceof DOMException && error.name === 'NotSupportedError';
    return lacksEd25519 ? 'unchecked' : 'malformed';
  }
}
