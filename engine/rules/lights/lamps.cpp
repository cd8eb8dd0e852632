#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/lights/rules.h"
#include "events/text.h"
#include "projections/hall/hall.h"
#include "projections/lights/lights.h"
#include "projections/lights/templates.h"

namespace baize::lights {
namespace {

constexpr std::int64_t mqtt_port = 1883;
constexpr std::int64_t mqtt_tls_port = 8883;

/// A name or an address, and not a URL or a host with its port.
bool is_bare_host(std::string_view host) {
  const auto holds_only = [host = lower_case(host)](std::string_view characters) {
    return host.find_first_not_of(characters) == std::string::npos;
  };
  if (std::ranges::count(host, ':') > 1) return holds_only("0123456789abcdef:.");
  return holds_only("0123456789abcdefghijklmnopqrstuvwxyz.-_");
}

bool is_wired_elsewhere(const Reading& at, const hall::HallTable& table, const Wiring& wiring) {
  const Switch wanted = switch_of(wiring, table.setup.name);
  return std::ranges::any_of(
      at.rows.scan(under<Lamp>(at.venue_id), no_limit), [&](const Lamp* lamp) {
        const auto& other = at.rows.get<hall::HallTable>(lamp->table_id);
        return other.id != table.id && switch_of(lamp->wiring, other.setup.name) == wanted;
      });
}

}  // namespace

Outcome<Settings> save_broker(Context& at, const SaveBroker& command) {
  const auto* was = at.rows.find<Broker>(at.venue_id);
  const Address first{.port = command.tls.value_or(false) ? mqtt_tls_port : mqtt_port};
  Settings settings = was ? was->settings : Settings{.address = first, .is_active = true};
  Address& address = settings.address;
  change(address.host, command.host);
  change(address.port, command.port);
  change(address.tls, command.tls);
  change(address.certificate, command.certificate);
  change(address.user, command.user);
  change(settings.is_active, command.is_active);
  change(settings.dark_when_paused, command.dark_when_paused);
  change(settings.lit_past_zero, command.lit_past_zero);

  if (address.host.empty()) return invalid("host", Cause::missing);
  if (!is_bare_host(address.host)) return invalid("host", Cause::bad_text);
  // A key that is pasted with its certificate could never be taken out of the log again.
  if (address.certificate.find("PRIVATE KEY") != std::string::npos)
    return invalid("certificate", Cause::not_allowed);
  if (!address.certificate.empty() &&
      address.certificate.find("-----BEGIN CERTIFICATE-----") == std::string::npos)
    return invalid("certificate", Cause::bad_text);

  at.record(BrokerSaved{settings});
  return settings;
}

Outcome<LampView> wire_lamp(Context& at, const WireLamp& command) {
  const auto table = hall::find_table(at, command.table_id);
  if (!table) return refusal_of(table);
  const Wiring wiring{command.relay, command.device, command.channel, command.templates};
  if (const auto sound = check_wiring(wiring); !sound) return refusal_of(sound);
  if (is_wired_elsewhere(at, **table, wiring))
    return refuse(Refusal::name_in_use, {.field = "channel"});

  at.record(LampWired{command.table_id, wiring});
  return show_lamp(at, {command.table_id});
}

Outcome<LampView> remove_lamp(Context& at, const RemoveLamp& command) {
  const auto lamp = show_lamp(at, {command.table_id});
  if (!lamp) return refusal_of(lamp);
  if (!lamp->wiring) return refuse(Refusal::no_lamp);

  at.record(LampRemoved{command.table_id});
  return show_lamp(at, {command.table_id});
}

Outcome<LampView> light_lamp(Context& at, const LightLamp& command) {
  if (const auto lamp = find_idle_lamp(at, command.table_id); !lamp) return refusal_of(lamp);

  at.record(LampLit{command.table_id, at.now + minutes(command.minutes)});
  return show_lamp(at, {command.table_id});
}

Outcome<LampView> put_out_lamp(Context& at, const PutOutLamp& command) {
  const auto lamp = find_idle_lamp(at, command.table_id);
  if (!lamp) return refusal_of(lamp);

  if (lamp->is_lit) at.record(LampPutOut{command.table_id});
  return show_lamp(at, {command.table_id});
}

}  // namespace baize::lights
