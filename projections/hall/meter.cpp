#include "projections/hall/meter.h"

#include <algorithm>
#include <array>

#include "projections/terms/terms.h"
#include "projections/terms/window.h"

namespace baize::hall {
namespace {

/// Whole seconds since 1970. The end is left out.
struct Span {
  std::int64_t from;
  std::int64_t until;
};

std::int64_t second_of(Instant at) { return in_seconds(at - Instant{}); }

std::vector<Span> spans_played(const Session& session, Span within) {
  std::vector<Span> spans;
  std::int64_t from = within.from;
  const auto play_until = [&](std::int64_t until) {
    if (std::min(until, within.until) > from)
      spans.push_back({from, std::min(until, within.until)});
  };
  for (const Pause& pause : session.pauses) {
    play_until(second_of(pause.from));
    from = std::max(from, pause.until ? second_of(*pause.until) : within.until);
  }
  play_until(within.until);
  return spans;
}

class Bands {
 public:
  struct Stretch {
    /// Of the hourly rate, in millionths.
    std::int64_t share = Rate::whole;
    std::int64_t until = INT64_MAX;
  };

  Bands(const Tariff& tariff, const std::string& zone) : bands_(tariff.bands), zone_(zone) {
    for (const Band& band : bands_) windows_.push_back(terms::Window::of(band).value());
  }

  [[nodiscard]] Stretch from(std::int64_t second) const {
    if (bands_.empty()) return {};
    const auto minute = terms::minute_of_week(Instant{} + seconds(second), zone_);
    Stretch stretch;
    // Clocks change only on a quarter of an hour.
    std::int64_t steady = 15 - (minute % 15);
    for (std::size_t index = 0; index < bands_.size(); ++index) {
      if (windows_[index].contains(minute)) stretch.share += bands_[index].adjust.millionths;
      steady = std::min(steady, windows_[index].steady_for(minute));
    }
    stretch.until = second - (second % 60) + (steady * 60);
    return stretch;
  }

 private:
  const std::vector<Band>& bands_;
  const std::string& zone_;
  std::vector<terms::Window> windows_;
};

/// Seconds, and the same weighted by their share of the hourly rate.
struct Count {
  std::int64_t seconds = 0;
  std::int64_t weight = 0;

  void add(std::int64_t more, std::int64_t share) {
    seconds += more;
    weight += more * share;
  }
};

std::int64_t rounded_up(std::int64_t seconds, const Session& session) {
  const Tariff& tariff = session.tariff;
  const std::int64_t block = std::max<std::int64_t>(tariff.block_minutes * 60, 1);
  const std::int64_t least = session.packages.empty() ? tariff.minimum_minutes * 60 : 0;
  return std::max((seconds + block - 1) / block * block, least);
}

}  // namespace

Meter read_meter(const Session& session, Instant until, Rounding rounding) {
  const Span whole{second_of(session.started_at), second_of(session.stopped_at.value_or(until))};
  Meter meter;
  for (const Span span : spans_played(session, whole))
    meter.played_seconds += span.until - span.from;
  if (is_countdown(session)) return meter;

  const Bands bands(session.tariff, session.time_zone);
  const std::int64_t member_from =
      session.player_id ? second_of(session.attached_at.value_or(Instant{})) : INT64_MAX;
  const Span metered{std::max(whole.from, second_of(session.metered_from.value_or(Instant{}))),
                     whole.until};
  std::int64_t grace = session.packages.empty() ? session.tariff.grace_seconds : 0;
  Count guest;
  Count member;
  std::optional<std::int64_t> last;
  for (Span span : spans_played(session, metered)) {
    const auto free = std::min(grace, span.until - span.from);
    grace -= free;
    for (span.from += free; span.from < span.until;) {
      const auto stretch = bands.from(span.from);
      const bool is_guest = span.from < member_from;
      const auto end = std::min({span.until, stretch.until, is_guest ? member_from : INT64_MAX});
      (is_guest ? guest : member).add(end - span.from, stretch.share);
      last = end - 1;
      span.from = end;
    }
  }
  meter.covered_seconds = grace;
  if (!last) return meter;

  // Time added to make up a block or the minimum is priced as the last second was.
  const auto counted = guest.seconds + member.seconds;
  meter.billed.seconds = rounded_up(counted, session);
  meter.covered_seconds = meter.billed.seconds - counted;
  (*last < member_from ? guest : member)
      .add(meter.billed.seconds - counted, bands.from(*last).share);
  meter.billed.charge =
      scale(session.tariff.hourly_rate, guest.weight + member.weight, 3600 * Rate::whole, rounding);
  meter.as_guest.seconds = guest.seconds;
  if (meter.billed.charge.is_positive()) {
    meter.as_guest.charge =
        share_out(meter.billed.charge, std::array{guest.weight, member.weight})[0];
  }
  return meter;
}

Money hourly_rate_at(const Tariff& tariff, Instant at, const std::string& zone) {
  return terms::at_rate(tariff.hourly_rate, {Bands(tariff, zone).from(second_of(at)).share},
                        Rounding::half_even);
}

std::optional<Instant> rate_holds_until(const Tariff& tariff, Instant at, const std::string& zone) {
  if (tariff.bands.empty()) return std::nullopt;
  return Instant{} + seconds(Bands(tariff, zone).from(second_of(at)).until);
}

std::int64_t package_seconds(const Session& session) {
  std::int64_t total = 0;
  for (const Sold& sold : session.packages) total += sold.package.minutes * 60;
  return total;
}

Money package_charge(const Session& session) {
  Money total;
  for (const Sold& sold : session.packages) total += sold.package.price;
  return total;
}

Instant countdown_end(const Session& session) {
  const auto spans = spans_played(session, {second_of(session.started_at), INT64_MAX});
  std::int64_t left = package_seconds(session);
  for (std::size_t index = 0; index + 1 < spans.size(); ++index)
    left -= spans[index].until - spans[index].from;
  return Instant{} + seconds(spans.back().from + std::max<std::int64_t>(left, 0));
}

}  // namespace baize::hall
