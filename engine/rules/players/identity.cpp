#include "engine/catalogue.h"
#include "engine/rules/players/rules.h"
#include "events/text.h"
#include "projections/players/players.h"

namespace baize::players {
namespace {

constexpr std::int64_t most_external_ids = 200;
constexpr std::int64_t most_duplicates = 200;

bool is_bad_email(const std::optional<std::string>& email) {
  return email && !email->empty() && !is_email(*email);
}

/// A detail that is not given stays as it was, and an empty one is removed.
std::optional<Sealed> detail(Context& at, PlayerId id, const std::optional<std::string>& given,
                             const std::optional<Sealed>& was = {}) {
  if (!given) return was;
  return given->empty() ? std::nullopt : std::optional(at.seal(id, *given));
}

template <class Command>
Outcome<PlayerView> with_tier(Context& at, PlayerId id, const Command& command) {
  if (command.tier_until && !command.tier_id) return invalid("tier_id", Cause::missing);
  const auto set =
      command.tier_id ? set_tier(at, id, *command.tier_id, command.tier_until) : Outcome<void>{};
  return set.and_then([&] { return show_player(at, {id}); });
}

}  // namespace

Outcome<PlayerView> register_player(Context& at, const RegisterPlayer& command) {
  if (is_bad_email(command.email)) return invalid("email", Cause::not_allowed);

  const auto id = at.new_id<PlayerId>();
  at.record(PlayerRegistered{
      id, at.seal(id, command.name), detail(at, id, command.email), detail(at, id, command.phone),
      phone_handle(at.secrets, command.phone.value_or("")), detail(at, id, command.nickname)});
  return with_tier(at, id, command);
}

Outcome<PlayerView> change_player(Context& at, const ChangePlayer& command) {
  const auto found = known_player(at, command.player_id);
  if (!found) return refusal_of(found);
  const Player* player = *found;
  if (is_bad_email(command.email)) return invalid("email", Cause::not_allowed);

  if (command.name || command.email || command.phone || command.nickname) {
    const auto phone = detail(at, player->id, command.phone, player->phone);
    at.record(
        PlayerChanged{player->id, *detail(at, player->id, command.name, player->name),
                      detail(at, player->id, command.email, player->email), phone,
                      phone ? phone_handle(at.secrets, at.secrets.name(*phone)) : std::nullopt,
                      detail(at, player->id, command.nickname, player->nickname)});
  }
  return with_tier(at, player->id, command);
}

Outcome<PlayerView> link_external_id(Context& at, const LinkExternalId& command) {
  const auto found = known_player(at, command.player_id);
  if (!found) return refusal_of(found);
  const Player* player = *found;
  if (const auto* holder = find_by_external_id(at, command.system, command.external_id)) {
    if (holder->id != player->id) return refuse(Refusal::external_id_taken);
    return view_of(at.rows, *player);
  }
  if (std::ssize(player->external_ids) >= most_external_ids) {
    return limit_reached("external_ids", most_external_ids);
  }

  at.record(ExternalIdLinked{player->id, command.system, at.seal(player->id, command.external_id),
                             external_handle(at.secrets, command.system, command.external_id)});
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> unlink_external_id(Context& at, const UnlinkExternalId& command) {
  const auto* player = find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");
  const auto* holder = find_by_external_id(at, command.system, command.external_id);
  if (!holder || holder->id != player->id) return not_found("external_id");

  at.record(ExternalIdUnlinked{player->id, command.system,
                               external_handle(at.secrets, command.system, command.external_id)});
  return show_player(at, {command.player_id});
}

Outcome<PlayerView> merge_players(Context& at, const MergePlayers& command) {
  const auto* player = find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");
  const auto* duplicate = find_player(at.rows, command.duplicate_id);
  if (!duplicate) return not_found("duplicate_id");
  if (player->erased || duplicate->erased) return refuse(Refusal::player_erased);
  if (player->id == duplicate->id) return refuse(Refusal::same_player);
  if (std::ssize(player->external_ids) + std::ssize(duplicate->external_ids) > most_external_ids) {
    return limit_reached("external_ids", most_external_ids);
  }
  if (std::ssize(player->duplicate_ids) + std::ssize(duplicate->duplicate_ids) >= most_duplicates) {
    return limit_reached("duplicate_id", most_duplicates);
  }

  at.record(PlayersMerged{player->id, duplicate->id, duplicate->name});
  for (const Area& area : at.catalogue().areas()) {
    if (!area.merge_players) continue;
    const auto merged = area.merge_players(at, player->id, duplicate->id);
    if (!merged) return refusal_of(merged);
  }
  at.carry_on();
  return show_player(at, {command.player_id});
}

}  // namespace baize::players
