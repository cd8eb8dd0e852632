#include "gateway/links/lamplighter.h"

#include <fmt/core.h>

#include "gateway/links/lamplighter_circuit.h"
#include "gateway/site.h"
#include "projections/lights/lights.h"
#include "schemas/organisation.h"

namespace baize::gateway {
namespace {

constexpr Duration between_looks_at_lamps{100'000};

/// The same after a restart, so that the broker drops the connection that was left behind. Not
/// every broker takes more than 23 letters and digits.
std::string mqtt_client_id(const Engine& engine, VenueId venue) {
  const auto origin = engine.rows().get<organisation::Organisation>().origin;
  const auto name = fmt::format("{} {}", origin, to_text(venue));
  return fmt::format("baize{:016x}", engine.secrets().digest("lights.client", name).high);
}

}  // namespace

Lamplighter::Lamplighter(Site& site) : site_(site) {
  site_.lamplighter = this;
  keep_looking();
}

Lamplighter::~Lamplighter() {
  site_.lamplighter = nullptr;
  for (const auto& [venue, circuit] : circuits_) circuit->stop();
}

bool Lamplighter::is_out_of_reach(VenueId venue) const {
  const Circuit* circuit = circuit_of(venue);
  return circuit && circuit->state() > lights::State::connected;
}

Circuit* Lamplighter::circuit_of(VenueId venue) const {
  const auto found = circuits_.find(venue);
  return found == circuits_.end() ? nullptr : found->second.get();
}

void Lamplighter::keep_looking() {
  Engine& engine = site_.engine;
  if (engine.failure()) return;
  if (planned_at_ != engine.position()) {
    planned_at_ = engine.position();
    for (const auto* broker : engine.rows().scan(under<lights::Broker>(), no_limit))
      hand_over_plan(*broker);
  }
  engine.loop().post_after(between_looks_at_lamps, [this] { keep_looking(); });
}

void Lamplighter::hand_over_plan(const lights::Broker& broker) {
  Engine& engine = site_.engine;
  const RowSource& rows = engine.rows();
  const VenueId venue = broker.venue_id;
  Circuit::Plan plan;
  if (broker.settings.is_active) plan.address = broker.settings.address;
  for (const auto* lamp : rows.scan(under<lights::Lamp>(venue), no_limit)) {
    const auto view =
        lights::view_of(rows, engine.now(), rows.get<hall::HallTable>(lamp->table_id));
    plan.lamps.push_back({view.table_id, switch_of(lamp->wiring, view.table_name),
                          greeting_of(lamp->wiring, view.table_name), view.in_play, view.is_lit});
    if (view.lit_until) planned_at_.reset();
  }

  auto& circuit = circuits_[venue];
  if (!circuit)
    circuit = std::make_shared<Circuit>(engine.directory(), venue, mqtt_client_id(engine, venue));
  engine.when_durable(
      [held = std::weak_ptr(circuit), plan = std::move(plan)](bool is_durable) mutable {
        if (const auto alive = held.lock(); alive && is_durable) alive->follow(std::move(plan));
      });
}

}  // namespace baize::gateway
