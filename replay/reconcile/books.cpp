#include <algorithm>
#include <map>

#include "projections/audit.h"
#include "projections/invoice/invoices.h"
#include "replay/reconcile/reconcile.h"

namespace baize {
namespace {

using audit::Check;
using audit::Finding;

constexpr std::size_t most_events = 10;

Check check_of(Ledger ledger) {
  switch (ledger) {
    case Ledger::till_drawers:
      return Check::drawers;
    case Ledger::cage_chips:
    case Ledger::cage_chips_outstanding:
    case Ledger::cash_trays:
    case Ledger::cash_drop_boxes:
      return Check::chips;
    case Ledger::tournament_prize_pools:
      return Check::prize_pools;
    default:
      return Check::journal;
  }
}

class Auditor final : public Audit {
 public:
  /// `source` is the snapshot, or lies over it.
  Auditor(const RowSource& source, Snapshot& snapshot, std::optional<Day> day)
      : Audit(source), snapshot_(snapshot), day_(day) {}

  Reconciliation run(const Catalogue& catalogue) && {
    for (const Area& area : catalogue.areas()) {
      if (area.audit) area.audit(*this);
    }
    each<Balance>([&](const Balance& balance) {
      const Holding holding{{balance.ledger, balance.holder}, balance.unit};
      const auto expected = expected_.extract(holding);
      compare(holding, expected ? expected.mapped() : Money{}, balance.amount);
    });
    for (const auto& [holding, amount] : expected_) compare(holding, amount, Money{});
    return std::move(result_);
  }

  void notice(Finding finding) override {
    if (is_wanted(finding)) result_.notices.add(std::move(finding));
  }

  void fault(Finding finding) override {
    if (!is_wanted(finding)) return;
    if (finding.check == Check::receipts) {
      result_.adjustment.misnumbered_ids.push_back(*finding.subject_id);
    } else {
      result_.adjustment.invoice_ids.push_back(id_cast<InvoiceId>(*finding.subject_id));
    }
    result_.faults.add(std::move(finding));
  }

 private:
  bool is_wanted(const Finding& finding) {
    if (day_ && finding.day && finding.day != day_) return false;
    const bool closed = is_closed(rows, finding);
    result_.closed += closed ? 1 : 0;
    return !closed;
  }

  void add_to(Holding holding, Money amount) override { expected_[holding] += amount; }

  void compare(Holding holding, Money expected, Money found) {
    const auto [account, unit] = holding;
    if (expected == found || account.ledger == Ledger::audit_adjustments) return;
    result_.adjustment.postings.push_back({account.ledger, account.holder, unit, expected - found});
    result_.faults.add({.message = "the journal differs from its area's rows",
                        .row = name_of(account),
                        .field = unit == Unit::money ? "balance" : std::string(name_of(unit)),
                        .expected = std::to_string(expected.minor()),
                        .found = std::to_string(found.minor()),
                        .check = check_of(account.ledger),
                        .difference = found - expected});
  }

  void release() override { snapshot_.forget(); }

  Snapshot& snapshot_;
  std::optional<Day> day_;
  Reconciliation result_;
  std::map<Holding, Money> expected_;
};

}  // namespace

Reconciliation check_books(const Archive& archive, const std::shared_ptr<Views>& fresh,
                           std::optional<Day> day) {
  Snapshot rows(fresh, archive.position);
  Reconciliation result = Auditor(rows, rows, day).run(archive.catalogue);
  if (result.adjustment.invoice_ids.empty()) return result;

  // The journal has to agree with the invoices as they will be once they are mended.
  Overlay mended(&rows);
  for (const InvoiceId id : result.adjustment.invoice_ids) {
    const auto& flawed = rows.get<invoice::Invoice>(id);
    invoice::reduce(mended, {.venue_id = flawed.venue_id}, *invoice::adjustment_for(flawed));
  }
  result.adjustment.postings =
      Auditor(mended, rows, day).run(archive.catalogue).adjustment.postings;
  return result;
}

void add_events(Finding& finding, const Views& views, Position last) {
  const auto account = parse_account(finding.row.value_or(""));
  if (!account && !finding.subject_id) return;
  const Term term = account ? Term::of(*account) : Term{Facet::about, finding.subject_id->bits};
  for (const IndexEntry& entry : views.entries(term, 1, last, true, most_events))
    finding.events.push_back(entry.position);
  const Position introduced = account ? 0 : position_of(*finding.subject_id);
  if (introduced > 0 && introduced <= last && finding.events.size() < most_events)
    finding.events.push_back(introduced);
  std::ranges::sort(finding.events);
}

}  // namespace baize
