#include "projections/outbox/outbox.h"
#include "projections/players/players.h"

namespace baize::outbox {

Settings settings_of(const Reading& at) {
  const auto* settings = at.rows.find<Settings>(at.venue_id);
  return settings ? *settings : Settings{at.venue_id};
}

std::vector<MessageId> due_messages(const RowSource& rows, Channel channel, Instant now,
                                    std::size_t limit) {
  std::vector<MessageId> ids;
  for (const Due* due : rows.scan(under<Due>(channel), limit)) {
    if (due->due_at <= now) ids.push_back(due->message_id);
  }
  return ids;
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
    const auto& player = players::get_player(at.rows, message.letter.player_id);
    list.troubles.push_back({.message_id = id,
                             .player_id = player.id,
                             .name = player.name,
                             .channel = message.letter.channel,
                             .topic = message.letter.topic,
                             .in_doubt = message.state == State::in_doubt,
                             .setback = *message.setback,
                             .at = message.since});
  }
  return list;
}

Outcome<MyDevices> list_my_devices(const Reading& at, const ListMyDevices& query) {
  MyDevices mine;
  for (const auto& owned : devices_of(at.rows, query.player_id)) {
    mine.devices.push_back({owned.device.endpoint});
  }
  return mine;
}

}  // namespace baize::outbox
