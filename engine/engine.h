#pragma once

#include <absl/functional/any_invocable.h>

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/catalogue.h"
#include "engine/clock.h"
#include "engine/command.h"
#include "engine/directory.h"
#include "engine/keyring.h"
#include "engine/latencies.h"
#include "engine/log/log.h"
#include "engine/log/notes.h"
#include "engine/machine/loop.h"
#include "engine/turns.h"
#include "projections/memo.h"
#include "schemas/timekeeping.h"

namespace baize {

class Committer;
class Pasts;
class Projection;
class Transaction;
class Views;

/// What another thread may read while the engine runs: everything up to `position`.
struct Archive {
  const Catalogue& catalogue;
  const Log& log;
  const Secrets& secrets;
  const Signer& signer;
  std::shared_ptr<Views> views;
  std::shared_ptr<Pasts> pasts;
  Position position;
  /// The settings of the clock that took recorded time back, oldest first.
  std::vector<timekeeping::Setting> rewinds;
};

/// The one writer. It decides and reduces commands in order, ahead of the disk, and holds back
/// every answer until the position it saw is durable. Use it from its loop's thread alone.
class Engine {
 public:
  using Respond = absl::AnyInvocable<void(Answer)>;

  /// Room for all that may be queued or buffered when recording stops, since RocksDB cannot go on
  /// after a write that fails.
  static constexpr std::int64_t least_free_bytes = 128 << 20;

  struct Options {
    const Catalogue* catalogue = &baize::catalogue();
    /// Hears of a long replay at start-up.
    std::function<void(Position done, Position total)> progress;
    /// Starts from the log alone, whatever `views/` holds.
    bool rebuild = false;
    /// Off for a tool that opens the store while its server is down, so that it lets nothing lapse.
    bool keeps_deadlines = true;
    /// Events between snapshots, when not the usual number.
    std::optional<Position> span;
    /// Stands in for the disk under the log.
    rocksdb::Env* env = nullptr;
  };

  /// Hears of what commits change, on the loop's thread.
  class Watcher {
   public:
    virtual ~Watcher() = default;
    /// A commit that may not be durable yet.
    virtual void row_changed(const RowKey& key) = 0;
    virtual void rows_replaced() = 0;
    virtual void log_grew() = 0;
  };

  /// Throws StoreError when the store cannot be used. The directory must outlive the engine.
  Engine(const DataDirectory& directory, const Options& options);
  ~Engine();

  /// `respond` is called exactly once, perhaps before these return.
  void submit(Submission submission, Respond respond);
  /// For one that may be submitted again.
  void submit(std::shared_ptr<const Submission> submission, Respond respond);
  void read(VenueId venue, Query query, Respond respond);

  /// Calls `then` once everything decided so far is durable, or with false when it never will be.
  void when_durable(absl::AnyInvocable<void(bool)> then);

  /// The rows as they are now, ahead of the disk: nothing read here may leave before
  /// when_durable().
  [[nodiscard]] const RowSource& rows() const;
  [[nodiscard]] Position position() const;
  [[nodiscard]] Position durable() const { return log_.last(); }
  [[nodiscard]] Archive archive() const;

  /// Never earlier than the last event.
  [[nodiscard]] Instant now() const;
  [[nodiscard]] bool has_manual_clock() const { return clock_.is_manual(); }
  /// What the machine's clock shows, while the books do not believe it.
  [[nodiscard]] std::optional<Instant> disputed_time() const { return clock_.disputed_time(); }
  /// Moves a manual clock forward, and runs what falls due on the way.
  void move_clock(Instant time);

  /// The booking day that an event would now be recorded on.
  [[nodiscard]] Day today() const;
  /// Closes the last booking day with events, if it has ended. A server does so by itself, and a
  /// tool only when it has something to record.
  void close_day();
  [[nodiscard]] Latencies commit_latencies() const;

  /// Whether the disk has so little room that nothing is recorded. Reads go on.
  [[nodiscard]] bool is_full() const { return is_full_; }

  /// Blocks until the log and `views/` hold everything decided so far.
  void flush();
  /// Brings rows that were rebuilt on the side up to date, and puts them in place of the live ones.
  void adopt(std::unique_ptr<Projection> rebuilt);

  /// Why the engine has stopped. Its memory may be ahead of its disk, so only a new one can go on.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  void watch(Watcher* watcher) { watcher_ = watcher; }
  Loop& loop() { return loop_; }
  /// For reports, past views and exports, which leave workers free for commands and sign-ins.
  Turns& studies() { return studies_; }
  [[nodiscard]] const DataDirectory& directory() const { return directory_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const Secrets& secrets() const { return keyring_; }

 private:
  using Replies = Outcome<std::vector<Value>>;
  /// One try at a submission or a query. Nothing means: again, once the disk has caught up.
  using Attempt = absl::AnyInvocable<std::optional<Replies>()>;

  struct Waiter {
    Position position;
    absl::AnyInvocable<void(bool)> then;
  };

  void take_on(Attempt work, Respond respond);
  void attempt(Attempt work, Respond respond, int tries);
  std::optional<Replies> decide(const Submission& submission);
  Outcome<void> commit(Transaction& transaction);
  [[nodiscard]] Occasion occasion_at(Instant at, VenueId venue = {}) const;
  [[nodiscard]] Transaction begin(const Occasion& occasion);
  void close_day_before(const Occasion& next);
  void act_on(const Draft& draft);
  void before_any_reply(absl::AnyInvocable<void()> work);
  void look_around();

  void run_deadlines();
  void run_deadline(const Deadline& deadline);
  void find_next_deadline();
  void keep_ticking();

  void on_synced();
  void tend();
  void fail(const std::string& why);

  const DataDirectory& directory_;
  const Catalogue& catalogue_;
  Loop loop_;
  Turns studies_{loop_, {.at_once = 2, .waiting = 64}};
  bool is_full_;
  /// Its databases may be open only to be read, so with room it has to begin again.
  bool began_full_;
  Duration space_seen_at_;
  Log log_;
  Keyring keyring_;
  Signer signer_;
  std::unique_ptr<Projection> projection_;
  std::shared_ptr<Pasts> pasts_;
  Memo memo_;

  Instant recorded_at_;
  Clock clock_;
  Day booking_day_;
  bool day_is_closed_ = false;
  bool keeps_deadlines_;
  /// Since when deadlines have been watched without a break, and when they last were.
  Instant awake_since_;
  Instant watched_at_;
  std::optional<Deadline> next_deadline_;
  std::deque<Waiter> waiters_;
  Watcher* watcher_ = nullptr;
  std::optional<std::string> failure_;
  std::unique_ptr<Committer> committer_;
};

}  // namespace baize
