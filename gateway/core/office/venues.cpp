#include "events/flat.h"
#include "gateway/core/office/office.h"

namespace baize::core {
namespace {

office::VenueView view_of(const pg::Row& row, Duration longest) {
  const auto heard_at = row["heard_at"].maybe(&pg::Cell::instant);
  const Duration silence = heard_at ? row["now"].instant() - *heard_at : Duration{};
  const bool is_online = heard_at && silence <= longest;
  const Position position = row["position"].number();
  const std::int64_t behind = std::max<std::int64_t>(row["head"].number() - position, 0);
  const Duration waited = behind > 0 ? Duration{row["lag"].number()} + silence : Duration{};
  office::VenueView view{.id = row["venue_id"].id<VenueId>(),
                         .code = row["code"].text(),
                         .name = row["name"].text(),
                         .zone = row["zone"].text(),
                         .currency = row["currency"].text(),
                         .tables = row["tables"].number(),
                         .key = VerifierKey::parse(row["key"].view()).value().name(),
                         .is_online = is_online,
                         .is_retired = row["is_retired"].flag(),
                         .heard_at = heard_at,
                         .origin = row["origin"].maybe(&pg::Cell::number),
                         .position = position,
                         .events_behind = behind,
                         .lag_seconds = in_seconds(is_online ? waited : std::max(waited, silence)),
                         .checkpoint = row["checkpoint"].maybe(&pg::Cell::text),
                         .checked_at = row["checked_at"].maybe(&pg::Cell::instant),
                         .last_closed_day = row["last_closed_day"].maybe(&pg::Cell::day),
                         .alarms = row["alarms"].number(),
                         .set_apart = row["set_apart"].number(),
                         .frozen_wallets = row["frozen_wallets"].number()};
  if (!row["membership"].is_null())
    view.postponed = decode<chain::Membership>(row["membership"].view()).postponed;
  return view;
}

}  // namespace

office::Venues venues_of(pg::Connection& database, OrganisationId organisation) {
  office::Venues list{
      database.get("SELECT name FROM baize_core.organisations WHERE id = $1", organisation)["name"]
          .text()};
  const Duration longest = longest_silence(pause_between_calls(database));
  for (const pg::Row& row : database.run(R"(
         SELECT venue_id, code, name, zone, currency, tables, key, is_retired, heard_at, head, lag,
           frozen_wallets, membership, origin, position, checkpoint, checked_at, now(),
           (SELECT max(booking_day) FROM baize.closes WHERE store_id = stores.id) AS last_closed_day,
           (SELECT count(*) FROM baize_core.alarms
            WHERE store_id = stores.id AND dismissed_at IS NULL) AS alarms,
           (SELECT count(*) FROM baize_core.set_apart WHERE store_id = stores.id) AS set_apart
         FROM baize.venues JOIN baize_core.logs USING (store_id)
           LEFT JOIN baize_core.origins USING (store_id, origin)
           JOIN baize_core.stores ON stores.id = store_id
         WHERE venues.organisation_id = $1 ORDER BY code)",
                                         organisation))
    list.venues.push_back(view_of(row, longest));
  for (const pg::Row& row : database.run(R"(
         SELECT key FROM baize_core.stores
         WHERE organisation_id = $1 AND seat_id IS NULL AND NOT is_retired ORDER BY id)",
                                         organisation))
    list.awaited.push_back(VerifierKey::parse(row["key"].view()).value().name());
  return list;
}

office::Alarms alarms_of(pg::Connection& database, OrganisationId organisation) {
  office::Alarms list;
  for (const pg::Row& row : database.run(R"(
         SELECT alarms.*, coalesce(code, split_part(key, '+', 1)) AS venue
         FROM baize_core.alarms JOIN baize_core.stores ON stores.id = store_id
           LEFT JOIN baize.venues ON venues.organisation_id = $1 AND venue_id = seat_id
         WHERE stores.organisation_id = $1 AND dismissed_at IS NULL ORDER BY alarms.id DESC LIMIT 1000)",
                                         organisation)) {
    // One that a later release's worker raised is at least shown.
    const Choice* kind = office::AlarmKind_choices.find(row["kind"].view());
    list.alarms.push_back(
        {row["id"].number(),
         kind ? static_cast<office::AlarmKind>(kind->value) : office::AlarmKind::too_new,
         row["venue"].text(), row["origin"].number(), row["position"].number(),
         row["message"].text(), row["raised_at"].instant()});
  }
  return list;
}

Outcome<office::Venues> list_venues(Visit& at, const office::ListVenues&) {
  return venues_of(at.database, at.organisation());
}

Outcome<office::Alarms> list_alarms(Visit& at, const office::ListAlarms&) {
  return alarms_of(at.database, at.organisation());
}

Outcome<office::Alarms> dismiss_alarm(Visit& at, const office::DismissAlarm& request) {
  const auto found = at.database.find(R"(
    UPDATE baize_core.alarms
    SET dismissed_at = coalesce(dismissed_at, now()), dismissed_by = coalesce(dismissed_by, $3)
    WHERE id = $2 AND store_id IN (SELECT id FROM baize_core.stores WHERE organisation_id = $1)
    RETURNING id)",
                                      at.organisation(), request.alarm_id, at.holder.name);
  if (!found) return not_found("alarm_id");
  return list_alarms(at, {});
}

Outcome<Store> store_of(pg::Connection& database, OrganisationId organisation, VenueId venue,
                        std::string_view field) {
  const auto row = database.find(
      "SELECT store_id FROM baize.venues WHERE organisation_id = $1 AND venue_id = $2",
      organisation, venue);
  if (!row) return not_found(field);
  return get_store(database, (*row)["store_id"].integer());
}

}  // namespace baize::core
