#include "projections/outbox/outbox.h"

namespace baize::outbox {
namespace {

constexpr std::size_t most_troubles = 50;

void index(Rows& rows, const Message& message) {
  if (message.state == State::queued) {
    rows.put(Due{message.letter.channel, message.due_at, message.id});
  }
  if (message.state == State::underway) rows.put(Underway{message.id});
  if (!is_pending(message.state)) return;
  if (const auto printer = message.letter.printer_id) rows.put(Spooled{*printer, message.id});
  rows.edit_or_add(Pending{message.letter.subject}).message_ids.push_back(message.id);
}

void unindex(Rows& rows, const Message& message) {
  if (message.state == State::queued) {
    rows.erase<Due>(message.letter.channel, message.due_at, message.id);
  }
  if (message.state == State::underway) rows.erase<Underway>(message.id);
  if (!is_pending(message.state)) return;
  if (const auto printer = message.letter.printer_id) rows.erase<Spooled>(*printer, message.id);
  auto& others = rows.edit<Pending>(message.letter.subject).message_ids;
  std::erase(others, message.id);
  if (others.empty()) rows.erase<Pending>(message.letter.subject);
}

Message& pass_to(State state, Rows& rows, const Stamp& stamp, MessageId id,
                 std::optional<Instant> due_at = {}) {
  Message message = rows.get<Message>(id);
  unindex(rows, message);
  message.state = state;
  message.since = stamp.at;
  message.due_at = due_at.value_or(message.due_at);
  index(rows, message);
  return rows.put(std::move(message));
}

void show_to_staff(Rows& rows, const Stamp& stamp, MessageId id) {
  const Letter& letter = rows.get<Message>(id).letter;
  // Whoever asked for a test is watching it.
  if (letter.topic == Topic::test) return;
  if (letter.channel == Channel::print) {
    rows.put(Stalled{stamp.venue_id, id});
    return;
  }
  auto& ids = rows.edit_or_add(Troubled{stamp.venue_id}).message_ids;
  ids.insert(ids.begin(), id);
  if (ids.size() > most_troubles) ids.pop_back();
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const MessageSettingsChanged& event) {
  rows.put(Settings{stamp.venue_id, event.sms, event.language, event.calling_code});
}

void reduce(Rows& rows, const Stamp& stamp, const MessageQueued& event) {
  const Message message{.id = event.message_id,
                        .venue_id = stamp.venue_id,
                        .letter = event.letter,
                        .state = State::queued,
                        .due_at = stamp.at,
                        .since = stamp.at};
  index(rows, message);
  rows.put(message);
}

void reduce(Rows& rows, const Stamp& stamp, const MessageAttempted& event) {
  ++pass_to(State::underway, rows, stamp, event.message_id).attempts;
}

void reduce(Rows& rows, const Stamp& stamp, const MessageSent& event) {
  pass_to(State::sent, rows, stamp, event.message_id).setback.reset();
}

void reduce(Rows& rows, const Stamp& stamp, const MessageDeferred& event) {
  pass_to(State::queued, rows, stamp, event.message_id, event.until).setback = event.setback;
}

void reduce(Rows& rows, const Stamp& stamp, const MessageFailed& event) {
  pass_to(State::failed, rows, stamp, event.message_id).setback = event.setback;
  show_to_staff(rows, stamp, event.message_id);
}

void reduce(Rows& rows, const Stamp& stamp, const MessageInDoubt& event) {
  pass_to(State::in_doubt, rows, stamp, event.message_id).setback = event.setback;
  show_to_staff(rows, stamp, event.message_id);
}

void reduce(Rows& rows, const Stamp& stamp, const MessageWithdrawn& event) {
  pass_to(State::withdrawn, rows, stamp, event.message_id);
}

void reduce(Rows& rows, const Stamp& stamp, const TroubleDismissed& event) {
  if (event.channel == Channel::print) return rows.erase<Stalled>(stamp.venue_id, event.message_id);
  std::erase(rows.edit<Troubled>(stamp.venue_id).message_ids, event.message_id);
}

void reduce(Rows& rows, const Stamp&, const EmailSetUp& event) { rows.put(Mail{event.relay}); }

void reduce(Rows& rows, const Stamp&, const EmailTurnedOff&) { rows.erase<Mail>(); }

void reduce(Rows& rows, const Stamp&, const DeviceSubscribed& event) {
  rows.edit_or_add(Devices{event.player_id}).devices.push_back(event.device);
  rows.put(DeviceOwner{event.device.handle, event.player_id, event.device.id});
}

void reduce(Rows& rows, const Stamp&, const DeviceForgotten& event) {
  std::erase_if(rows.edit<Devices>(event.player_id).devices,
                [&](const Device& device) { return device.id == event.device_id; });
  rows.erase<DeviceOwner>(event.handle);
}

}  // namespace baize::outbox
