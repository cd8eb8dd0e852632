#include "replay/proofs.h"

#include <fmt/core.h>

#include "engine/base64.h"
#include "engine/log/proofs.h"
#include "events/flat.h"
#include "events/text.h"
#include "projections/closes/closes.h"
#include "projections/invoice/invoices.h"
#include "projections/organisation/organisation.h"

namespace baize {
namespace {

constexpr std::string_view proof_heading = "c2sp.org/tlog-proof@v1";

std::string proof_of(const Archive& archive, Position position, Position size) {
  std::string text =
      fmt::format("{}\nextra {}\nindex {}\n", proof_heading,
                  to_base64(LogCursor(archive.log).at(position).bytes), position - 1);
  const auto subtrees = [&](int level, std::uint64_t index) {
    return archive.log.subtree(level, index);
  };
  for (const merkle::Hash& hash : merkle::inclusion_proof(position - 1, size, subtrees)) {
    text += to_base64(merkle::bytes_of(hash)) + "\n";
  }
  return text + "\n" + checkpoint_at(archive, size);
}

std::string_view after(std::string_view word, std::string_view line) {
  return line.starts_with(word) ? line.substr(word.size()) : "";
}

}  // namespace

std::string checkpoint_at(const Archive& archive, Position position) {
  archive.log.secure(position);
  return archive.signer.note_for(archive.log.head_at(position));
}

Outcome<closes::SignedCheckpoint> sign_checkpoint(const Study& books,
                                                  const closes::SignCheckpoint&) {
  return closes::SignedCheckpoint{checkpoint_at(books, books.position), books.position,
                                  books.signer.verifier().text()};
}

Outcome<closes::ReceiptProof> prove_receipt(const Study& books, const closes::ProveReceipt& query) {
  const auto rows = books.rows();
  const auto* invoice = rows->find<invoice::Invoice>(query.invoice_id);
  if (!invoice || invoice->venue_id != books.venue_id) return not_found("invoice_id");
  if (!invoice->paid_at) return refuse(Refusal::invoice_not_paid);

  EventReader log = books.events();
  const Event event = log.at(*invoice->paid_at);
  const auto& paid = *event.body.get_if<invoice::InvoicePaid>();
  const auto* close = rows->find<closes::Close>(event.envelope.booking_day);
  const Position size = close ? close->position : books.position;
  return closes::ReceiptProof{.receipt_number = paid.receipt_number,
                              .legal_name = paid.heading.legal_name,
                              .local_time = paid.heading.local_time,
                              .payable = paid.payable,
                              .currency = paid.currency,
                              .exponent = organisation::currency_of(*rows).exponent,
                              .position = *invoice->paid_at,
                              .checkpoint_position = size,
                              .proof = proof_of(books, *invoice->paid_at, size),
                              .key = books.signer.verifier().text()};
}

Outcome<Proven> check_proof(std::string_view text, const VerifierKey& key) {
  const auto no_proof =
      refuse(Refusal::invalid_file, {}, "It is not a proof that Baize wrote, or not all of one.");
  const std::string plain = with_plain_line_ends(text);
  const auto gap = plain.find("\n\n");
  const auto lines = split(std::string_view(plain).substr(0, gap), '\n');
  if (gap == std::string::npos || lines.size() < 3 || lines[0] != proof_heading) return no_proof;
  const auto event = from_base64(after("extra ", lines[1]));
  const auto index = parse_integer(after("index ", lines[2]));
  const auto checkpoint = Checkpoint::parse(plain.substr(gap + 2));
  if (!event || !index || !checkpoint) return no_proof;
  merkle::Proof path;
  for (const auto line : std::span(lines).subspan(3)) {
    const auto hash = merkle::hash_from(from_base64(line).value_or(""));
    if (!hash) return no_proof;
    path.push_back(*hash);
  }

  const Head& head = checkpoint->head();
  if (!checkpoint->is_signed_by(key))
    throw Damage("the proof's checkpoint is not signed by " + key.name());
  if (!merkle::verify_inclusion(*index, head.position, merkle::leaf_hash(*event), head.root,
                                path)) {
    throw Damage("the proof does not lead from its event to its checkpoint");
  }
  return Proven{decode<Envelope>(*event), head};
}

}  // namespace baize
