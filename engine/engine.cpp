#include "engine/engine.h"

#include <algorithm>

#include "engine/log/committer.h"
#include "engine/logging.h"
#include "engine/machine/time.h"
#include "engine/rules/closes/closing.h"
#include "engine/startup.h"
#include "engine/store/pasts.h"
#include "engine/transaction.h"
#include "engine/ways_out.h"
#include "projections/organisation/organisation.h"
#include "schemas/closes.h"

namespace baize {
namespace {

using logging::Level;

/// Past either of these the disk is not keeping up, and new work is turned away.
constexpr std::size_t most_queued_bytes = 64 << 20;
constexpr std::size_t most_waiters = 20'000;

/// After this many trips to a worker, a request is turned away. What it had done is kept for its
/// next try.
constexpr int most_deferrals = 64;

/// Deadlines and snapshots are looked at this often when no request brings them on.
constexpr Duration tick{250'000};
/// A longer gap between ticks means that the machine was asleep.
constexpr Duration longest_doze = seconds(30);

/// A flood of requests shares one look at the disk's room.
constexpr Duration between_measurings{2000};

bool has_no_room(const DataDirectory& directory) {
  return disk_space(directory.path()).free < Engine::least_free_bytes;
}

std::optional<Deadline> first_deadline(const RowSource& rows, const Range<Deadline>& range) {
  const auto first = rows.scan(range, 1);
  return first.empty() ? std::nullopt : std::optional(*first.front());
}

}  // namespace

Engine::Engine(const DataDirectory& directory, const Options& options) try
    : directory_(directory),
      catalogue_(*options.catalogue),
      is_full_(has_no_room(directory)),
      began_full_(is_full_),
      log_(directory, options.env),
      keyring_(directory / "keys"),
      signer_(directory / "signing-key"),
      projection_(open_projection(directory, log_, options, is_full_)),
      recorded_at_(time_left_by(log_, catalogue_, rows())),
      clock_(open_clock(directory, rows(), recorded_at_)),
      keeps_deadlines_(options.keeps_deadlines) {
  pasts_ = std::make_shared<Pasts>(catalogue_, log_, projection_->views());
  // A crash may have come between an erasure and its key.
  for (const Erased* erased : rows().scan(under<Erased>(), no_limit))
    keyring_.destroy(erased->person_id);
  check_keys(directory, catalogue_, rows(), keyring_);
  EventReader reader(log_, catalogue_);
  const Envelope& last = reader.envelope_at(log_.last());
  booking_day_ = last.booking_day;
  day_is_closed_ = last.kind == closes::DayClosed::schema.event;
  awake_since_ = watched_at_ = now();
  find_next_deadline();

  committer_ = std::make_unique<Committer>(
      log_, keyring_, loop_,
      Committer::Reports{.synced = [this] { loop_.post([this] { on_synced(); }); },
                         .failed =
                             [this](std::string why) {
                               loop_.post([this, why = std::move(why)] { fail(why); });
                             }});
  loop_.post([this] { keep_ticking(); });
} catch (const Damage& damage) {
  throw with_way_out(damage, ways_out::recover);
}

Engine::~Engine() {
  loop_.stop_workers();
  try {
    if (!failure_ && !is_full_) {
      flush();
      log_.flush();
    }
  } catch (const std::exception& error) {
    logging::write(Level::warning, "the store was not closed cleanly", {{"error", error.what()}});
  }
}

const RowSource& Engine::rows() const { return projection_->rows(); }
Position Engine::position() const { return projection_->position(); }
Instant Engine::now() const { return std::max(clock_.now(), recorded_at_); }

Day Engine::today() const { return occasion_at(now()).booking_day; }
Latencies Engine::commit_latencies() const { return committer_->latencies(); }

Archive Engine::archive() const {
  Archive archive{catalogue_, log_, keyring_, signer_, projection_->views(), pasts_, log_.last()};
  for (const auto* setting : rows().scan(under<timekeeping::Setting>(), no_limit)) {
    if (setting->went_back && setting->position <= archive.position)
      archive.rewinds.push_back(*setting);
  }
  return archive;
}

void Engine::submit(Submission submission, Respond respond) {
  take_on([this, submission = std::move(submission)] { return decide(submission); },
          std::move(respond));
}

void Engine::submit(std::shared_ptr<const Submission> submission, Respond respond) {
  take_on([this, submission = std::move(submission)] { return decide(*submission); },
          std::move(respond));
}

void Engine::take_on(Attempt work, Respond respond) {
  if (committer_->queued_bytes() > most_queued_bytes) {
    return respond({refuse(Refusal::overloaded), log_.last()});
  }
  attempt(std::move(work), std::move(respond), 0);
}

void Engine::read(VenueId venue, Query query, Respond respond) {
  attempt(
      [this, venue, query = std::move(query)] {
        return std::optional(as_replies(query({rows(), keyring_, memo_, now(), venue})));
      },
      std::move(respond), 0);
}

void Engine::attempt(Attempt work, Respond respond, int tries) {
  if (failure_ || waiters_.size() >= most_waiters) {
    return respond({refuse(Refusal::overloaded), log_.last()});
  }
  std::optional<Replies> replies;
  try {
    look_around();
    run_deadlines();
    memo_.defer(true);
    replies = work();
  } catch (const std::exception& error) {
    replies = refusal_for(error);
  }

  auto job = memo_.take_wanted();
  if (job && tries < most_deferrals && !loop_.is_swamped()) {
    return loop_.offload([this, job = std::move(*job), work = std::move(work),
                          respond = std::move(respond), tries]() mutable -> Task {
      return [this, key = job.key, result = job.work(), work = std::move(work),
              respond = std::move(respond), tries]() mutable {
        memo_.keep(key, std::move(result));
        attempt(std::move(work), std::move(respond), tries + 1);
      };
    });
  }
  when_durable([this, replies = std::move(replies), seen = position(), work = std::move(work),
                respond = std::move(respond), tries](bool durable) mutable {
    if (!durable) return respond({refuse(Refusal::outcome_unknown), log_.last()});
    if (replies) return respond({std::move(*replies), seen});
    attempt(std::move(work), std::move(respond), tries);
  });
}

std::optional<Engine::Replies> Engine::decide(const Submission& submission) {
  Occasion occasion = occasion_at(now(), submission.venue_id);
  occasion.actor_id = submission.actor_id;
  occasion.authority = submission.authority;
  occasion.disputed_time = disputed_time();
  occasion.enquiries = submission.enquiries;
  if (!submission.dry_run) close_day_before(occasion);
  Transaction transaction = begin(occasion);
  Replies replies = transaction.run(submission);
  if (transaction.is_too_early()) return std::nullopt;
  if (submission.dry_run) return replies;
  if (const auto committed = commit(transaction); !committed) return refusal_of(committed);
  return replies;
}

Occasion Engine::occasion_at(Instant at, VenueId venue) const {
  using organisation::Venue;
  const auto& organisation = rows().get<organisation::Organisation>();
  const Instant recorded_at = std::max({at, recorded_at_, awake_since_});
  // One log has one run of booking days, so the first venue's calendar serves them all.
  const auto& first = rows().get<Venue>(organisation.venue_ids.front());
  const Venue& here = venue.is_nobody() ? first : rows().get<Venue>(venue);
  return {.origin = organisation.origin,
          .venue_id = here.id,
          .at = at,
          .day = business_day(here, at),
          .recorded_at = recorded_at,
          .booking_day = std::max(business_day(first, recorded_at),
                                  day_is_closed_ ? booking_day_ + 1 : booking_day_)};
}

Transaction Engine::begin(const Occasion& occasion) {
  return {{catalogue_, log_, keyring_, *projection_, memo_}, occasion};
}

void Engine::close_day() { close_day_before(occasion_at(now())); }

void Engine::close_day_before(const Occasion& next) {
  if (day_is_closed_ || next.booking_day == booking_day_ || failure_ || is_full_) return;
  const auto& first = rows().get<organisation::Venue>(occasion_at(next.at).venue_id);
  Occasion end = occasion_at(std::min(start_of(first, booking_day_ + 1), next.recorded_at));
  end.day = end.booking_day = booking_day_;
  Transaction transaction = begin(end);
  Context at = transaction.context();
  closes::close_day(at);
  ensure(commit(transaction).has_value(), "a day could not be closed");
}

Outcome<void> Engine::commit(Transaction& transaction) {
  if (transaction.events().empty()) return {};
  if (is_full_) return refuse(Refusal::disk_full);
  const auto batch = transaction.seal();
  if (!batch) return refusal_of(batch);

  // A search from the very start would pass over every deadline erased since the last snapshot.
  Range<Deadline> ahead = under<Deadline>();
  ahead.keys.first = next_deadline_ ? next_deadline_->own_key() : ahead.keys.last;
  bool deadlines_changed = false;
  transaction.changes().each_change([&](const RowKey& key, const Value&) {
    if (key.table() == Deadline::row_number) {
      deadlines_changed = true;
      ahead.keys.first = std::min(ahead.keys.first, key);
    }
    if (watcher_) watcher_->row_changed(key);
  });
  recorded_at_ = transaction.events().back().envelope.recorded_at;
  booking_day_ = transaction.events().back().envelope.booking_day;
  day_is_closed_ = transaction.events().back().envelope.kind == closes::DayClosed::schema.event;
  try {
    transaction.commit();
    committer_->append(*batch);
    if (deadlines_changed) next_deadline_ = first_deadline(rows(), ahead);
    for (const Draft& draft : transaction.events()) act_on(draft);
  } catch (const std::exception& error) {
    fail(error.what());
    return refuse(Refusal::outcome_unknown);
  }
  return {};
}

/// The two events that change something beyond the rows.
void Engine::act_on(const Draft& draft) {
  if (const auto* destroyed = draft.event.ref().get_if<KeyDestroyed>()) {
    // The next start finishes an erasure that this does not.
    before_any_reply([this, person = destroyed->person_id] {
      keyring_.destroy(person);
      loop_.post([this] {
        if (watcher_) watcher_->rows_replaced();
      });
    });
  } else if (const auto* set = draft.event.ref().get_if<timekeeping::ClockSet>()) {
    clock_.set(set->time, draft.envelope.position);
    recorded_at_ = awake_since_ = watched_at_ = set->time;
    before_any_reply([this] { clock_.save(); });
  }
}

/// Runs once all that is decided is durable. If it throws, nobody is told that anything is done.
void Engine::before_any_reply(absl::AnyInvocable<void()> work) {
  when_durable([this, work = std::move(work)](bool durable) mutable {
    try {
      if (durable) work();
    } catch (const StoreError& error) {
      for (Waiter& waiter : waiters_) waiter.position = INT64_MAX;
      fail(error.what());
    }
  });
}

void Engine::when_durable(absl::AnyInvocable<void(bool)> then) {
  if (failure_) return then(false);
  if (waiters_.empty() && position() <= log_.last()) return then(true);
  waiters_.push_back({position(), std::move(then)});
}

void Engine::on_synced() {
  while (!waiters_.empty() && waiters_.front().position <= log_.last()) {
    auto then = std::move(waiters_.front().then);
    waiters_.pop_front();
    then(true);
  }
  if (failure_) return;
  if (watcher_) watcher_->log_grew();
  tend();
}

void Engine::tend() {
  if (waiters_.empty()) keyring_.forget_uncommitted();
  try {
    // With no room, no snapshot is begun.
    projection_->tend(is_full_ ? 0 : log_.last());
  } catch (const std::exception& error) {
    fail(error.what());
  }
}

void Engine::look_around() {
  clock_.look();
  const Duration now = uptime();
  if (now - space_seen_at_ < between_measurings) return;
  space_seen_at_ = now;
  const bool was_full = std::exchange(is_full_, has_no_room(directory_));
  if (is_full_ == was_full) return;
  logging::write(Level::warning, is_full_ ? "the disk is full, and nothing is recorded"
                                          : "the disk has room again");
  if (!began_full_) return;
  is_full_ = true;
  fail("it was opened on a full disk");
}

void Engine::keep_ticking() {
  if (failure_) return;
  try {
    look_around();
    run_deadlines();
    if (keeps_deadlines_) close_day();
    tend();
    if (keeps_deadlines_ && !is_full_ && waiters_.empty()) clock_.save();
  } catch (const std::exception& error) {
    fail(error.what());
  }
  loop_.post_after(tick, [this] { keep_ticking(); });
}

void Engine::fail(const std::string& why) {
  if (failure_) return;
  logging::write(Level::error, "the store failed, and must be opened again", {{"error", why}});
  failure_ = why;
  for (Waiter& waiter : std::exchange(waiters_, {})) waiter.then(waiter.position <= log_.last());
}

void Engine::move_clock(Instant time) {
  clock_.move_to(time);
  run_deadlines();
  close_day();
}

void Engine::run_deadlines() {
  if (!keeps_deadlines_ || is_full_) return;
  const Instant before = std::exchange(watched_at_, now());
  if (!clock_.is_manual() && watched_at_ - before > longest_doze) awake_since_ = watched_at_;
  while (next_deadline_ && next_deadline_->due <= now() && !failure_) {
    run_deadline(Deadline(*next_deadline_));
  }
}

/// Whatever its rule does, a deadline is gone afterwards, so that none can hold up the next.
void Engine::run_deadline(const Deadline& deadline) {
  const Occasion occasion = occasion_at(deadline.due, deadline.venue_id);
  close_day_before(occasion);
  const auto run = [&](bool with_rule) {
    Transaction transaction = begin(occasion);
    Context at = transaction.context();
    if (with_rule) catalogue_.deadline_rule(deadline.rule).run(at, deadline.subject);
    if (at.rows.find<Deadline>(deadline.due, deadline.rule, deadline.subject)) {
      at.record(DeadlinePassed{deadline.due, deadline.rule, deadline.subject});
    }
    ensure(commit(transaction).has_value(), "a deadline could not be committed");
  };
  memo_.defer(false);
  try {
    run(true);
  } catch (const std::logic_error& error) {
    logging::write(Level::error, "a deadline's rule failed",
                   {{"rule", deadline.rule}, {"error", error.what()}});
    if (!failure_) run(false);
  }
}

void Engine::find_next_deadline() { next_deadline_ = first_deadline(rows(), under<Deadline>()); }

void Engine::flush() {
  if (is_full_) throw DiskFull(directory_.path() + " is on a full disk");
  if (!committer_->wait_for(position())) throw StoreError("the log cannot be written");
  projection_->flush();
}

void Engine::adopt(std::unique_ptr<Projection> rebuilt) {
  if (!committer_->wait_for(position())) throw StoreError("the log cannot be written");
  rebuilt->catch_up(log_, position());
  rebuilt->views()->put_in_use(projection_->views().get());
  projection_ = std::move(rebuilt);
  pasts_ = std::make_shared<Pasts>(catalogue_, log_, projection_->views());
  memo_ = {};
  find_next_deadline();
  if (watcher_) watcher_->rows_replaced();
}

}  // namespace baize
