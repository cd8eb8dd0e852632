#pragma once

#include "engine/rules/feed/checks.h"
#include "schemas/feed_intake.h"

namespace baize::feed {

/// Sealed, as bytes that no reply opens by itself. Nobody's go under the feed's key.
std::string keep(Context& at, const Feed& feed, OutsiderId player, std::string_view particulars);

/// Books the hands of one command, wherever they were read from. Each is reviewed as it is booked,
/// and finish() reviews the stacks.
class Bookings {
 public:
  static constexpr std::int64_t most_versions = 16;

  Bookings(Context& at, const Feed& feed);

  /// The report's hand, with its players.
  Hand identify(const HandReport& report);
  /// From 1, or nothing when the hand has not been reported with these figures.
  static std::optional<std::int64_t> version_of(const Played& played, const Hand& hand);

  void add_hand(const HandReport& report, Hand hand);
  /// Leaves the booked one as it is, and the hand unreviewed.
  Outcome<std::int64_t> add_version(const HandReport& report, Hand hand);
  void book_version(std::int64_t number, std::int64_t version, std::optional<Sealed> reason = {});

  Disturbed& disturbed() { return disturbed_; }
  void finish() { disturbed_.review(); }

 private:
  [[nodiscard]] Instant instant_of(const Written& written) const;
  void happened(Instant at);
  std::vector<Kept> kept_of(const HandReport& report, const Hand& hand);

  Context& at_;
  const Feed& feed_;
  Disturbed disturbed_;
};

}  // namespace baize::feed
