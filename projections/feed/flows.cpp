#include "projections/feed/flows.h"

#include <algorithm>
#include <array>

#include "events/currencies.h"

namespace baize::feed {
namespace {

constexpr std::array every_flow{&Flows::bought_in,  &Flows::cashed_out,  &Flows::carried_in,
                                &Flows::rake,       &Flows::insurance,   &Flows::unclaimed,
                                &Flows::made,       &Flows::overcharged, &Flows::disputed,
                                &Flows::written_off};

}  // namespace

Flows& operator+=(Flows& flows, const Flows& more) {
  for (const auto flow : every_flow) flows.*flow += more.*flow;
  return flows;
}

Flows operator-(Flows flows) {
  for (const auto flow : every_flow) flows.*flow = -(flows.*flow);
  return flows;
}

Flows flows_of(const Hand& hand) {
  Flows flows{.rake = hand.rake, .unclaimed = hand.unclaimed};
  for (const Part& part : hand.parts) flows.insurance += part.insurance_fee - part.insurance_claim;
  return flows;
}

Flows flows_of(Move move, Money amount) {
  if (move == Move::other) return {};
  return move == Move::leave ? Flows{.cashed_out = amount} : Flows{.bought_in = amount};
}

Flows flows_of(const Stay& stay) { return {stay.bought_in, stay.cashed_out, stay.carried_in}; }

Flows flows_of(const Discrepancy& discrepancy, bool written_off) {
  Flows flows;
  switch (discrepancy.code) {
    case Code::stack_mismatch:
    case Code::missing_sitting:
    case Code::chips_mismatch:
      flows.made = discrepancy.difference;
      break;
    case Code::rake_above_rate:
    case Code::rake_above_cap:
      flows.overcharged = discrepancy.difference;
      break;
    case Code::hand_conflict:
      flows.disputed = discrepancy.difference;
      break;
    // In these no money is out of place.
    case Code::shares_mismatch:
    case Code::pot_mismatch:
    case Code::unknown_money_type:
    case Code::unreadable:
      break;
  }
  if (written_off) flows.written_off = in_suspense(flows);
  return flows;
}

Money on_tables(const Flows& flows) {
  return flows.bought_in + flows.carried_in + flows.made - flows.cashed_out - flows.rake -
         flows.insurance - flows.unclaimed;
}

Money in_suspense(const Flows& flows) {
  return flows.made - flows.overcharged - flows.disputed - flows.written_off;
}

const Mapping* mapping_of(const Feed& feed, std::int32_t money_type) {
  const auto found = std::ranges::find(feed.currencies, money_type, &Mapping::money_type);
  return found == feed.currencies.end() ? nullptr : &*found;
}

std::optional<std::string> currency_of(const Feed& feed, std::int32_t money_type) {
  if (money_type == chips) return std::string(tournament_chips);
  const Mapping* mapping = mapping_of(feed, money_type);
  return mapping ? std::optional(mapping->currency) : std::nullopt;
}

std::string amount_text(const Feed& feed, std::int32_t money_type, Money amount) {
  const auto code = currency_of(feed, money_type);
  if (!code) return to_text(amount, {"", 0}) + " of money type " + std::to_string(money_type);
  return to_text(amount, written_as(*code)) + " " + *code;
}

Postings postings_for(const Feed& feed, std::int32_t money_type, const Flows& flows) {
  const Mapping* mapping = mapping_of(feed, money_type);
  if (!mapping || !mapping->unit) return {};

  Postings postings;
  Money sum;
  const auto debit = [&](Ledger ledger, Money amount) {
    if (!amount.is_zero()) postings.push_back({ledger, id_cast(feed.id), *mapping->unit, amount});
    sum += amount;
  };
  // Histories tell of no buy-ins, so what leaves their tables comes straight out of the funds.
  if (feed.source == Source::platform) debit(Ledger::feed_stacks, -on_tables(flows));
  debit(Ledger::feed_rake, flows.overcharged - flows.rake);
  debit(Ledger::feed_insurance, -flows.insurance);
  debit(Ledger::feed_unclaimed, -flows.unclaimed);
  debit(Ledger::feed_suspense, in_suspense(flows));
  debit(Ledger::feed_write_offs, flows.written_off);
  debit(Ledger::feed_funds, -sum);
  return postings;
}

Postings postings_for_change(const Feed& feed, const Booking& was, Booking is) {
  if (was.money_type == is.money_type)
    return postings_for(feed, is.money_type, is.flows += -was.flows);
  return postings_for(feed, was.money_type, -was.flows) +
         postings_for(feed, is.money_type, is.flows);
}

}  // namespace baize::feed
