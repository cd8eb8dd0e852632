#include "events/text.h"
#include "projections/memo.h"
#include "projections/players/directory.h"
#include "projections/players/players.h"
#include "schemas/offers.h"

namespace baize::players {
namespace {

constexpr std::size_t phone_digits = 7;

/// Those whose card or phone number this is.
std::vector<PlayerId> holders_of(const Reading& at, std::string_view number, std::int64_t limit) {
  if (const auto* card = at.rows.find<CardOf>(card_handle(at.secrets, number))) {
    return {get_player(at.rows, card->player_id).id};
  }
  std::vector<PlayerId> holders;
  if (const auto phone = phone_handle(at.secrets, number)) {
    for (const auto* listed : at.rows.scan(under<PhoneOf>(*phone), limit)) {
      const PlayerId id = get_player(at.rows, listed->player_id).id;
      if (std::ranges::count(holders, id) == 0) holders.push_back(id);
    }
  }
  return holders;
}

}  // namespace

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

Digest card_handle(const Secrets& secrets, std::string_view number) {
  std::string plain = lower_case(number);
  std::erase_if(plain, [](char letter) { return letter == ' ' || letter == ':' || letter == '-'; });
  return secrets.digest("players.card", plain);
}

std::optional<Digest> phone_handle(const Secrets& secrets, std::string_view phone) {
  std::string digits(phone);
  std::erase_if(digits, [](char letter) {
    return std::string_view("+-(). ").find(letter) != std::string_view::npos;
  });
  if (digits.size() < phone_digits || digits.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  return secrets.digest("players.phone", digits.substr(digits.size() - phone_digits));
}

PlayerView view_of(const RowSource& rows, const Player& player) {
  PlayerView view{.id = player.id,
                  .name = player.name,
                  .email = player.email,
                  .phone = player.phone,
                  .registered_at = player.registered_at,
                  .bar_reason = player.bar_reason,
                  .excluded_until = player.excluded_until,
                  .tier_id = player.tier_id,
                  .tier_until = player.tier_until,
                  .nickname = player.nickname,
                  .legal_hold = player.legal_hold,
                  .erased = player.erased};
  if (player.tier_id) view.tier = rows.get<offers::Tier>(*player.tier_id).name;
  for (const Card& card : player.cards) view.cards.push_back({card.id, card.number, card.is_qr});
  for (const auto& known : player.external_ids) {
    view.external_ids.push_back({known.system, known.external_id});
  }
  return view;
}

Outcome<PlayerView> show_player(const Reading& at, const ShowPlayer& query) {
  const auto* player = find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  return view_of(at.rows, *player);
}

Outcome<PlayerView> show_myself(const Reading& at, const ShowMyself& query) {
  auto view = show_player(at, {query.player_id});
  if (view) view->bar_reason = view->legal_hold = std::nullopt;
  return view;
}

Outcome<PlayerPage> list_players(const Reading& at, const ListPlayers& query) {
  PlayerPage page;
  if (query.system || query.external_id) {
    if (!query.system) return invalid("system", Cause::missing);
    if (!query.external_id) return invalid("external_id", Cause::missing);
    const auto* player = find_by_external_id(at, *query.system, *query.external_id);
    if (player) page.players.push_back(view_of(at.rows, *player));
    return page;
  }
  if (query.after && !at.rows.find<Player>(*query.after)) return not_found("after");

  auto found = query.q ? holders_of(at, *query.q, query.limit) : std::vector<PlayerId>{};
  if (found.empty()) {
    auto& directory = at.memo.cache<Directory>();
    directory.catch_up(at);
    found = directory.search(query.q.value_or(""), query.after, query.limit + 1);
  }
  if (cut_to_page(found, query.limit)) page.next = found.back();
  for (const PlayerId id : found) page.players.push_back(view_of(at.rows, at.rows.get<Player>(id)));
  return page;
}

std::optional<std::string> label_player(const RowSource& rows, const Secrets& secrets, AnyId id) {
  const auto* player = find_player(rows, id_cast<PlayerId>(id));
  return player ? std::optional(secrets.name(player->name)) : std::nullopt;
}

}  // namespace baize::players
