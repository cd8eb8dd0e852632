#include "projections/memo.h"
#include "projections/players/directory.h"
#include "projections/players/players.h"

namespace baize::players {

const Player* find_player(const RowSource& rows, PlayerId id) {
  return rows.find<Player>(id) ? &get_player(rows, id) : nullptr;
}

const Player& get_player(const RowSource& rows, PlayerId id) {
  const auto& player = rows.get<Player>(id);
  return player.merged_into ? rows.get<Player>(*player.merged_into) : player;
}

std::vector<PlayerId> ids_of(const Player& player) {
  auto ids = player.duplicate_ids;
  ids.push_back(player.id);
  return ids;
}

bool is_excluded(const Reading& at, PlayerId id) {
  return get_player(at.rows, id).excluded_until > at.now;
}

Digest external_handle(const Secrets& secrets, std::string_view system, std::string_view id) {
  return secrets.digest("players.external_id." + std::string(system), id);
}

const Player* find_by_external_id(const Reading& at, std::string_view system, std::string_view id) {
  const auto* known = at.rows.find<KnownAs>(external_handle(at.secrets, system, id));
  return known ? &at.rows.get<Player>(known->player_id) : nullptr;
}

PlayerView view_of(const Player& player) {
  PlayerView view{.id = player.id,
                  .name = player.name,
                  .email = player.email,
                  .phone = player.phone,
                  .registered_at = player.registered_at,
                  .bar_reason = player.bar_reason,
                  .excluded_until = player.excluded_until};
  for (const auto& known : player.external_ids) {
    view.external_ids.push_back({known.system, known.external_id});
  }
  return view;
}

Outcome<PlayerView> show_player(const Reading& at, const ShowPlayer& query) {
  const auto* player = find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  return view_of(*player);
}

Outcome<PlayerView> show_myself(const Reading& at, const ShowMyself& query) {
  auto view = show_player(at, {query.player_id});
  if (view) view->bar_reason.reset();
  return view;
}

Outcome<PlayerPage> list_players(const Reading& at, const ListPlayers& query) {
  PlayerPage page;
  if (query.system || query.external_id) {
    if (!query.system) return invalid("system", Cause::missing);
    if (!query.external_id) return invalid("external_id", Cause::missing);
    const auto* player = find_by_external_id(at, *query.system, *query.external_id);
    if (player) page.players.push_back(view_of(*player));
    return page;
  }
  if (query.after && !at.rows.find<Player>(*query.after)) return not_found("after");

  auto& directory = at.memo.cache<Directory>();
  directory.catch_up(at);
  auto found = directory.search(query.q.value_or(""), query.after, query.limit + 1);
  if (cut_to_page(found, query.limit)) page.next = found.back();
  for (const PlayerId id : found) page.players.push_back(view_of(at.rows.get<Player>(id)));
  return page;
}

std::optional<std::string> label_player(const RowSource& rows, const Secrets& secrets, AnyId id) {
  const auto* player = find_player(rows, id_cast<PlayerId>(id));
  return player ? std::optional(secrets.name(player->name)) : std::nullopt;
}

}  // namespace baize::players
