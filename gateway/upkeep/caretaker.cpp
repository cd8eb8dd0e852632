#include "gateway/upkeep/caretaker.h"

#include <fmt/core.h>

#include "engine/logging.h"
#include "engine/machine/time.h"
#include "events/text.h"
#include "gateway/links/exchange.h"
#include "gateway/upkeep/tools.h"
#include "projections/closes/closes.h"
#include "replay/proofs.h"

namespace baize::gateway {
namespace {

constexpr Duration between_inspections{500'000};

bool is_resting(const upkeep::Chore& chore, Duration after_failure) {
  if (!chore.error || !chore.tried_at) return false;
  const Duration since = real_time() - *chore.tried_at;
  return since >= Duration{} && since < after_failure;
}

/// A place that has just been set gets the latest close, and every one from then on.
const closes::Close* next_to_send(const RowSource& rows, std::optional<Day> sent_through) {
  if (!sent_through) return closes::last_close(rows);
  const auto later = rows.scan(under<closes::Close>().above(*sent_through), 1);
  return later.empty() ? nullptr : later.front();
}

/// What went wrong, if anything. A note is the same every time, so sending it again does no harm.
std::optional<std::string> send(const Archive& archive, const closes::Close& close,
                                const upkeep::Settings& to, const Leash& leash) try {
  const std::string note = checkpoint_at(archive, close.position);
  if (to.checkpoint_folder) {
    // The root is in the name, so that a restored copy's close never replaces the lost machine's.
    const std::string root = to_hex(merkle::bytes_of(archive.log.head_at(close.position).root));
    replace_file(fmt::format("{}/{}-{}.checkpoint", *to.checkpoint_folder, to_text(close.day),
                             root.substr(0, 8)),
                 note);
  }
  if (!to.checkpoint_webhook) return std::nullopt;
  const Post post{*to.checkpoint_webhook,
                  {"Content-Type: text/plain; charset=utf-8", "Baize-Day: " + to_text(close.day)},
                  note};
  const auto receipt = exchange(post, leash).receipt;
  if (!receipt.fault) return std::nullopt;
  return receipt.status ? fmt::format("the webhook answered {}", *receipt.status)
                        : "the webhook: " + receipt.detail.value_or("no answer");
} catch (const std::exception& error) {
  return error.what();
}

}  // namespace

Caretaker::Caretaker(Site& site) : site_(site) {
  site_.engine.loop().post([this] { keep_looking(); });
}

Caretaker::~Caretaker() { leash_->recalled = leash_->abandoned = true; }

void Caretaker::keep_looking() {
  if (site_.engine.failure()) return;
  try {
    back_up_if_due();
    send_next_checkpoint();
    forget_expired_credentials();
  } catch (const std::exception& error) {
    logging::write(logging::Level::error, "a chore could not be begun", {{"error", error.what()}});
  }
  site_.engine.loop().post_after(between_inspections, [this] { keep_looking(); });
}

void Caretaker::forget_expired_credentials() {
  if (uptime() < next_forgetting_ || site_.engine.is_full()) return;
  next_forgetting_ = {uptime().micros + hours(1).micros};
  site_.credentials.forget_expired(site_.engine.now());
}

/// Once in each booking day, as soon as the one before has closed.
void Caretaker::back_up_if_due() {
  const upkeep::Record& record = site_.upkeep.record();
  if (!record.settings.backup_folder || record.backed_up_on == site_.engine.today()) return;
  if (site_.runs.is_busy() || is_resting(record.backup, minutes(15))) return;
  site_.engine.close_day();
  // A backup takes only what is durable, so the next look starts it.
  const auto* close = closes::last_close(site_.engine.rows());
  if (close && close->position > site_.engine.durable()) return;
  std::ignore = start_tool(site_, {audit::Tool::backup}, {});
}

void Caretaker::send_next_checkpoint() {
  const upkeep::Record& record = site_.upkeep.record();
  const upkeep::Settings& to = record.settings;
  if (is_sending_ || !(to.checkpoint_folder || to.checkpoint_webhook) ||
      is_resting(record.checkpoints, minutes(1)))
    return;
  const auto* next = next_to_send(site_.engine.rows(), record.sent_through);
  if (!next || next->position > site_.engine.durable()) return;

  is_sending_ = true;
  site_.engine.loop().offload(
      [this, archive = site_.engine.archive(), close = *next, to, leash = leash_]() -> Task {
        return [this, close, to, error = send(archive, close, to, *leash)] {
          is_sending_ = false;
          if (site_.upkeep.record().settings != to) return;
          site_.upkeep.note(&upkeep::Record::checkpoints, close.position, error,
                            [&](upkeep::Record& sent) { sent.sent_through = close.day; });
        };
      });
}

}  // namespace baize::gateway
