#include "replay/verify.h"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <map>
#include <set>

#include "engine/log/layout.h"
#include "events/text.h"
#include "schemas/timekeeping.h"

namespace baize {
namespace {

constexpr Position progress_step = 16'384;

Damage fault(Position position, std::string_view what) {
  return Damage(fmt::format("the event at position {} {}", position, what), position);
}

/// Hashes the log into its tree on a thread of its own, since that is half of the work.
class TreeCheck {
 public:
  TreeCheck(const Log& log, const Expected& expected, Position last)
      : log_(log), expected_(expected), cursor_(log), last_(last) {
    std::packaged_task<void()> task([this] {
      while (sound_ < last_) check(sound_ + 1);
    });
    done_ = task.get_future();
    lane_.post(std::move(task));
  }
  ~TreeCheck() { last_ = 0; }

  /// Waits until it has got so far. Throws a fault found up to there, after taking `events` back to
  /// those before it.
  void finish_at(Position position, std::int64_t& events) {
    last_ = position;
    lane_.drain();
    if (sound_ >= position) return;
    events = sound_;
    done_.get();
  }

  [[nodiscard]] merkle::Hash root() const { return tree_.root(); }
  [[nodiscard]] const std::optional<merkle::Hash>& witnessed_root() const {
    return witnessed_root_;
  }

 private:
  void check(Position position) {
    completed_.clear();
    tree_.append(cursor_.leaf_at(position), layout::lowest_stored_level, completed_);
    for (const merkle::Node& node : completed_) {
      if (log_.subtree(node.level, node.index) == node.hash) continue;
      throw changed(position - (Position{1} << node.level) + 1, position,
                    "the hash stored for them");
    }
    if (expected_.witnessed && position == expected_.witnessed->checkpoint.head().position)
      witnessed_root_ = tree_.root();
    if (position == expected_.head.position && tree_.root() != expected_.head.root) {
      // Everything before this has been found to give its stored hash.
      const Position unchecked = (position - 1) >> layout::lowest_stored_level
                                                       << layout::lowest_stored_level;
      throw changed(unchecked + 1, position, "the root in the head");
    }
    sound_ = position;
  }

  /// Someone who rewrites an event's check along with it can be placed only this closely.
  static Damage changed(Position first, Position last, std::string_view against) {
    return Damage(
        fmt::format("the events from position {} to {} do not give {}", first, last, against),
        first);
  }

  const Log& log_;
  const Expected& expected_;
  LogCursor cursor_;
  std::atomic<Position> last_;
  Position sound_ = 0;
  merkle::Frontier tree_;
  std::vector<merkle::Node> completed_;
  std::optional<merkle::Hash> witnessed_root_;
  std::future<void> done_;
  Lane lane_;
};

class Verifier {
 public:
  /// The head was read first, so a running server cannot have taken it past `last_`.
  Verifier(const Log& log, const Catalogue& catalogue, const Expected& expected)
      : log_(log),
        catalogue_(catalogue),
        expected_(expected),
        last_(log.last()),
        reader_(log, catalogue),
        tree_(log, expected, last_) {}

  void run(audit::Report& report, const Progress& progress) {
    try {
      for (Position position = 1; position <= last_; ++position) {
        check_event(reader_.at(position));
        report.events = position;
        if (progress && position % progress_step == 0) progress(position, last_);
      }
    } catch (const StoreError&) {
      // An event that has been changed is reported as that, whatever it has been changed to.
      tree_.finish_at(std::min(report.events + 1, last_), report.events);
      throw;
    }
    tree_.finish_at(last_, report.events);
    if (last_ < expected_.head.position) {
      throw fault(last_ + 1, fmt::format("is missing: the head shows that the log reached {}",
                                         expected_.head.position));
    }
    check_erasures();
    check_witnessed();
    report.root = to_hex(merkle::bytes_of(tree_.root()));
  }

