#include "replay/filter.h"

#include <algorithm>
#include "replay/marks.h"

namespace baize {

Outcome<EventFilter> EventFilter::of(audit::ListEvents query, std::vector<VenueId> venues,
                                     const Catalogue& catalogue) {
  const Type* kind = query.kind ? catalogue.event(*query.kind) : nullptr;
  if (query.kind && !kind) return invalid("kind", Cause::not_allowed);
  const auto account = query.account ? parse_account(*query.account) : std::nullopt;
  if (query.account && !account) return invalid("account", Cause::not_allowed);
  return EventFilter{std::move(query), std::move(venues), kind, account};
}

bool EventFilter::matches(const Event& event) const {
  const Envelope& envelope = event.envelope;
  if (!venues.empty() && std::ranges::count(venues, envelope.venue_id) == 0) return false;
  if (query.venue_id && envelope.venue_id != query.venue_id) return false;
  if (kind && event.body.type != kind) return false;
  if (query.actor_id && envelope.actor_id != query.actor_id) return false;
  if (query.day && envelope.day != query.day) return false;
  if (query.from_day && envelope.day < query.from_day) return false;
  if (query.to_day && envelope.day > query.to_day) return false;
  if (query.mark) {
    const auto marked = mark_of(event.body);
    if (!marked || marked->mark != query.mark) return false;
  }
  if (query.from && envelope.at < query.from) return false;
  if (query.to && envelope.at > query.to) return false;
  const auto is_to_account = [&](const Posting& leg) {
    return leg.ledger == account->ledger &&
           (account->holder.is_nobody() || leg.holder == account->holder);
  };
  if (account && std::ranges::none_of(envelope.postings, is_to_account)) return false;
  if (!query.about) return true;
  bool named = false;
  visit_values(event.body, Kind::id, [&](const Field& field, const void* value) {
    named |= static_cast<std::uint64_t>(field.load(value)) == query.about->bits;
  });
  return named;
}

}  // namespace baize
