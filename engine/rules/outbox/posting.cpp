#include <algorithm>

#include "engine/rules/outbox/rules.h"
#include "projections/outbox/outbox.h"
#include "projections/players/players.h"

namespace baize::outbox {

Message queue(Context& at, const Letter& letter) {
  const auto id = at.new_id<MessageId>();
  at.record(MessageQueued{id, party_to(letter), letter.channel, letter});
  return at.rows.get<Message>(id);
}

void push(Context& at, Letter letter) {
  letter.channel = Channel::push;
  for (const auto& owned : devices_of(at.rows, letter.player_id)) {
    letter.device_id = owned.device.id;
    queue(at, letter);
  }
}

void text(Context& at, Letter letter) {
  if (!settings_of(at).sms || !players::get_player(at.rows, letter.player_id).phone) return;
  letter.channel = Channel::sms;
  queue(at, letter);
}

void withdraw(Context& at, AnyId subject) {
  const auto* pending = at.rows.find<Pending>(subject);
  if (!pending) return;
  for (const MessageId id : std::vector(pending->message_ids))
    give_up(at, at.rows.get<Message>(id));
}

Outcome<Settings> change_settings(Context& at, const ChangeMessageSettings& command) {
  Settings settings = settings_of(at);
  settings.sms = command.sms.value_or(settings.sms);
  settings.language = command.language.value_or(settings.language);
  if (command.calling_code) settings.calling_code = command.calling_code;
  if (settings.calling_code == 0) settings.calling_code.reset();
  if (settings == settings_of(at)) return settings;

  at.record(MessageSettingsChanged{settings.sms, settings.language, settings.calling_code});
  return settings;
}

Outcome<Troubles> dismiss_trouble(Context& at, const DismissTrouble& command) {
  const auto* message = at.rows.find<Message>(command.message_id);
  if (!message || message->venue_id != at.venue_id) return not_found("message_id");
  // Two people may well dismiss the same notice.
  const auto* troubled = at.rows.find<Troubled>(at.venue_id);
  if (troubled && std::ranges::count(troubled->message_ids, message->id) > 0) {
    at.record(TroubleDismissed{message->id, party_to(message->letter), message->letter.channel});
  }
  return list_troubles(at, {});
}

/// Taking back whatever a message is about withdraws it.
std::vector<Reversal> reversals() {
  return {stands<MessageQueued>(), stands<MessageWithdrawn>(), stands<MessageFailed>()};
}

}  // namespace baize::outbox
