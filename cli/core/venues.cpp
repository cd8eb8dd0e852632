#include <fmt/core.h>

#include "cli/core/office.h"
#include "cli/inputs.h"
#include "cli/terminal.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/core/intake.h"
#include "gateway/core/office/office.h"

namespace baize::cli {
namespace {

VenueId venue_coded(const office::Venues& all, const std::string& code) {
  const auto found = std::ranges::find(all.venues, code, &office::VenueView::code);
  if (found == all.venues.end())
    throw Failure(Exit::refused,
                  fmt::format("no venue {} of {} has called yet", code, all.organisation));
  return found->id;
}

std::string state_of(const office::VenueView& venue) {
  if (venue.is_retired) return "retired";
  return venue.is_online ? "online" : "offline";
}

}  // namespace

Exit enrol(const Common& common, const CoreOptions& core) {
  const VerifierKey key = verifier_key(core.key, "--key");
  const std::string& name = core.organisation.value();
  const auto length = count_characters(name);
  if (!length || *length > 100 || trimmed(name) != name || name.empty() ||
      has_control_characters(name))
    throw Failure(Exit::refused,
                  "--org must be a name of 1 to 100 characters, with no space around it");
  Office office(core);
  Office::accepted(core::enrol(office.database, name, key));

  const std::string own = office.signer.verifier().text();
  if (common.json) {
    say_json(fmt::format(R"({{"organisation":{},"key":{},"core_key":{}}})", json_string(name),
                         json_string(key.text()), json_string(own)));
    return Exit::fine;
  }
  say(fmt::format("Enrolled {} in {}.", key.name(), name));
  remark("Next, at the venue: baize serve --sync NATS_URL --core-key " + own);
  return Exit::fine;
}

Exit retire(const CoreOptions& core) {
  const VerifierKey key = verifier_key(core.key, "--key");
  Office office(core);
  Office::accepted(core::retire(office.database, key));
  say(fmt::format("Retired {}.", key.name()));
  return Exit::fine;
}

Exit print_core_key(const CoreOptions& core) {
  say(Office(core).signer.verifier().text());
  return Exit::fine;
}

Exit show_core_status(const Common& common, const CoreOptions& core) {
  Office office(core);
  const auto venues = core::venues_of(office.database, office.organisation());
  const auto alarms = core::alarms_of(office.database, office.organisation());
  const Exit verdict = alarms.alarms.empty() ? Exit::fine : Exit::fault;
  if (common.json) {
    std::string json = to_json(venues);
    json.back() = ',';
    say_json(json + to_json(alarms).substr(1));
    return verdict;
  }

  std::vector<std::vector<std::string>> rows{
      {"Code", "Name", "State", "Position", "Behind", "Lag", "Last close"}};
  for (const auto& venue : venues.venues) {
    rows.push_back({venue.code, venue.name, state_of(venue), std::to_string(venue.position),
                    std::to_string(venue.events_behind), fmt::format("{} s", venue.lag_seconds),
                    venue.last_closed_day ? to_text(*venue.last_closed_day) : "none"});
  }
  say_table("", "lllrrrl", rows);
  for (const std::string& key : venues.awaited) say(key + " is enrolled, and not yet accepted.");
  for (const auto& alarm : alarms.alarms)
    say(fmt::format("alarm: {} at position {}: {}", alarm.venue, alarm.position, alarm.message));
  return verdict;
}

Exit rebuild_core(const CoreOptions& core) {
  Office office(core);
  std::vector<core::OrganisationId> organisations;
  if (core.organisation) organisations.push_back(office.organisation());
  if (!core.organisation) organisations = core::all_organisations(office.database);
  Exit verdict = Exit::fine;
  for (const core::OrganisationId organisation : organisations) {
    for (const core::Store& store : core::stores_of(office.database, organisation)) {
      try {
        const Position events = core::rebuild_store(office.database, store);
        say(fmt::format("{}: {} events.", store.key.name(), events));
      } catch (const Damage& damage) {
        say(fmt::format("fault: {}. Its tables are left as they were.", damage.what()));
        verdict = Exit::fault;
      }
    }
  }
  return verdict;
}

Exit clone_venue(const CoreOptions& core) {
  Office office(core);
  const auto all = core::venues_of(office.database, office.organisation());
  pg::Transaction transaction(office.database);
  Office::accepted(core::file_clone(office.database, office.organisation(),
                                    {venue_coded(all, core.to), venue_coded(all, core.from)}));
  transaction.commit();
  say(fmt::format("{} becomes a copy of {} when it next calls.", core.to, core.from));
  return Exit::fine;
}

Exit grant_reading(const CoreOptions& core) {
  Office office(core);
  Office::accepted(core::grant_reading(office.database, office.organisation(), core.reader));
  say(fmt::format("{} can read {}'s rows in the schema baize.", core.reader, *core.organisation));
  return Exit::fine;
}

}  // namespace baize::cli
