// Reads the one event that a receipt's proof holds. The field numbers are those of `Envelope` in
// schemas/core.fbs and of `InvoicePaid` and `Heading` in schemas/invoice.fbs, which only grow.

const invoicePaid = 1207;

/** A FlatBuffers table. A read past the end of the bytes throws a `RangeError`. */
function tableAt(bytes: Uint8Array, pointer: number) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const follow = (at: number) => at + view.getUint32(at, true);
  const start = follow(pointer);
  const slots = start - view.getInt32(start, true);

  /** Zero for a field that is left out. */
  function find(field: number) {
    const slot = 4 + 2 * field;
    const offset = slot < view.getUint16(slots, true) ? view.getUint16(slots + slot, true) : 0;
    return offset && start + offset;
  }

  function vector(field: number) {
    if (!find(field)) return new Uint8Array();
    const at = follow(find(field));
    return bytes.subarray(at + 4, at + 4 + view.getUint32(at, true));
  }

  return {
    find,
    vector,
    short: (field: number) => find(field) && view.getUint16(find(field), true),
    long: (field: number) => find(field) && Number(view.getBigInt64(find(field), true)),
    text: (field: number) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(vector(field)),
  };
}

/** What an event says of its receipt. Null if it is of another kind. */
export function readPaidEvent(event: Uint8Array) {
  const envelope = tableAt(event, 0);
  if (envelope.short(1) !== invoicePaid) return null;
  const body = envelope.vector(2);
  const paid = tableAt(body, 0);
  const heading = tableAt(body, paid.find(2));
  return {
    position: envelope.long(0),
    receipt_number: paid.text(1),
    local_time: heading.text(4),
    legal_name: heading.text(5),
    payable: paid.long(3),
    currency: paid.text(4),
  };
}
