#include "gateway/core/worker.h"

#include <algorithm>
#include <deque>
#include <future>

#include "engine/logging.h"
#include "engine/machine/time.h"
#include "gateway/core/calls.h"
#include "gateway/core/intake.h"
#include "gateway/core/signing_in.h"
#include "gateway/sync/wire.h"
#include "schemas/chain_api.h"

namespace baize::core {
namespace {

namespace nats = gateway::nats;

constexpr auto stream = "BAIZE";
/// The stream is only a way across. What grows old in it is sent again from the venue's log.
constexpr Duration longest_wait = minutes(10);
constexpr int fetched_at_once = 64;
/// A shipment's transaction is mostly waiting, for PostgreSQL and for its disk.
constexpr std::size_t lanes_of_a_worker = 4;
constexpr Duration a_moment{100'000};
constexpr Duration between_checks = seconds(2);
/// After so many, what came before it is taken to be lost. Its venue will send both again.
constexpr std::int64_t most_deliveries = 10;

/// A connection of each kind, and Core's key.
struct Lines {
  explicit Lines(const Settings& settings)
      : database(settings.postgres), signer(migrate(database)), connection(settings.nats) {}

  pg::Connection database;
  Signer signer;
  nats::Connection connection;
};

using Messages = std::vector<const nats::Message*>;

/// Stores some venues' shipments, beside the other lanes. A venue keeps to one, where its rows are.
struct Lane {
  explicit Lane(const Settings& settings) : database(settings.postgres) {}

  pg::Connection database;
  Intake intake{database};
  /// Its share of a fetch, by the stores' handles.
  std::map<std::string, Messages> waiting;
};

void take_from(const Lines& lines, Lane& lane, const std::string& handle,
               const Messages& messages) {
  const auto store = find_store(lane.database, handle);
  const auto cipher = store ? std::optional(sync::Cipher(lines.signer, store->key)) : std::nullopt;
  std::map<std::int64_t, std::multimap<Position, std::pair<sync::Shipment, const nats::Message*>>>
      by_origin;
  for (const nats::Message* message : messages) {
    auto shipment =
        cipher ? cipher->open<sync::Shipment>(message->data(), message->subject()) : std::nullopt;
    if (!shipment || shipment->eras.empty()) {
      message->acknowledge();
      continue;
    }
    const auto [origin, first] = std::pair(shipment->eras.back().origin, shipment->first);
    by_origin[origin].emplace(first, std::pair(std::move(*shipment), message));
  }

  for (auto& [origin, in_order] : by_origin) {
    std::vector<sync::Shipment> shipments;
    for (auto& [first, parcel] : in_order) shipments.push_back(std::move(parcel.first));
    Intake::Receipt receipt{shipments.size()};
    try {
      receipt = lane.intake.take(*store, shipments);
    } catch (const std::exception& error) {
      // What one venue sends must not stop the others from being heard.
      if (!lane.database.is_sound()) throw;
      logging::write(logging::Level::error, "a shipment could not be stored",
                     {{"key", store->key.name()}, {"error", error.what()}});
    }
    for (std::size_t at = 0; const auto& [first, parcel] : in_order) {
      const bool is_done = at++ < receipt.settled || parcel.second->deliveries() >= most_deliveries;
      if (is_done) parcel.second->acknowledge();
      if (!is_done) parcel.second->put_off(a_moment);
    }
    if (!receipt.delivery) continue;
    const std::string inbox = sync::subjects::inbox(handle, origin, "core");
    lines.connection.publish(inbox,
                             cipher->seal(sync::Request{.delivered = receipt.delivery}, inbox));
  }
}

void take_all(const Lines& lines, std::deque<Lane>& lanes,
              std::span<const nats::Message> messages) {
  for (const nats::Message& message : messages) {
    const std::string handle = sync::subjects::last_of(message.subject());
    lanes[std::hash<std::string>{}(handle) % lanes.size()].waiting[handle].push_back(&message);
  }
  std::vector<std::future<void>> working;
  for (Lane& lane : lanes) {
    if (lane.waiting.empty()) continue;
    working.push_back(std::async(std::launch::async, [&] {
      for (const auto& [handle, its] : std::exchange(lane.waiting, {}))
        take_from(lines, lane, handle, its);
    }));
  }
  for (auto& lane : working) lane.get();
}

void greet(Lines& lines, const nats::Message& message) {
  const auto key = VerifierKey::parse(message.data());
  const auto store = key ? find_store(lines.database, sync::handle_of(*key)) : std::nullopt;
  const bool is_enrolled = store && store->key.bytes() == key->bytes();
  message.answer(lines.connection,
                 encode(sync::Greeting{lines.signer.verifier().text(), is_enrolled}));
}

template <class Request, class Work>
void answer_sealed(Lines& lines, const nats::Message& message, Work work) {
  const auto store = find_store(lines.database, sync::subjects::last_of(message.subject()));
  if (!store) return message.answer(lines.connection, "");
  const sync::Cipher cipher(lines.signer, store->key);
  const auto request = cipher.open<Request>(message.data(), message.subject());
  if (!request) return message.answer(lines.connection, "");
  Outcome<Value> reply = refuse(Refusal::core_unreachable);
  try {
    reply = work(*store, *request);
  } catch (const std::exception& error) {
    if (!lines.database.is_sound()) throw;
    logging::write(logging::Level::error, "a call could not be answered",
                   {{"key", store->key.name()}, {"error", error.what()}});
  }
  cipher.answer(lines.connection, message, reply);
}

}  // namespace

Worker::Worker(Settings settings, std::string own_url)
    : settings_(std::move(settings)),
      own_url_(std::move(own_url)),
      intake_("shipments cannot be taken",
              [this](gateway::Vigil& vigil) { take_shipments(vigil); }),
      desk_("calls cannot be answered", [this](gateway::Vigil& vigil) { answer_calls(vigil); }) {}

Worker::~Worker() {
  intake_.stop();
  desk_.stop();
}

void Worker::take_shipments(gateway::Vigil& vigil) {
  Lines lines(settings_);
  const std::string subjects = sync::subjects::shipments("*");
  lines.connection.keep_queue(stream, subjects, longest_wait);
  nats::Consumer consumer(lines.connection, subjects, "core");
  std::deque<Lane> lanes;
  while (lanes.size() < lanes_of_a_worker) lanes.emplace_back(settings_);
  for (Duration checked_at = uptime(); !vigil.is_stopping(); vigil.note(std::nullopt)) {
    const auto messages = consumer.fetch(fetched_at_once, a_moment);
    take_all(lines, lanes, messages);

    if (uptime() - checked_at < between_checks) continue;
    if (messages.empty()) consumer.check();
    lines.connection.keep_queue(stream, subjects, longest_wait);
    checked_at = uptime();
  }
}

void Worker::answer_calls(gateway::Vigil& vigil) {
  Lines lines(settings_);
  nats::Listener listener(lines.connection, "baize.core.>", "core");
  const auto brief = [&](const Store& store, const sync::Call& call) {
    return answer_call(lines.database, store, call).map(Value::of<sync::Briefing>);
  };
  const auto invite = [&](const Store& store, const chain::IssueCoreLink& request) {
    return invite_player(lines.database, store.organisation_id, request.player_id, own_url_)
        .map(Value::of<staff::Issued>);
  };
  for (; !vigil.is_stopping(); vigil.note(std::nullopt)) {
    const auto message = listener.next(a_moment);
    if (!message) continue;
    const std::string_view subject = message->subject();
    if (subject == sync::subjects::hello) greet(lines, *message);
    if (subject.starts_with(sync::subjects::call("")))
      answer_sealed<sync::Call>(lines, *message, brief);
    if (subject.starts_with(sync::subjects::invite("")))
      answer_sealed<chain::IssueCoreLink>(lines, *message, invite);
  }
}

}  // namespace baize::core
