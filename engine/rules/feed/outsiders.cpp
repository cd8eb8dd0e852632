#include "engine/rules/feed/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/feed/feeds.h"
#include "projections/players/players.h"

namespace baize::feed {
namespace {

Outcome<const Outsider*> known_outsider(const Reading& at, FeedId feed, OutsiderId id) {
  const auto* outsider = at.rows.find<Outsider>(id);
  if (!outsider || outsider->feed_id != feed) return not_found("player_id");
  if (at.rows.find<Erased>(id_cast(id)))
    return refuse(Refusal::player_erased, {.field = "player_id"});
  return outsider;
}

}  // namespace

OutsiderId meet(Context& at, const Feed& feed, const Person& person) {
  if (person.name.empty()) return {};
  const Digest handle = outsider_handle(at.secrets, feed.id, person.name);
  const auto* known = at.rows.find<OutsiderOf>(handle);
  const auto id = known ? known->player_id : at.new_id<OutsiderId>();
  if (!known) at.record(OutsiderMet{feed.id, id, at.seal(id, person.name), handle});
  if ((known && known->is_identified) || !person.external_id) return id;

  OutsiderIdentified identified{feed.id, id, handle, at.seal(id, *person.external_id)};
  const auto add_alias = [&](const std::string& system) {
    identified.aliases.push_back(
        {players::external_handle(at.secrets, system, *person.external_id)});
  };
  add_alias(feed.settings.system);
  if (person.system && person.system != feed.settings.system) add_alias(*person.system);
  at.record(std::move(identified));
  return id;
}

Outcome<OutsiderView> link_outsider(Context& at, const LinkOutsider& command) {
  const auto outsider = known_outsider(at, command.feed_id, command.player_id);
  if (!outsider) return refusal_of(outsider);
  if (command.member_id) {
    const auto member = players::known_player(at, *command.member_id, "member_id");
    if (!member) return refusal_of(member);
  }
  if ((*outsider)->member_id != command.member_id)
    at.record(OutsiderLinked{command.feed_id, command.player_id, command.member_id});
  return view_of(at.rows, at.rows.get<Outsider>(command.player_id));
}

Outcome<OutsiderView> erase_outsider(Context& at, const EraseOutsider& command) {
  const auto outsider = known_outsider(at, command.feed_id, command.player_id);
  if (!outsider) return refusal_of(outsider);
  const auto* member = member_of(at.rows, command.player_id);
  if (member && member->legal_hold) return refuse(Refusal::legal_hold);
  at.record(KeyDestroyed{id_cast(command.player_id)});
  return view_of(at.rows, **outsider);
}

Outcome<void> part_with(Context& at, PlayerId player, bool) {
  for (const OutsiderId id : outsiders_of(at.rows, player)) at.record(KeyDestroyed{id_cast(id)});
  return {};
}

}  // namespace baize::feed
