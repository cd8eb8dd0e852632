#include "projections/lights/lights.h"

#include "engine/rules/lights/rules.h"
#include "gateway/links/lamplighter.h"
#include "gateway/links/lamplighter_circuit.h"
#include "gateway/links/mqtt_password.h"
#include "gateway/routes/areas.h"
#include "gateway/site.h"

namespace baize::gateway {
namespace {

using namespace lights;

/// Null in a tool, and at a venue with no broker.
Circuit* circuit_for(const Call& call) {
  const Lamplighter* lamplighter = call.site.lamplighter;
  return lamplighter ? lamplighter->circuit_of(call.venue_id) : nullptr;
}

/// Reads the rows, and answers with `act` once what was read is durable.
template <class Found, class Act>
void read_then(const CallPtr& call, std::function<Outcome<Found>(const Reading&)> read, Act act) {
  call->site.engine.read(
      call->venue_id,
      [read = std::move(read)](const Reading& at) { return read(at).map(Value::of<Found>); },
      [call, act = std::move(act)](const Answer& answer) {
        if (!answer.replies) return call->answer(answer);
        call->answer_with([&] { return act(answer.replies->front().as<Found>()); });
      });
}

Outcome<Broker> find_broker(const Reading& at) {
  const auto* broker = at.rows.find<Broker>(at.venue_id);
  if (!broker) return not_found("broker");
  return *broker;
}

Outcome<Connection> connection_of(const Call& call, const Broker& broker) {
  const auto& directory = call.site.engine.directory();
  const Circuit* circuit = circuit_for(call);
  Connection connection{
      .has_password =
          !mqtt::password_for(directory, call.venue_id, broker.settings.address).empty()};
  if (!broker.settings.is_active || !call.site.lamplighter) return connection;

  // The circuit hears of new settings a moment after they are saved.
  const bool has_heard = circuit && circuit->state() != State::off;
  connection.state = has_heard ? circuit->state() : State::connecting;
  if (has_heard) connection.relays = circuit->relays();
  return connection;
}

void show_connection(const CallPtr& call, const ShowConnection&) {
  read_then<Broker>(
      call, [](const Reading& at) { return find_broker(at).value_or(Broker{}); },
      [call](const Broker& broker) { return connection_of(*call, broker); });
}

/// No command, since a password stays out of the log.
void set_broker_password(const CallPtr& call, const SetBrokerPassword& request) {
  read_then<Broker>(call, find_broker, [call, request](const Broker& broker) {
    mqtt::keep_password(call->site.engine.directory(), call->venue_id, broker.settings.address,
                        request.password);
    if (Circuit* circuit = circuit_for(*call)) circuit->redial();
    return connection_of(*call, broker);
  });
}

/// No command, since a pulse that cannot be given now must never be given later.
void test_lamp(const CallPtr& call, const TestLamp& request) {
  read_then<LampView>(
      call, [request](const Reading& at) { return find_idle_lamp(at, request.table_id); },
      [call](const LampView& lamp) -> Outcome<LampView> {
        Circuit* circuit = circuit_for(*call);
        if (!circuit || circuit->state() != State::connected)
          return refuse(Refusal::broker_unreachable);
        circuit->pulse(lamp.table_id);
        return lamp;
      });
}

}  // namespace

void add_lights_routes(Routes& table) {
  table.query("/api/v1/lights", readers, show_lights);
  table.command("PUT", "/api/v1/lights/broker", managers, save_broker);
  table.service<Connection>("PUT", "/api/v1/lights/broker/password", managers, set_broker_password)
      .noted_as(trail::Activity::access);
  table.service<Connection>("GET", "/api/v1/lights/connection", readers, show_connection);

  table.query("/api/v1/lights/tables/{table_id}", readers, show_lamp);
  table.command("PUT", "/api/v1/lights/tables/{table_id}", managers, wire_lamp);
  table.command("DELETE", "/api/v1/lights/tables/{table_id}", managers, remove_lamp);
  table.command("POST", "/api/v1/lights/tables/{table_id}/on", operators, light_lamp);
  table.command("POST", "/api/v1/lights/tables/{table_id}/off", operators, put_out_lamp);
  table.service<LampView>("POST", "/api/v1/lights/tables/{table_id}/test", managers, test_lamp);
}

}  // namespace baize::gateway
