#include "engine/engine.h"

#include <algorithm>

#include "engine/log/committer.h"
#include "engine/logging.h"
#include "engine/rules/closes/closing.h"
#include "engine/startup.h"
#include "engine/store/pasts.h"
#include "engine/transaction.h"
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

}  // namespace

Engine::Engine(const DataDirectory& directory, const Options& options)
    : directory_(directory),
      catalogue_(*options.catalogue),
      log_(directory, options.env),
      keyring_(directory / "keys"),
      signer_(directory / "signing-key"),
      keeps_deadlines_(options.keeps_deadlines) {
  log_.resume();
  projection_ = open_projection(directory, log_, options);
  pasts_ = std::make_shared<Pasts>(catalogue_, log_, projection_->views());
  // A crash may have come between an erasure and its key.
  for (const Erased* erased : rows().scan(under<Erased>(), no_limit))
    keyring_.destroy(erased->person_id);
  check_keys(directory, catalogue_, rows(), keyring_);
  EventReader reader(log_, catalogue_);
  const Envelope& last = reader.envelope_at(log_.last());
  recorded_at_ = last.recorded_at;
  booking_day_ = last.booking_day;
  day_is_closed_ = last.kind == closes::DayClosed::schema.event;
  if (rows().get<organisation::Organisation>().manual_clock) clock_ = Clock(directory / "clock");
  awake_since_ = watched_at_ = now();
  find_next_deadline();

  committer_ = std::make_unique<Committer>(
      log_, keyring_,
      Committer::Reports{.synced = [this] { loop_.post([this] { on_synced(); }); },
                         .failed =
                             [this](std::string why) {
                               loop_.post([this, why = std::move(why)] { fail(why); });
                             }});
  loop_.post([this] { keep_ticking(); });
}

Engine::~Engine() {
  loop_.stop_workers();
  try {
    if (!failure_) {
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
  return {catalogue_, log_, keyring_, signer_, projection_->views(), pasts_, log_.last()};
}

void Engine::submit(Submission submission, Respond respond) {
  if (committer_->queued_bytes() > most_queued_bytes) {
    return respond({refuse(Refusal::overloaded), log_.last()});
  }
  attempt([this, submission = std::move(submission)] { return decide(submission); },
          std::move(respond), 0);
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
  if (day_is_closed_ || next.booking_day == booking_day_ || failure_) return;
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
  const auto batch = transaction.seal();
  if (!batch) return refusal_of(batch);

  bool deadlines_changed = false;
  transaction.changes().each_change([&](const RowKey& key, const Value&) {
    deadlines_changed |= key.table() == Deadline::row_number;
    if (watcher_) watcher_->row_changed(key);
  });
  recorded_at_ = transaction.events().back().envelope.recorded_at;
  booking_day_ = transaction.events().back().envelope.booking_day;
  day_is_closed_ = transaction.events().back().envelope.kind == closes::DayClosed::schema.event;
  try {
    transaction.commit();
    committer_->append(*batch);
    if (deadlines_changed) find_next_deadline();
    for (const Draft& draft : transaction.events()) {
      if (const auto* destroyed = draft.event.ref().get_if<KeyDestroyed>())
        destroy_key(destroyed->person_id);
    }
  } catch (const std::exception& error) {
    fail(error.what());
    return refuse(Refusal::outcome_unknown);
  }
  return {};
}

/// It waits ahead of the command's own reply, so that is written without the key.
void Engine::destroy_key(AnyId person) {
  when_durable([this, person](bool durable) {
    try {
      if (durable) keyring_.destroy(person);
      loop_.post([this] {
        if (watcher_) watcher_->rows_replaced();
      });
    } catch (const StoreError& error) {
      // Nobody may be told that it is done. The next start finishes it.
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
    projection_->tend(log_.last());
  } catch (const std::exception& error) {
    fail(error.what());
  }
}

void Engine::keep_ticking() {
  if (failure_) return;
  try {
    run_deadlines();
    if (keeps_deadlines_) close_day();
    tend();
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
  if (!keeps_deadlines_) return;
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

void Engine::find_next_deadline() {
  const auto first = rows().scan(under<Deadline>(), 1);
  next_deadline_ = first.empty() ? std::nullopt : std::optional(*first.front());
}

void Engine::flush() {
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
