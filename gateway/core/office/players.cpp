#include "events/text.h"
#include "gateway/core/directory.h"
#include "gateway/core/office/office.h"

namespace baize::core {
namespace {

/// Everything that a player, under any of the ids in $2, has done at the organisation's venues.
constexpr auto visits = R"(
  WITH visits AS (
    SELECT venue_id, id, kind, currency, CASE kind WHEN 'hall' THEN table_name ELSE game END AS what,
      started_at AS at, ended_at, CASE kind WHEN 'hall' THEN charged ELSE bought_in END AS spent,
      cashed_out AS won
    FROM baize.sessions WHERE organisation_id = $1 AND player_id = ANY ($2)
    UNION ALL
    SELECT venue_id, id, 'invoice', currency, coalesce(receipt_number, ''), created_at, NULL,
      payable - refunded, NULL
    FROM baize.invoices
    WHERE organisation_id = $1 AND player_id = ANY ($2) AND status NOT IN ('pending', 'cancelled')))";

office::PlayerView view_of(Visit& at, const sync::Entry& entry) {
  const sync::Person& person = *entry.person;
  const auto home =
      at.database.find("SELECT code FROM baize.venues WHERE organisation_id = $1 AND venue_id = $2",
                       at.organisation(), person.home_id);
  return {id_cast<PlayerId>(entry.id),
          person.erased ? std::string(erased_name) : person.name,
          person.email,
          person.phone,
          home ? (*home)["code"].text() : "",
          person.erased};
}

std::vector<office::VenueFigures> figures_of(Visit& at, const std::vector<std::string>& ids) {
  static const std::string sql = std::string(visits) + R"(
    SELECT code, visits.currency, count(*) FILTER (WHERE kind <> 'invoice') AS sessions,
      sum(spent) FILTER (WHERE kind IN ('cash', 'tournament'))::bigint AS bought_in,
      sum(won)::bigint AS won, sum(spent) FILTER (WHERE kind = 'invoice')::bigint AS invoiced, max(at)
    FROM visits JOIN baize.venues USING (venue_id) WHERE organisation_id = $1 GROUP BY 1, 2 ORDER BY 1)";
  std::vector<office::VenueFigures> figures;
  for (const pg::Row& row : at.database.run(sql.c_str(), at.organisation(), ids)) {
    figures.push_back({row["code"].text(), row["currency"].text(), row["sessions"].number(),
                       row["bought_in"].money(), row["won"].money(), row["invoiced"].money(),
                       row["max"].instant()});
  }
  return figures;
}

}  // namespace

Outcome<office::Players> find_players(Visit& at, const office::FindPlayers& request) {
  office::Players found;
  for (const sync::Entry& entry :
       Directory(at.database, at.organisation()).search(request.q.value_or(""), request.limit))
    found.players.push_back(view_of(at, entry));
  return found;
}

Outcome<office::History> show_history(Visit& at, const office::ShowHistory& request) {
  Directory directory(at.database, at.organisation());
  const auto player = directory.find_person(request.player_id);
  if (!player) return not_found("player_id");
  // A page ends at a time and an id.
  const std::string before = request.before.value_or("9999-12-31T00:00:00Z_");
  const auto cursor = split(before, '_');
  const auto time = cursor.size() == 2 ? parse_instant(cursor[0]) : std::nullopt;
  if (!time) return invalid("before", Cause::not_allowed);

  const auto ids = directory.ids_of(id_cast<PlayerId>(player->entry.id));
  office::History history{view_of(at, player->entry), figures_of(at, ids)};
  static const std::string sql = std::string(visits) + R"(
    SELECT visits.*, code FROM visits JOIN baize.venues USING (venue_id)
    WHERE organisation_id = $1 AND (at, id) < ($3, $4) ORDER BY at DESC, id DESC LIMIT $5)";
  for (const pg::Row& row :
       at.database.run(sql.c_str(), at.organisation(), ids, *time, cursor[1], request.limit + 1)) {
    history.visits.push_back({row["id"].text(), row["kind"].choice<office::Activity>(),
                              row["code"].text(), row["currency"].text(), row["what"].text(),
                              row["at"].instant(), row["ended_at"].maybe(&pg::Cell::instant),
                              row["spent"].money(), row["won"].maybe(&pg::Cell::money)});
  }
  if (cut_to_page(history.visits, request.limit))
    history.next = to_text(history.visits.back().at) + "_" + history.visits.back().id;
  return history;
}

Outcome<staff::Issued> issue_player_link(Visit& at, const staff::IssuePlayerLink& request) {
  return invite_player(at.database, at.organisation(), request.player_id, at.premises.own_url);
}

}  // namespace baize::core
