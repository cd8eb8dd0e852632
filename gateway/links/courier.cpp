#include "gateway/links/courier.h"

#include <algorithm>

#include "engine/logging.h"
#include "engine/rules/outbox/rules.h"
#include "gateway/links/own_links.h"
#include "gateway/links/smtp.h"
#include "gateway/links/twilio.h"
#include "gateway/links/web_push.h"
#include "gateway/printing/raw_port.h"
#include "gateway/site.h"
#include "projections/outbox/outbox.h"

namespace baize::gateway {
namespace {

using logging::Level;
using outbox::Fault;
using outbox::Message;
using outbox::Receipt;
using outbox::State;

constexpr Duration between_rounds{100'000};
constexpr Duration grace = seconds(3);

/// For each channel, so that one that hangs holds up no other. A printer has one job at a time, and
/// so each has a thread to itself.
std::size_t most_at_once(outbox::Channel channel) {
  return channel == outbox::Channel::print ? 256 : 4;
}

template <class Input>
Submission one_command(VenueId venue, const Rule& rule, Input input) {
  Submission submission{.venue_id = venue};
  submission.commands.push_back({&rule, Value::of(std::move(input))});
  return submission;
}

Receipt carry(const Channel& channel, const Errand& errand) try {
  return channel(errand);
} catch (const std::exception& error) {
  logging::write(Level::error, "a channel failed", {{"error", error.what()}});
  return {.fault = Fault::interrupted};
}

/// The provider's words are left out, since they may quote a number or an endpoint.
void log_setback(const Receipt& receipt) {
  logging::write(Level::warning, "a message met a setback",
                 {{"message_id", to_text(receipt.message_id)},
                  {"fault", choices_of(Fault{}).find(static_cast<int>(*receipt.fault))->name},
                  {"status", receipt.status.value_or(0)},
                  {"code", receipt.code.value_or(0)}});
}

}  // namespace

Channels channels_for(const LinkSettings& settings, const DataDirectory& directory) {
  return {{outbox::Channel::sms, sms_channel(settings.twilio)},
          {outbox::Channel::push, push_channel(settings, directory)},
          {outbox::Channel::print, print_channel()},
          {outbox::Channel::email, email_channel(settings, directory)}};
}

Courier::Courier(Site& site)
    : Courier(site.engine, channels_for(site.links, site.engine.directory()),
              [&site](outbox::Parcel& parcel) { complete_links(site, parcel); }) {}

Courier::Courier(Engine& engine, Channels channels, Packer pack)
    : engine_(engine), channels_(std::move(channels)), pack_(std::move(pack)) {
  for (const auto* left : engine_.rows().scan(under<outbox::Underway>(), no_limit)) {
    const auto& message = engine_.rows().get<Message>(left->message_id);
    trips_[message.id] = {message.letter.channel, message.venue_id};
    engine_.loop().post(
        [this, id = message.id] { record({.message_id = id, .fault = Fault::interrupted}); });
  }
  engine_.loop().post([this] { keep_looking(); });
}

Courier::~Courier() { abandon_all(); }

void Courier::finish() {
  finishing_ = true;
  engine_.loop().post_after(grace, [this] { abandon_all(); });
  engine_.loop().run_until([this] { return trips_.empty() || engine_.failure(); });
}

void Courier::abandon_all() {
  for (auto& [id, trip] : trips_) {
    if (trip.errand) trip.errand->recalled = trip.errand->abandoned = true;
  }
}

void Courier::keep_looking() {
  if (engine_.failure()) return;
  try {
    look();
  } catch (const std::exception& error) {
    logging::write(Level::error, "the outbox cannot be read", {{"error", error.what()}});
  }
  engine_.loop().post_after(between_rounds, [this] { keep_looking(); });
}

void Courier::look() {
  for (auto& [id, trip] : trips_) {
    if (trip.errand && !is_wanted(id)) trip.errand->recalled = true;
  }
  if (finishing_) return;
  for (const auto& [channel, carrier] : channels_) {
    const std::size_t busy =
        std::ranges::count(trips_, channel, [](const auto& trip) { return trip.second.channel; });
    const std::size_t most = most_at_once(channel);
    if (busy >= most) continue;
    for (const MessageId id :
         outbox::due_messages(engine_.rows(), channel, engine_.now(), most - busy)) {
      if (!trips_.contains(id)) begin(engine_.rows().get<Message>(id));
    }
  }
}

bool Courier::is_wanted(MessageId id) const {
  const auto& message = engine_.rows().get<Message>(id);
  return message.state == State::underway && engine_.now() < message.letter.expires_at;
}

/// The answer comes only once the attempt is durable, and with it the message.
void Courier::begin(const Message& message) {
  static const Rule rule = rule_of("attempt a message", outbox::attempt);
  const MessageId id = message.id;
  trips_[id] = {message.letter.channel, message.venue_id};
  engine_.submit(one_command(message.venue_id, rule, outbox::Attempt{id}),
                 [this, id](const Answer& answer) {
                   const auto* parcel =
                       answer.replies ? &answer.replies->front().as<outbox::Parcel>() : nullptr;
                   if (parcel && parcel->message.state == State::underway) return set_out(*parcel);
                   trips_.erase(id);
                 });
}

void Courier::set_out(outbox::Parcel parcel) {
  const MessageId id = parcel.message.id;
  if (finishing_ || !is_wanted(id)) return record({.message_id = id, .fault = Fault::unreachable});
  try {
    if (pack_) pack_(parcel);
  } catch (const std::exception& error) {
    logging::write(Level::error, "a message cannot be packed", {{"error", error.what()}});
    return record({.message_id = id, .fault = Fault::unreachable});
  }

  Trip& trip = trips_.at(id);
  const Duration left = parcel.message.letter.expires_at - engine_.now();
  trip.errand = std::make_unique<Errand>(std::move(parcel), engine_.secrets(), left);
  trip.lane = std::make_unique<Lane>();
  trip.lane->post([this, id, &channel = channels_.at(trip.channel), &errand = *trip.errand] {
    Receipt receipt = carry(channel, errand);
    receipt.message_id = id;
    if (receipt.fault) log_setback(receipt);
    engine_.loop().post([this, receipt = std::move(receipt)] { record(receipt); });
  });
}

void Courier::record(const Receipt& receipt) {
  static const Rule rule = rule_of("record a receipt", outbox::record_receipt);
  const VenueId venue = trips_.at(receipt.message_id).venue_id;
  engine_.submit(one_command(venue, rule, receipt), [this, receipt](const Answer& answer) {
    if (!answer.replies && answer.replies.error().code == Refusal::overloaded) {
      return engine_.loop().post_after(seconds(1), [this, receipt] { record(receipt); });
    }
    trips_.erase(receipt.message_id);
  });
}

}  // namespace baize::gateway
