#include "replay/verify.h"

#include <fmt/core.h>

#include "engine/log/layout.h"
#include "events/text.h"

namespace baize {
namespace {

constexpr Position progress_step = 16'384;

class Verifier {
 public:
  Verifier(const Log& log, const Catalogue& catalogue, const Secrets& secrets)
      : log_(log),
        secrets_(secrets),
        // The head is read first, so that a running server cannot take it past `last_`.
        head_(read_head(log.head_path())),
        last_(log.last()),
        reader_(log, catalogue) {}

  void run(audit::Report& report, const Progress& progress) {
    for (Position position = 1; position <= last_; ++position) {
      check_tree(position);
      check_event(reader_.at(position));
      report.events = position;
      if (progress && position % progress_step == 0) progress(position, last_);
    }
    if (last_ < head_.position) {
      throw fault(last_ + 1, fmt::format("is missing: the head shows that the log reached {}",
                                         head_.position));
    }
    report.root = to_hex(merkle::bytes_of(tree_.root()));
  }

 private:
  void check_tree(Position position) {
    completed_.clear();
    tree_.append(reader_.cursor().leaf_at(position), layout::lowest_stored_level, completed_);
    for (const merkle::Node& node : completed_) {
      if (log_.subtree(node.level, node.index) == node.hash) continue;
      throw changed(position - (Position{1} << node.level) + 1, position,
                    "the hash stored for them");
    }
    if (position == head_.position && tree_.root() != head_.root) {
      // Everything before this has been found to give its stored hash.
      const Position unchecked = (position - 1) >> layout::lowest_stored_level
                                                       << layout::lowest_stored_level;
      throw changed(unchecked + 1, position, "the root in the head");
    }
  }

  void check_event(const Event& event) {
    const Envelope& envelope = event.envelope;
    const Position position = envelope.position;
    if (!are_balanced(envelope.postings))
      throw fault(position, "has postings that do not sum to zero");
    if (envelope.recorded_at < recorded_at_ || envelope.booking_day < booking_day_) {
      throw fault(position, "was recorded before the one it follows");
    }
    if (position == last_ && !envelope.ends_commit)
      throw fault(position, "leaves its commit unfinished");
    recorded_at_ = envelope.recorded_at;
    booking_day_ = envelope.booking_day;
    try {
      visit_values(event.body, Kind::sealed, [&](const Field&, const void* sealed) {
        std::ignore = secrets_.open(*static_cast<const Sealed*>(sealed));
      });
    } catch (const Damage& damage) {
      throw fault(position, fmt::format("cannot be opened: {}", damage.what()));
    }
  }

  static Damage fault(Position position, std::string_view what) {
    return Damage(fmt::format("the event at position {} {}", position, what), position);
  }

  /// Someone who rewrites an event's check along with it can be placed only this closely.
  static Damage changed(Position first, Position last, std::string_view against) {
    return Damage(
        fmt::format("the events from position {} to {} do not give {}", first, last, against),
        first);
  }

  const Log& log_;
  const Secrets& secrets_;
  Head head_;
  Position last_;
  EventReader reader_;
  merkle::Frontier tree_;
  std::vector<merkle::Node> completed_;
  Instant recorded_at_{INT64_MIN};
  Day booking_day_{INT32_MIN};
};

}  // namespace

audit::Report verify(const Log& log, const Catalogue& catalogue, const Secrets& secrets,
                     const Progress& progress) {
  audit::Report report;
  try {
    Verifier(log, catalogue, secrets).run(report, progress);
  } catch (const Damage& damage) {
    report.faults.push_back(finding_of(damage));
  }
  return report;
}

audit::Finding finding_of(const Damage& damage) {
  return {.message = damage.what(), .position = damage.position()};
}

}  // namespace baize
