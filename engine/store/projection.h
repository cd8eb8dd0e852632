#pragma once

#include <functional>
#include <future>
#include <memory>
#include <span>

#include "engine/machine/lane.h"
#include "engine/rules/context.h"
#include "engine/store/request_filter.h"
#include "engine/store/snapshot.h"

namespace baize {

/// Hears how many events of how many are done. It may throw, to abandon the work.
using Progress = std::function<void(Position done, Position total)>;

/// Every row and index, up to a position of the log, in three layers: the events since the last
/// snapshot, over those being written as the next, over the disk. For one thread at a time.
class Projection {
 public:
  /// A snapshot is taken at the first commit mark after this many events. It bounds what
  /// start-up and a view of the past have to replay.
  static constexpr Position usual_span = 16'384;

  /// Starts from the latest snapshot.
  Projection(const Catalogue& catalogue, std::shared_ptr<Views> views, Position span = usual_span);
  ~Projection();

  [[nodiscard]] const RowSource& rows() const { return open_->rows; }
  [[nodiscard]] Position position() const { return open_->end.position; }
  [[nodiscard]] const std::shared_ptr<Views>& views() const { return views_; }

  /// Takes in one commit: its events, and the overlay on rows() into which they were reduced.
  void absorb(Overlay& changes, std::span<const Draft> events);

  /// Replays the log up to a commit mark.
  void catch_up(const Log& log, Position until, const Progress& progress = {});

  /// Moves snapshots along without waiting for them. Call it between commands, when nobody points
  /// to a row. No row is written before its events are durable.
  void tend(Position durable);

  /// Takes a snapshot now, and waits for it. Every event must be durable.
  void flush();

  /// The positions that may hold an idempotency key.
  std::vector<Position> request_candidates(Digest key);

 private:
  struct Span {
    Span(const RowSource& base, Bookmark start)
        : rows(&base), first(start.position + 1), end(start) {}
    [[nodiscard]] Position size() const { return end.position - first + 1; }

    Overlay rows;
    EventIndex index;
    Position first;
    Bookmark end;
  };

  void note(const Event& event);
  void close_span();
  void start_writing();
  void finish_writing();

  const Catalogue& catalogue_;
  std::shared_ptr<Views> views_;
  Position span_;
  Snapshot snapshot_;
  RequestFilter requests_;
  std::unique_ptr<Span> closed_;
  std::unique_ptr<Span> open_;
  /// Freeing a span takes as long as writing it, so that is left to the next write's thread.
  std::unique_ptr<Span> spent_;
  std::future<void> writing_;
  Lane writer_;
};

}  // namespace baize
