#include <algorithm>
#include <array>

#include "engine/rules/audit/rules.h"
#include "projections/invoice/invoices.h"

namespace baize::audit {
namespace {

/// The checks that compare the books with the world, and not with themselves.
constexpr std::array of_the_world{Check::drawers, Check::chips, Check::prize_pools,
                                  Check::statement};

/// So that no event passes the largest.
constexpr std::size_t most_accounts_at_once = 1000;

void adjust_journal(Context& at, std::span<const Posting> lacking) {
  Postings postings;
  for (const Posting& leg : lacking) {
    postings +=
        transfer(leg.amount, {Ledger::audit_adjustments}, {leg.ledger, leg.holder}, leg.unit);
  }
  at.record(JournalAdjusted{std::ssize(lacking)}, std::move(postings));
}

}  // namespace

Outcome<ClosedFinding> close_notice(Context& at, const CloseNotice& command) {
  if (std::ranges::count(of_the_world, command.check) == 0)
    return invalid("check", Cause::not_allowed);
  if (command.subject_id == unknown_id) return not_found("subject_id");

  at.record(FindingClosed{command.subject_id, command.check, command.difference,
                          at.seal(at.venue_id, command.reason)});
  return at.rows.get<ClosedFinding>(command.subject_id, command.check);
}

Outcome<Nothing> adjust(Context& at, const Adjust& command) {
  const VenueId first_venue = at.venue_id;
  for (const InvoiceId id : command.invoice_ids) {
    const auto& flawed = at.rows.get<invoice::Invoice>(id);
    at.go_to(flawed.venue_id);
    if (auto adjusted = invoice::adjustment_for(flawed)) at.record(std::move(*adjusted));
  }
  at.go_to(first_venue);
  for (const AnyId id : command.misnumbered_ids) {
    at.record(FindingClosed{
        id, Check::receipts, {}, at.seal(at.venue_id, "A printed number cannot be changed")});
  }
  for (std::span rest(command.postings); !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), most_accounts_at_once));
    adjust_journal(at, some);
    rest = rest.subspan(some.size());
  }
  return Nothing{};
}

}  // namespace baize::audit