 private:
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
    if (const auto* set = event.body.get_if<timekeeping::ClockSet>()) set_to_ = set->time;
    recorded_at_ = envelope.recorded_at;
    if (envelope.ends_commit) recorded_at_ = std::exchange(set_to_, {}).value_or(recorded_at_);
    booking_day_ = envelope.booking_day;
    note_erasure(event);
    if (expected_.secrets) check_keys(event);
  }

  void check_keys(const Event& event) {
    const Position position = event.envelope.position;
    try {
      visit_values(event.body, Kind::sealed, [&](const Field&, const void* value) {
        const auto& sealed = *static_cast<const Sealed*>(value);
        if (!expected_.secrets->open(sealed)) keyless_.try_emplace(person_of(sealed), position);
      });
    } catch (const Damage& damage) {
      throw fault(position, fmt::format("cannot be opened: {}", damage.what()));
    }
  }

  void note_erasure(const Event& event) {
    if (const auto* destroyed = event.body.get_if<KeyDestroyed>())
      erased_.insert(destroyed->person_id);
  }

  void check_erasures() {
    if (expected_.keys_are_newer || keyless_.empty()) return;
    // Someone may have been erased while this ran.
    const Position latest = log_.last();
    EventReader since(log_, catalogue_);
    for (Position position = last_ + 1; position <= latest; ++position)
      note_erasure(since.at(position));
    for (const auto& [person, position] : keyless_) {
      if (erased_.contains(person)) continue;
      throw fault(
          position,
          fmt::format("cannot be opened: the key for {} is gone, and no erasure is recorded",
                      to_text(person)));
    }
  }

  void check_witnessed() const {
    if (!expected_.witnessed) return;
    const auto& [checkpoint, key] = *expected_.witnessed;
    const Head& then = checkpoint.head();
    if (!checkpoint.is_signed_by(key))
      throw Damage("the checkpoint is not signed by " + key.name());
    if (then.position > last_) {
      throw Damage(
          fmt::format(
              "history has been shortened: the checkpoint is of {} events, and the log has {}",
              then.position, last_),
          last_ + 1);
    }
    if (tree_.witnessed_root() != then.root) {
      throw Damage(fmt::format(
          "history has been rewritten: the first {} events are not those of the checkpoint",
          then.position));
    }
  }

  const Log& log_;
  const Catalogue& catalogue_;
  const Expected& expected_;
  Position last_;
  EventReader reader_;
  TreeCheck tree_;
  Instant recorded_at_{INT64_MIN};
  /// By the commit that is being read.
  std::optional<Instant> set_to_;
  Day booking_day_{INT32_MIN};
  /// Whose text would not open, and where it was first met.
  std::map<AnyId, Position> keyless_;
  std::set<AnyId> erased_;
};

}  // namespace

Outcome<VerifierKey> parse_key(std::string_view text) {
  if (auto key = VerifierKey::parse(text)) return std::move(*key);
  return refuse(Refusal::invalid_request, {.field = "key", .cause = Cause::not_allowed},
                "key must be a verifier key, as `baize export key` prints it.");
}

Outcome<Witnessed> Witnessed::parse(std::string_view note, const std::optional<std::string>& key,
                                    const std::function<VerifierKey()>& own) {
  const auto checkpoint = Checkpoint::parse(note);
  if (!checkpoint) {
    return refuse(Refusal::invalid_request, {.field = "checkpoint", .cause = Cause::not_allowed},
                  "checkpoint must be a signed note, as `baize export checkpoint` prints it.");
  }
  return (key ? parse_key(*key) : own()).map([&](const VerifierKey& signer) {
    return Witnessed{*checkpoint, signer};
  });
}

audit::Report verify(const Log& log, const Catalogue& catalogue, const Expected& expected,
                     const Progress& progress) {
  audit::Report report;
  try {
    Verifier(log, catalogue, expected).run(report, progress);
  } catch (const Damage& damage) {
    report.faults.push_back(finding_of(damage));
  }
  return report;
}

audit::Finding finding_of(const Damage& damage) {
  return {.message = damage.what(), .position = damage.position()};
}

}  // namespace baize
