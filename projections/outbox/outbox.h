#pragma once

#include <vector>

#include "projections/reading.h"
#include "schemas/outbox_api.h"

namespace baize::outbox {

Settings settings_of(const Reading& at);

/// The queued messages of a channel whose time has come, the longest overdue first.
std::vector<MessageId> due_messages(const RowSource& rows, Channel channel, Instant now,
                                    std::size_t limit);

struct OwnedDevice {
  /// The player, or a duplicate that was merged into them.
  PlayerId owner;
  Device device;
};

std::vector<OwnedDevice> devices_of(const RowSource& rows, PlayerId player);
std::optional<Device> find_device(const RowSource& rows, PlayerId owner, DeviceId id);

Outcome<Settings> show_settings(const Reading& at, const ShowMessageSettings& query);
Outcome<Troubles> list_troubles(const Reading& at, const ListTroubles& query);
Outcome<MyDevices> list_my_devices(const Reading& at, const ListMyDevices& query);

}  // namespace baize::outbox
