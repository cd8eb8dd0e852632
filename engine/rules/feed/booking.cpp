#include "engine/rules/feed/booking.h"

#include <algorithm>

#include "engine/rules/feed/rules.h"
#include "projections/feed/hands.h"
#include "projections/organisation/organisation.h"

namespace baize::feed {

std::string keep(Context& at, const Feed& feed, OutsiderId player, std::string_view particulars) {
  if (particulars.empty()) return "";
  return at.seal(player.is_nobody() ? id_cast(feed.id) : id_cast(player), particulars).bytes;
}

Bookings::Bookings(Context& at, const Feed& feed) : at_(at), feed_(feed), disturbed_(at, feed) {
  happened(at.now);
}

Hand Bookings::identify(const HandReport& report) {
  Hand hand = report.hand;
  for (std::size_t at = 0; at < hand.parts.size(); ++at)
    hand.parts[at].player_id = meet(at_, feed_, report.people.at(at));
  return hand;
}

std::optional<std::int64_t> Bookings::version_of(const Played& played, const Hand& hand) {
  const auto found = std::ranges::find(played.versions, hand, &Version::hand);
  if (found == played.versions.end()) return std::nullopt;
  return found - played.versions.begin() + 1;
}

void Bookings::add_hand(const HandReport& report, Hand hand) {
  disturbed_.by_hand(hand);
  auto postings = postings_for(feed_, money_type_of(hand), flows_of(hand));
  HandPlayed played{.feed_id = feed_.id, .number = hand.number, .received_at = at_.now};
  if (report.ended) played.lag_seconds = in_seconds(at_.now - instant_of(*report.ended));
  if (hand.began) happened(instant_of(*hand.began));
  played.kept = kept_of(report, hand);
  played.hand = std::move(hand);
  at_.record(std::move(played), std::move(postings));
  review_hand(at_, feed_, report.hand.number);
  happened(at_.now);
}

Outcome<std::int64_t> Bookings::add_version(const HandReport& report, Hand hand) {
  const auto known = std::ssize(at_.rows.get<Played>(feed_.id, hand.number).versions);
  if (known >= most_versions) return limit_reached("versions", most_versions);
  auto kept = kept_of(report, hand);
  at_.record(HandDisputed{feed_.id, report.hand.number, std::move(hand), std::move(kept)});
  return known + 1;
}

void Bookings::book_version(std::int64_t number, std::int64_t version,
                            std::optional<Sealed> reason) {
  const auto& played = at_.rows.get<Played>(feed_.id, number);
  const Hand& was = booked(played);
  const Hand& hand = played.versions.at(version - 1).hand;
  disturbed_.by_hand(was);
  disturbed_.by_hand(hand);
  happened(hand.began ? instant_of(*hand.began) : played.at);
  at_.record(VersionBooked{feed_.id, number, version, std::move(reason)},
             postings_for_change(feed_, {money_type_of(was), flows_of(was)},
                                 {money_type_of(hand), flows_of(hand)}));
  review_hand(at_, feed_, number);
  happened(at_.now);
}

Instant Bookings::instant_of(const Written& written) const {
  if (written.has_offset) return written.time;
  const Day date = utc_day(written.time);
  return start_of(date, feed_.settings.zone, written.time - (Instant{} + days(date.number)));
}

void Bookings::happened(Instant at) {
  at_.happened(at,
               organisation::business_day(at_.rows.get<organisation::Venue>(feed_.venue_id), at));
}

std::vector<Kept> Bookings::kept_of(const HandReport& report, const Hand& hand) {
  std::vector<Kept> kept;
  kept.reserve(hand.parts.size() + 1);
  kept.push_back({keep(at_, feed_, {}, report.particulars)});
  for (std::size_t at = 0; at < hand.parts.size(); ++at)
    kept.push_back({keep(at_, feed_, hand.parts[at].player_id, report.people[at].particulars)});
  return kept;
}

}  // namespace baize::feed
