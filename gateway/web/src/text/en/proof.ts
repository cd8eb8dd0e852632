export const proof = {
  title: 'Receipt proof',
  dead: 'This link opens no receipt. Scan the code on the receipt again.',
  verdicts: {
    proven: 'Checked on this device: this receipt is in the venue’s signed books.',
    unchecked:
      'This browser cannot check the proof, which takes HTTPS and Ed25519. What follows is the server’s word until you check the files elsewhere.',
    malformed: 'The proof failed: it cannot be read.',
    otherReceipt: 'The proof failed: it is not of the receipt shown here.',
    notIncluded: 'The proof failed: it does not lead from this receipt to the checkpoint.',
    notSigned: 'The proof failed: the checkpoint is not signed with this key.',
  },
  recorded: 'What the books say',
  compare: 'Compare these with your paper.',
  seller: 'Issued by',
  time: 'Time',
  position: 'Position',
  among: (position: number, size: number) => `Event ${position}, in a checkpoint of ${size}`,
  keep: 'Keep the proof',
  keepHint: 'With these two files, anyone can check it later without the venue:',
  download: 'Download the proof',
  meaning: 'What this means',
  does: 'It proves',
  doesNot: 'It does not prove',
  proves:
    'That whoever holds this key signed a log with this receipt’s number, issuer, time and total in it. If the sale is later taken out of that log, your copy of the proof shows that it was there.',
  provesNot:
    'The receipt’s lines, that it was not refunded later, that tax was paid, or that the venue shows everyone the same log. This page and the key both come from the venue, so compare the key with one that you got another way.',
  noCertification: 'This is not a fiscal certification, and no tax authority has approved it.',
};
