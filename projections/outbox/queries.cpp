#include "projections/outbox/outbox.h"
#include "projections/players/players.h"

namespace baize::outbox {
namespace {

std::vector<MessageId> due_print_jobs(const RowSource& rows, Instant now, std::size_t limit) {
  std::vector<MessageId> ids;
  for (auto rest = under<Spooled>(); ids.size() < limit;) {
    const auto first = rows.scan(rest, 1);
    if (first.empty()) break;
    const auto& job = rows.get<Message>(first.front()->message_id);
    if (job.state == State::queued && job.due_at <= now) ids.push_back(job.id);
    rest = rest.above(first.front()->printer_id);
  }
  return ids;
}

}  // namespace

Settings settings_of(const Reading& at) {
  const auto* settings = at.rows.find<Settings>(at.venue_id);
  return settings ? *settings : Settings{at.venue_id};
}

std::vector<MessageId> due_messages(const RowSource& rows, Channel channel, Instant now,
                                    std::size_t limit) {
  if (channel == Channel::print) return due_print_jobs(rows, now, limit);
  std::vector<MessageId> ids;
  for (const Due* due : rows.scan(under<Due>(channel), limit)) {
    if (due->due_at <= now) ids.push_back(due->message_id);
  }
  return ids;
}

AnyId party_to(const Letter& letter) {
  if (letter.printer_id) return id_cast(*letter.printer_id);
  return letter.player_id.is_nobody() ? letter.subject : id_cast(letter.player_id);
}

Delivery delivery_of(const Message& message) {
  return {message.id, message.state, message.setback};
}

std::vector<OwnedDevice> devices_of(const RowSource& rows, PlayerId player) {
  std::vector<OwnedDevice> owned;
  for (const PlayerId owner : players::ids_of(players::get_player(rows, player))) {
    const auto* row = rows.find<Devices>(owner);
    if (!row) continue;
    for (const Device& device : row->devices) owned.push_back({owner, device});
  }
  return owned;
}

std::optional<Device> find_device(const RowSource& rows, PlayerId owner, DeviceId id) {
  for (const auto& owned : devices_of(rows, owner)) {
    if (owned.device.id == id) return owned.device;
  }
  return std::nullopt;
}

Outcome<Settings> show_settings(const Reading& at, const ShowMessageSettings&) {
  return settings_of(at);
}

Outcome<Troubles> list_troubles(const Reading& at, const ListTroubles&) {
  Troubles list;
  const auto* troubled = at.rows.find<Troubled>(at.venue_id);
  if (!troubled) return list;
  for (const MessageId id : troubled->message_ids) {
    const auto& message = at.rows.get<Message>(id);
    const Letter& letter = message.letter;
    const auto* player = players::find_player(at.rows, letter.player_id);
    list.troubles.push_back({.message_id = id,
                             .player_id = player ? std::optional(player->id) : std::nullopt,
                             .name = letter.address ? *letter.address : player->name,
                             .channel = letter.channel,
                             .topic = letter.topic,
                             .in_doubt = message.state == State::in_doubt,
                             .setback = *message.setback,
                             .at = message.since});
  }
  return list;
}

Outcome<Delivery> show_delivery(const Reading& at, const ShowDelivery& query) {
  const auto* message = at.rows.find<Message>(query.message_id);
  if (!message || message->venue_id != at.venue_id) return not_found("message_id");
  return delivery_of(*message);
}

Outcome<EmailSettings> show_email(const Reading& at, const ShowEmail&) {
  const auto* mail = at.rows.find<Mail>();
  return mail ? EmailSettings{mail->relay} : EmailSettings{};
}

Outcome<MyDevices> list_my_devices(const Reading& at, const ListMyDevices& query) {
  MyDevices mine;
  for (const auto& owned : devices_of(at.rows, query.player_id)) {
    mine.devices.push_back({owned.device.endpoint});
  }
  return mine;
}

}  // namespace baize::outbox
