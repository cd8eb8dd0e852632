#include "projections/invoice/invoices.h"

namespace baize::invoice {
namespace {

constexpr std::string_view prefix = "bzr_";

}  // namespace

std::string proof_token(const Secrets& secrets, InvoiceId id) {
  const Digest seal = secrets.digest("invoice.proof", to_text(id));
  return std::string(prefix) + to_text(id) + to_text(AnyId{seal.high}) + to_text(AnyId{seal.low});
}

const Invoice* opened_by(const RowSource& rows, const Secrets& secrets, std::string_view token) {
  if (!token.starts_with(prefix)) return nullptr;
  const auto named = parse_id(token.substr(prefix.size(), to_text(AnyId{}).size()));
  if (!named) return nullptr;
  const auto id = id_cast<InvoiceId>(*named);
  // Hashes of both are compared, so the time that takes says nothing about the token.
  const auto hashed = [&](std::string_view text) { return secrets.digest("invoice.token", text); };
  return hashed(token) == hashed(proof_token(secrets, id)) ? rows.find<Invoice>(id) : nullptr;
}

}  // namespace baize::invoice
