#include "projections/feed/feeds.h"
#include "projections/players/players.h"

namespace baize::feed {
namespace {

std::optional<PlayerId> link_of(const RowSource& rows, const Outsider& outsider) {
  if (outsider.member_id) return outsider.member_id;
  for (const Alias& alias : outsider.aliases) {
    if (const auto* known = rows.find<players::KnownAs>(alias.handle)) return known->player_id;
  }
  return std::nullopt;
}

}  // namespace

Digest outsider_handle(const Secrets& secrets, FeedId feed, std::string_view name) {
  return secrets.digest("feed.player", to_text(feed).append(name));
}

const players::Player* member_of(const RowSource& rows, OutsiderId id) {
  if (id.is_nobody() || rows.find<Erased>(id_cast(id))) return nullptr;
  const auto link = link_of(rows, rows.get<Outsider>(id));
  const auto* member = link ? &players::get_player(rows, *link) : nullptr;
  return member && !member->erased ? member : nullptr;
}

std::set<OutsiderId> outsiders_of(const RowSource& rows, PlayerId player) {
  std::set<OutsiderId> outsiders;
  for (const LinkOf* link : rows.scan(under<LinkOf>(player), no_limit))
    outsiders.insert(link->player_id);
  for (const auto& external : rows.get<players::Player>(player).external_ids) {
    for (const AliasOf* alias : rows.scan(under<AliasOf>(external.handle), no_limit))
      outsiders.insert(alias->player_id);
  }
  const auto* member = &players::get_player(rows, player);
  std::erase_if(outsiders, [&](OutsiderId id) { return member_of(rows, id) != member; });
  return outsiders;
}

OutsiderView view_of(const RowSource& rows, const Outsider& outsider) {
  OutsiderView view{.id = outsider.id,
                    .name = outsider.name,
                    .external_id = outsider.external_id,
                    .erased = rows.find<Erased>(id_cast(outsider.id)) != nullptr};
  if (const auto* member = member_of(rows, outsider.id)) {
    view.member_id = member->id;
    view.member = member->name;
  }
  return view;
}

Outcome<OutsiderPage> list_outsiders(const Reading& at, const ListOutsiders& query) {
  if (const auto feed = known_feed(at.rows, query.feed_id); !feed) return refusal_of(feed);
  OutsiderPage page;
  const auto add = [&](OutsiderId id) {
    page.players.push_back(view_of(at.rows, at.rows.get<Outsider>(id)));
  };
  if (query.name) {
    const auto* named =
        at.rows.find<OutsiderOf>(outsider_handle(at.secrets, query.feed_id, *query.name));
    if (named && !at.rows.find<Erased>(id_cast(named->player_id))) add(named->player_id);
    return page;
  }
  auto range = under<OutsiderIn>(query.feed_id);
  if (query.after) range = range.above(query.feed_id, *query.after);
  for (const OutsiderIn* listed : at.rows.scan(range, query.limit + 1)) add(listed->player_id);
  if (cut_to_page(page.players, query.limit)) page.next = page.players.back().id;
  return page;
}

std::optional<std::string> label_outsider(const RowSource& rows, const Secrets& secrets, AnyId id) {
  const auto* outsider = rows.find<Outsider>(id_cast<OutsiderId>(id));
  return outsider ? std::optional(secrets.name(outsider->name)) : std::nullopt;
}

}  // namespace baize::feed
