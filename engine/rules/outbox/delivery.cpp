#include <algorithm>

#include "engine/rules/outbox/rules.h"
#include "projections/outbox/outbox.h"
#include "projections/players/players.h"
#include "projections/printing/sheets.h"

namespace baize::outbox {
namespace {

/// The waits between attempts double, from two seconds.
struct Patience {
  std::int64_t most_attempts;
  Duration longest_wait;
};

Patience patience_for(const Letter& letter) {
  if (letter.topic == Topic::test) return {1};
  // Someone is about to change the roll, and expects the printer to carry on.
  if (letter.channel == Channel::print) return {1000, seconds(15)};
  if (letter.channel == Channel::email) return {16, minutes(10)};
  // About two minutes in all, which leaves staff time to find the player.
  return {7, minutes(2)};
}

template <class Event, class... More>
void note(Context& at, const Message& message, const More&... more) {
  at.record(Event{message.id, party_to(message.letter), message.letter.channel, more...});
}

/// Whether its printer, or the mail server, has been taken away since it was queued.
bool is_stranded(const RowSource& rows, const Letter& letter) {
  if (letter.printer_id) return rows.get<printing::Printer>(*letter.printer_id).removed;
  return letter.channel == Channel::email && !rows.find<Mail>();
}

/// Nothing when the person can no longer be reached that way.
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
    case Channel::print: {
      const auto& printer = at.rows.get<printing::Printer>(*letter.printer_id).setup;
      return Parcel{.printer = printer, .sheet = printing::sheet_for(at, letter)};
    }
    case Channel::email:
      if (!at.secrets.open(*letter.address)) break;
      return Parcel{.relay = at.rows.get<Mail>().relay, .sheet = printing::sheet_for(at, letter)};
  }
  return std::nullopt;
}

void try_later(Context& at, const Message& message, const Setback& setback, Duration asked) {
  const auto [most_attempts, longest_wait] = patience_for(message.letter);
  const Duration doubled = seconds(1 << std::min<std::int64_t>(message.attempts, 16));
  const Instant until = at.now + std::max(asked, std::min(doubled, longest_wait));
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
  if (receipt.detail) {
    const Letter& letter = message.letter;
    const AnyId person = letter.address ? person_of(*letter.address) : party_to(letter);
    setback.detail = at.seal(person, *receipt.detail);
  }
  switch (setback.fault) {
    case Fault::busy:
    case Fault::unreachable:
    case Fault::out_of_paper:
    case Fault::printer_stopped:
    case Fault::not_a_printer:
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
    case Fault::queue_full:
    case Fault::insecure:
    case Fault::bad_login:
      return note<MessageFailed>(at, message, setback);
  }
}

}  // namespace

void fail(Context& at, const Message& message, Fault fault) {
  note<MessageFailed>(at, message, Setback{fault});
}

void give_up(Context& at, const Message& message) {
  if (message.state == State::queued && at.present() >= message.letter.expires_at) {
    return fail(at, message, Fault::expired);
  }
  note<MessageWithdrawn>(at, message);
}

Outcome<Parcel> attempt(Context& at, const Attempt& command) {
  const Message message = at.rows.get<Message>(command.message_id);
  // A deadline may have ended it since the courier looked.
  if (message.state != State::queued) return not_found("message_id");

  Parcel parcel;
  if (is_stranded(at.rows, message.letter)) {
    fail(at, message, Fault::not_set_up);
  } else if (auto ready = addressed(at, message.letter);
             ready && at.now < message.letter.expires_at) {
    note<MessageAttempted>(at, message);
    parcel = std::move(*ready);
  } else {
    give_up(at, message);
  }
  parcel.message = at.rows.get<Message>(message.id);
  return parcel;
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
