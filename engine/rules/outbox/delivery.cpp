#include <algorithm>

#include "engine/rules/outbox/rules.h"
#include "projections/outbox/outbox.h"
#include "projections/players/players.h"

namespace baize::outbox {
namespace {

/// The waits between them come to about two minutes, which leaves staff time to find the player.
constexpr std::int64_t most_attempts = 7;

template <class Event, class... More>
void note(Context& at, const Message& message, const More&... more) {
  at.record(Event{message.id, message.letter.player_id, message.letter.channel, more...});
}

/// Nothing when the player can no longer be reached that way.
std::optional<Parcel> addressed(const Reading& at, const Letter& letter) {
  switch (letter.channel) {
    case Channel::sms: {
      const Settings settings = settings_of(at);
      const auto& phone = players::get_player(at.rows, letter.player_id).phone;
      if (!settings.sms || !phone) break;
      return Parcel{.phone = phone, .calling_code = settings.calling_code};
    }
    case Channel::push: {
      const auto device = find_device(at.rows, letter.player_id, *letter.device_id);
      if (!device) break;
      return Parcel{.device = device};
    }
  }
  return std::nullopt;
}

void try_later(Context& at, const Message& message, const Setback& setback, Duration asked) {
  const Instant until = at.now + std::max(asked, seconds(1 << message.attempts));
  if (message.state == State::withdrawn && at.now < message.letter.expires_at) return;
  if (message.state == State::withdrawn || message.attempts >= most_attempts ||
      until >= message.letter.expires_at) {
    return note<MessageFailed>(at, message, setback);
  }
  note<MessageDeferred>(at, message, setback, until);
}

void forget_device(Context& at, const Letter& letter) {
  const auto device = find_device(at.rows, letter.player_id, *letter.device_id);
  if (!device) return;
  const PlayerId owner = at.rows.get<DeviceOwner>(device->handle).player_id;
  at.record(DeviceForgotten{owner, device->id, device->handle});
}

void note_setback(Context& at, const Message& message, const Receipt& receipt) {
  Setback setback{*receipt.fault, receipt.status, receipt.code};
  if (receipt.detail) setback.detail = at.seal(message.letter.player_id, *receipt.detail);
  switch (setback.fault) {
    case Fault::busy:
    case Fault::unreachable:
      return try_later(at, message, setback, seconds(receipt.retry_after_seconds));
    case Fault::unanswered:
    case Fault::interrupted:
    case Fault::restored:
      return note<MessageInDoubt>(at, message, setback);
    case Fault::device_gone:
      forget_device(at, message.letter);
      [[fallthrough]];
    case Fault::rejected:
    case Fault::expired:
    case Fault::bad_number:
    case Fault::not_set_up:
      return note<MessageFailed>(at, message, setback);
  }
}

}  // namespace

void give_up(Context& at, const Message& message) {
  if (message.state == State::queued && at.present() >= message.letter.expires_at) {
    return note<MessageFailed>(at, message, Setback{Fault::expired});
  }
  note<MessageWithdrawn>(at, message);
}

Outcome<Parcel> attempt(Context& at, const Attempt& command) {
  const Message message = at.rows.get<Message>(command.message_id);
  // A deadline may have ended it since the courier looked.
  if (message.state != State::queued) return not_found("message_id");

  auto parcel = addressed(at, message.letter);
  if (parcel && at.now < message.letter.expires_at) {
    note<MessageAttempted>(at, message);
  } else {
    give_up(at, message);
    parcel.emplace();
  }
  parcel->message = at.rows.get<Message>(message.id);
  return *parcel;
}

Outcome<Message> record_receipt(Context& at, const Receipt& receipt) {
  const Message message = at.rows.get<Message>(receipt.message_id);
  if (message.state != State::underway && message.state != State::withdrawn) {
    return not_found("message_id");
  }
  if (receipt.fault) {
    note_setback(at, message, receipt);
  } else {
    note<MessageSent>(at, message, receipt.reference);
  }
  return at.rows.get<Message>(message.id);
}

void hold_pending(Context& at) {
  for (const Pending& pending : copies(at.rows.scan(under<Pending>(), no_limit))) {
    for (const MessageId id : pending.message_ids) {
      const Message message = at.rows.get<Message>(id);
      at.go_to(message.venue_id);
      note<MessageInDoubt>(at, message, Setback{Fault::restored});
    }
  }
}

}  // namespace baize::outbox
