#include "projections/hall/hall.h"
#include "projections/lights/lights.h"
#include "projections/lights/templates.h"

namespace baize::lights {
namespace {

bool wants_light(const RowSource& rows, const hall::Session& session) {
  const auto* broker = rows.find<Broker>(session.venue_id);
  const bool has_run_out = hall::is_countdown(session) && session.ran_out;
  if (has_run_out && !(broker && broker->settings.lit_past_zero)) return false;
  return !(hall::is_paused(session) && broker && broker->settings.dark_when_paused);
}

bool is_lit_by_hand(const RowSource& rows, Instant now, const Lamp& lamp) {
  if (!lamp.lit_until || *lamp.lit_until <= now) return false;
  const auto play_since =
      under<hall::Stay>(lamp.table_id).above(lamp.table_id, lamp.lit_at_position);
  return rows.scan(play_since, 1).empty();
}

}  // namespace

LampView view_of(const RowSource& rows, Instant now, const hall::HallTable& table) {
  LampView view{.table_id = table.id,
                .table_name = table.setup.name,
                .in_play = table.session_id.has_value()};
  const auto* lamp = rows.find<Lamp>(table.venue_id, table.id);
  if (!lamp) return view;

  view.wiring = lamp->wiring;
  view.topic = switch_of(lamp->wiring, table.setup.name).topic;
  if (table.session_id) {
    view.is_lit = wants_light(rows, rows.get<hall::Session>(*table.session_id));
  } else if (is_lit_by_hand(rows, now, *lamp)) {
    view.is_lit = true;
    view.lit_until = lamp->lit_until;
  }
  return view;
}

Outcome<Lights> show_lights(const Reading& at, const ShowLights&) {
  Lights lights{.presets = presets()};
  if (const auto* broker = at.rows.find<Broker>(at.venue_id)) lights.settings = broker->settings;
  for (const hall::HallTable* table : hall::tables_of(at))
    lights.lamps.push_back(view_of(at.rows, at.now, *table));
  return lights;
}

Outcome<LampView> show_lamp(const Reading& at, const ShowLamp& query) {
  return hall::find_table(at, query.table_id).map([&](const hall::HallTable* table) {
    return view_of(at.rows, at.now, *table);
  });
}

Outcome<LampView> find_idle_lamp(const Reading& at, HallTableId table) {
  auto lamp = show_lamp(at, {table});
  if (!lamp) return lamp;
  if (!lamp->wiring) return refuse(Refusal::no_lamp);
  if (lamp->in_play) return refuse(Refusal::table_not_available);
  return lamp;
}

}  // namespace baize::lights
