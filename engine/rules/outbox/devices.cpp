#include "engine/rules/outbox/rules.h"
#include "projections/outbox/outbox.h"

namespace baize::outbox {
namespace {

constexpr std::size_t most_devices = 5;

Digest handle_of(const Reading& at, std::string_view endpoint) {
  return at.secrets.digest("push.endpoint", endpoint);
}

void forget(Context& at, const OwnedDevice& owned) {
  at.record(DeviceForgotten{owned.owner, owned.device.id, owned.device.handle});
}

bool is_subscribed(const Reading& at, const Subscribe& command, Digest handle) {
  for (const auto& [owner, device] : devices_of(at.rows, command.player_id)) {
    if (device.handle != handle) continue;
    return at.secrets.open(device.p256dh) == command.p256dh &&
           at.secrets.open(device.auth) == command.auth;
  }
  return false;
}

}  // namespace

Outcome<MyDevices> subscribe(Context& at, const Subscribe& command) {
  const PlayerId me = command.player_id;
  const Digest handle = handle_of(at, command.endpoint);
  if (is_subscribed(at, command, handle)) return list_my_devices(at, {me});

  // A phone that has changed hands gets no more of its last owner's calls.
  if (const auto* last = at.rows.find<DeviceOwner>(handle)) {
    at.record(DeviceForgotten{last->player_id, last->device_id, handle});
  }
  if (const auto mine = devices_of(at.rows, me); mine.size() >= most_devices) {
    forget(at, mine.front());
  }
  at.record(DeviceSubscribed{me, Device{.id = at.new_id<DeviceId>(),
                                        .handle = handle,
                                        .endpoint = at.seal(me, command.endpoint),
                                        .p256dh = at.seal(me, command.p256dh),
                                        .auth = at.seal(me, command.auth)}});
  return list_my_devices(at, {me});
}

Outcome<MyDevices> unsubscribe(Context& at, const Unsubscribe& command) {
  const Digest handle = handle_of(at, command.endpoint);
  for (const auto& owned : devices_of(at.rows, command.player_id)) {
    if (owned.device.handle == handle) forget(at, owned);
  }
  return list_my_devices(at, {command.player_id});
}

Outcome<Nothing> forget_devices(Context& at, const ForgetDevices& command) {
  for (const auto& owned : devices_of(at.rows, command.player_id)) forget(at, owned);
  return Nothing{};
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  return forget_devices(at, {player}).map([](const Nothing&) {});
}

}  // namespace baize::outbox
