#include "projections/invoice/invoices.h"
#include "projections/tokens.h"

namespace baize::invoice {
namespace {

constexpr PrintedTokens proof_tokens{"invoice.proof", "bzr_"};

}  // namespace

std::string proof_token(const Secrets& secrets, InvoiceId id) {
  return proof_tokens.of(secrets, id_cast(id));
}

const Invoice* opened_by(const RowSource& rows, const Secrets& secrets, std::string_view token) {
  const auto id = proof_tokens.opened_by(secrets, token);
  return id ? rows.find<Invoice>(id_cast<InvoiceId>(*id)) : nullptr;
}

}  // namespace baize::invoice
