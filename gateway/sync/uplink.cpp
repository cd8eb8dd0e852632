#include "gateway/sync/uplink.h"

#include <algorithm>

#include "engine/log/reader.h"
#include "engine/machine/time.h"
#include "gateway/sync/briefing.h"
#include "projections/chain/chain.h"
#include "projections/chain/offers.h"

namespace baize::gateway {
namespace {

using chain::Standing;

/// Events gather for this long, so that a busy venue sends a few shipments a second.
constexpr Duration between_shipments{200'000};
/// Of a backlog. Otherwise one goes at a time, so that a busy Core is sent fewer and fuller ones.
constexpr std::size_t most_underway = 4;
constexpr Position backlog = 1000;
constexpr std::size_t least_room = 32 << 10;
constexpr Duration wait_for_core = seconds(4);
/// How long shipments may go undelivered before they are taken for lost. It doubles each time.
constexpr Duration least_patience = seconds(2);
constexpr Duration most_patience = seconds(16);
constexpr Duration overdue_after = minutes(1);

std::optional<std::string> trouble_of(Standing standing) {
  switch (standing) {
    case Standing::in_step:
    case Standing::restored:
      break;
    case Standing::diverged:
      return "Core holds events that these books lack or tell otherwise, as if the data directory "
             "had been put back from a copy. Back it up and restore it, which gives it a new "
             "origin.";
    case Standing::superseded:
      return "A restored copy has taken the place of these books. Core keeps what they record "
             "apart.";
    case Standing::code_taken:
      return "Another venue of the organisation has this venue's code. Give it another.";
    case Standing::origin_taken:
      return "Another venue of the organisation drew the same origin. Start this one's books "
             "afresh.";
  }
  return std::nullopt;
}

bool takes_shipments(Standing standing) {
  return standing == Standing::in_step || standing == Standing::restored ||
         standing == Standing::superseded;
}

SyncSettings with_joined_core(SyncSettings settings, const RowSource& rows) {
  const auto* membership = rows.find<chain::Membership>();
  if (!settings.core_key && membership)
    settings.core_key = VerifierKey::parse(membership->core_key);
  return settings;
}

}  // namespace

Identity::Identity(const Engine& engine)
    : signer(engine.archive().signer),
      handle(sync::handle_of(signer.verifier())),
      eras(engine.rows().get<chain::Lineage>().eras),
      seat_id(chain::own_seat(engine.rows())) {}

Uplink::Uplink(Engine& engine, const Identity& identity, SyncSettings settings)
    : engine_(engine),
      identity_(identity),
      log_(engine.archive().log),
      settings_(with_joined_core(std::move(settings), engine.rows())),
      packer_(engine.catalogue(), log_, identity.signer),
      patience_(least_patience),
      shared_{.well_at = uptime()},
      vigil_("nothing is reaching Core", [this](Vigil& vigil) { keep_in_touch(vigil); }) {}

Uplink::Shared Uplink::shared() const {
  const std::scoped_lock lock(mutex_);
  return shared_;
}

Neighbours::State Uplink::state() const {
  const Shared now = shared();
  Neighbours::State state{vigil_.trouble(), now.standing, {}, now.heard_at};
  if (now.heard_at) state.delivered = now.delivered;
  state.is_overdue = (now.standing && trouble_of(*now.standing)) ||
                     (state.trouble && uptime() - now.well_at > overdue_after);
  return state;
}

std::optional<sync::Cipher> Uplink::cipher() const { return shared().cipher; }
Instant Uplink::time_at_core() const { return shared().clock_base + uptime(); }

void Uplink::hear_of(const sync::Delivery& delivery) {
  if (!agrees_with(delivery)) return;
  std::unique_lock lock(mutex_);
  shared_.delivered = std::max(shared_.delivered, delivery.position);
  lock.unlock();
  // Only a backlog is worth waking for.
  if (log_.last() - delivery.position > backlog) vigil_.wake();
}

bool Uplink::agrees_with(const sync::Delivery& delivery) const {
  if (delivery.position > log_.last()) return false;
  const Head head = log_.head_at(delivery.position);
  return delivery.root.empty() || merkle::bytes_of(head.root) == delivery.root;
}

void Uplink::keep_in_touch(Vigil& vigil) {
  const nats::Connection connection(settings_.nats);
  greet(connection);
  underway_.clear();
  for (Duration next_call; !vigil.is_stopping();) {
    if (uptime() >= next_call) {
      const Duration pause = call(connection);
      next_call = uptime() + pause;
    }
    if (!ship(connection)) vigil.rest(std::min(between_shipments, next_call - uptime()));
  }
}

void Uplink::greet(const nats::Connection& connection) {
  const std::string own = identity_.signer.verifier().text();
  const auto reply = connection.request(sync::subjects::hello, own, wait_for_core);
  if (!reply) throw nats::Trouble("NATS is there, but no Core answers.");
  const auto greeting = decode<sync::Greeting>(*reply);
  const auto key = VerifierKey::parse(greeting.core_key);
  if (!key) throw nats::Trouble("What answers is no Core.");
  if (settings_.core_key && settings_.core_key->bytes() != key->bytes()) {
    throw nats::Trouble(
        "The Core that answers is not the one that these books joined. If it has been replaced, "
        "give its key with --core-key.");
  }
  if (!greeting.is_enrolled) throw nats::Trouble("This venue's key is not enrolled at Core.");

  core_key_ = key->text();
  const sync::Cipher cipher(identity_.signer, *key);
  const std::scoped_lock lock(mutex_);
  shared_.cipher = cipher;
}

sync::Call Uplink::compose_call() {
  const Position waiting = shared().delivered + 1;
  std::optional<Instant> since;
  if (waiting <= log_.last())
    since = EventReader(log_, engine_.catalogue()).envelope_at(waiting).recorded_at;
  auto call =
      Doorway(engine_, vigil_)
          .read<sync::Call>([offered = offered_, since, core = core_key_](const Reading& at) {
            sync::Call made = chain::call_of(at, offered);
            made.lag = since ? (at.now - *since).micros : 0;
            const auto* membership = at.rows.find<chain::Membership>();
            if (membership && membership->core_key != core) made.version = 0;
            return made;
          });
  if (!call) throw nats::Trouble(call.error().message);
  call->head = log_.last();
  call->disputed = disputed_;
  return std::move(*call);
}

Duration Uplink::call(const nats::Connection& connection) {
  const sync::Call call = compose_call();
  auto briefing = sync::reply_in<sync::Briefing>(
      cipher()->ask(connection, sync::subjects::call(identity_.handle), call, wait_for_core),
      Refusal::core_unreachable);
  if (!briefing) throw nats::Trouble(briefing.error().message);

  disputed_ = agrees_with(briefing->delivery) ? std::nullopt : std::optional(briefing->delivery);
  if (disputed_) briefing->standing = Standing::diverged;
  const bool is_in_step = briefing->standing == Standing::in_step;
  const bool is_first = !offered_;
  offered_ = is_in_step ? std::optional(briefing->offered) : std::nullopt;
  const bool is_taken = take_in(Doorway(engine_, vigil_), call, *briefing, core_key_);
  if (is_in_step) settings_.core_key = VerifierKey::parse(core_key_);

  const auto trouble = is_taken ? trouble_of(briefing->standing)
                                : "Too much from head office cannot be taken in yet.";
  vigil_.note(trouble);
  const std::scoped_lock lock(mutex_);
  shared_.standing = briefing->standing;
  shared_.delivered = briefing->delivery.position;
  shared_.heard_at = real_time();
  shared_.clock_base = briefing->now + (Duration{} - uptime());
  if (!trouble) shared_.well_at = uptime();
  const bool has_more =
      is_in_step && (is_first || (is_taken && briefing->has_more) || !call.offers.empty());
  return has_more ? Duration{} : Duration{briefing->pause};
}

bool Uplink::ship(const nats::Connection& connection) {
  const Shared now = shared();
  if (!now.standing || !takes_shipments(*now.standing)) return false;
  for (; !underway_.empty() && underway_.front() <= now.delivered; underway_.pop_front()) {
    progress_at_ = uptime();
    patience_ = least_patience;
  }
  if (!underway_.empty() && uptime() - progress_at_ > patience_) {
    underway_.clear();
    patience_ = std::min(patience_ + patience_, most_patience);
  }
  if (underway_.empty()) {
    if (packer_.position() != now.delivered) packer_.go_to(now.delivered);
    progress_at_ = uptime();
  }
  const Position unsent = log_.last() - packer_.position();
  if (unsent <= 0 || underway_.size() >= (unsent > backlog ? most_underway : 1)) return false;

  // A line too slow for a shipment fails below, and is left with smaller ones.
  const std::size_t room = std::exchange(room_, std::max(room_ / 2, least_room));
  sync::Shipment shipment = packer_.next(room);
  shipment.eras = identity_.eras;
  const std::string subject = sync::subjects::shipments(identity_.handle);
  const Duration began = uptime();
  connection.enqueue(subject, now.cipher->seal(shipment, subject), wait_for_core);
  room_ = uptime() - began < seconds(1) ? std::min(2 * room, sync::Packer::most_bytes) : room;
  underway_.push_back(packer_.position());
  return true;
}

}  // namespace baize::gateway
