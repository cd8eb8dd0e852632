#pragma once

#include <vector>

#include "projections/reading.h"
#include "schemas/outbox_api.h"

namespace baize::outbox {

Settings settings_of(const Reading& at);

/// The queued messages of a channel whose time has come, the longest overdue first. A print
/// job's time comes only when it is first in its printer's queue.
std::vector<MessageId> due_messages(const RowSource& rows, Channel channel, Instant now,
                                    std::size_t limit);

inline bool is_pending(State state) { return state == State::queued || state == State::underway; }

/// Whom an event about the letter names.
AnyId party_to(const Letter& letter);
Delivery delivery_of(const Message& message);

struct OwnedDevice {
  /// The player, or a duplicate that was merged into them.
  PlayerId owner;
  Device device;
};

std::vector<OwnedDevice> devices_of(const RowSource& rows, PlayerId player);
std::optional<Device> find_device(const RowSource& rows, PlayerId owner, DeviceId id);

Outcome<Settings> show_settings(const Reading& at, const ShowMessageSettings& query);
Outcome<Troubles> list_troubles(const Reading& at, const ListTroubles& query);
Outcome<Delivery> show_delivery(const Reading& at, const ShowDelivery& query);
Outcome<EmailSettings> show_email(const Reading& at, const ShowEmail& query);
Outcome<MyDevices> list_my_devices(const Reading& at, const ListMyDevices& query);

}  // namespace baize::outbox
