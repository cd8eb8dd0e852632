#include "gateway/core/tables.h"

#include <fmt/core.h>

#include "events/postings.h"
#include "gateway/core/flattening.h"
#include "projections/organisation/organisation.h"
#include "schemas/invoice.h"

namespace baize::core {
namespace {

/// As a day's close does, so that absurd amounts cannot stop a venue from being heard.
void add_wrapping(std::int64_t& total, Money amount) {
  total = static_cast<std::int64_t>(static_cast<std::uint64_t>(total) +
                                    static_cast<std::uint64_t>(amount.minor()));
}

}  // namespace

void Tables::clear() {
  for (const char* table : {"journal", "daily_totals", "sessions", "rake", "invoices", "tenders",
                            "closes", "close_totals"})
    database_.script(fmt::format("DELETE FROM baize.{} WHERE store_id = {}", table, store_.id));
}

void Tables::add(const RowSource& rows, std::int64_t origin, const Event& event) {
  const Envelope& envelope = event.envelope;
  if (envelope.postings.empty() && event.body.type->area != "invoice") return;
  if (!currency_) {
    const bool is_founded = rows.find<organisation::Organisation>() != nullptr;
    currency_ = is_founded ? organisation::currency_of(rows) : Currency{"XXX"};
  }

  const std::string kind = event.body.type->full_name();
  const std::string venue = to_text(envelope.venue_id);
  for (const Posting& leg : envelope.postings) {
    journal_.row(store_.organisation_id, store_.id, venue, static_cast<std::int32_t>(origin),
                 envelope.position, envelope.at, envelope.day, envelope.booking_day, kind,
                 name_of(Account{leg.ledger}), name_of(Account{leg.ledger, leg.holder}),
                 currency_of(leg.unit, *currency_), leg.amount);
    add_wrapping(totals_[{envelope.venue_id, envelope.day, leg.ledger, leg.unit}], leg.amount);
  }
  add_tenders(static_cast<std::int32_t>(origin), event);
}

void Tables::add_tenders(std::int32_t origin, const Event& event) {
  const Envelope& envelope = event.envelope;
  const auto add_one = [&](InvoiceId invoice, terms::Method method, Money amount, Money tip) {
    tenders_.row(store_.organisation_id, store_.id, envelope.venue_id, origin, envelope.position,
                 invoice, envelope.day, envelope.at, name_of(method), currency_->code, amount, tip);
  };
  if (const auto* payment = event.body.get_if<invoice::PaymentTaken>()) {
    for (const invoice::Tender& tender : payment->tenders)
      add_one(payment->invoice_id, tender.method, tender.amount, tender.tip);
  } else if (const auto* refund = event.body.get_if<invoice::Refunded>()) {
    for (const invoice::Repaid& back : refund->tenders)
      add_one(refund->invoice_id, back.method, -(back.amount + back.rounding), -back.tip);
  }
}

void Tables::add_close(const Envelope& envelope, const closes::DayClosed& close,
                       bool balances_agree) {
  closes_.row(store_.organisation_id, store_.id, close.day, envelope.position, balances_agree);
  for (const auto& [ledger, currency, moved, running] : close.totals)
    close_totals_.row(store_.organisation_id, store_.id, close.day, ledger, currency, moved,
                      running);
}

void Tables::write(const RowSource& before, const Overlay& changes) {
  for (pg::Copy* rows : {&journal_, &tenders_, &closes_, &close_totals_}) database_.copy(*rows);
  write_totals();
  flatten(database_, store_, before, changes);
}

void Tables::write_totals() {
  if (totals_.empty()) return;
  std::vector<std::string> venues;
  std::vector<std::int64_t> day_numbers;
  std::vector<std::string> ledgers;
  std::vector<std::string> currencies;
  std::vector<std::int64_t> amounts;
  for (const auto& [key, amount] : std::exchange(totals_, {})) {
    const auto& [venue, day, ledger, unit] = key;
    venues.push_back(to_text(venue));
    day_numbers.push_back(day.number);
    ledgers.push_back(name_of(Account{ledger}));
    currencies.push_back(currency_of(unit, *currency_));
    amounts.push_back(amount);
  }
  database_.run(R"(
    INSERT INTO baize.daily_totals AS was
    SELECT $1, $2, venue, date '1970-01-01' + day::integer, ledger, currency, amount
    FROM unnest($3, $4, $5, $6, $7) AS given (venue, day, ledger, currency, amount)
    ON CONFLICT (store_id, day, venue_id, ledger, currency) DO UPDATE
      SET amount = was.amount + excluded.amount)",
                store_.organisation_id, store_.id, venues, day_numbers, ledgers, currencies,
                amounts);
}

}  // namespace baize::core
