// Receipts and credit notes count up by one, for each venue and year.

#include <map>

#include "projections/invoice/invoices.h"
#include "projections/organisation/organisation.h"

namespace baize::invoice {
namespace {

class Run {
 public:
  explicit Run(Audit& audit) : audit_(audit) {}

  void next(VenueId venue, const Heading& heading, Ref row, AnyId id) {
    std::int64_t& last = last_[{venue, heading.year}];
    if (heading.sequence != last + 1) report(venue, heading, row, id, last + 1);
    last = std::max(last, heading.sequence);
  }

  void report(VenueId venue, const Heading& heading, Ref row, AnyId id, std::int64_t expected) {
    const Day day =
        organisation::business_day(audit_.rows.get<organisation::Venue>(venue), heading.at);
    auto finding =
        finding_about(id, audit::Check::receipts, {}, day,
                      heading.sequence > expected ? "numbers are missing before " + heading.number
                                                  : heading.number + " was given out twice");
    finding.row = row.type->full_name() + " id=" + to_text(id);
    finding.field = "sequence";
    finding.expected = std::to_string(expected);
    finding.found = std::to_string(heading.sequence);
    audit_.fault(std::move(finding));
  }

 private:
  Audit& audit_;
  std::map<std::pair<VenueId, std::int64_t>, std::int64_t> last_;
};

}  // namespace

void audit_numbers(Audit& audit) {
  Run receipts(audit);
  audit.each<Numbered>([&](const Numbered& number) {
    const auto& invoice = audit.rows.get<Invoice>(number.invoice_id);
    receipts.next(number.venue_id, *invoice.receipt, invoice, id_cast(invoice.id));
  });
  // A number that is given out again takes the row of the one before.
  audit.each<Invoice>([&](const Invoice& invoice) {
    if (!invoice.receipt) return;
    const Heading& heading = *invoice.receipt;
    const auto& holder = audit.rows.get<Numbered>(invoice.venue_id, heading.year, heading.sequence);
    if (holder.invoice_id == invoice.id) return;
    receipts.report(invoice.venue_id, heading, invoice, id_cast(invoice.id), heading.sequence + 1);
  });

  Run credit_notes(audit);
  audit.each<Refund>([&](const Refund& refund) {
    const VenueId venue = audit.rows.get<Invoice>(refund.invoice_id).venue_id;
    credit_notes.next(venue, refund.heading, refund, id_cast(refund.id));
  });
}

}  // namespace baize::invoice
