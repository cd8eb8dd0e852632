#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::chain {

VenueId own_seat(const RowSource& rows) {
  return rows.get<organisation::Organisation>().venue_ids.front();
}

std::optional<VenueId> home_of(const RowSource& rows, PlayerId player) {
  const auto* visitor = rows.find<Visitor>(player);
  return visitor ? std::optional(visitor->home_id) : std::nullopt;
}

std::string name_of_peer(const RowSource& rows, VenueId peer) {
  const auto* known = rows.find<Peer>(peer);
  return known ? known->name + " (" + known->code + ")" : to_text(peer);
}

Standing standing_of(const RowSource& rows) {
  const auto* membership = rows.find<Membership>();
  return membership ? membership->standing : Standing::in_step;
}

LinkView view_of_link(const Reading& at) {
  LinkView view{.peers = copies(at.rows.scan(under<Peer>(), no_limit))};
  for (const Standard* standard : at.rows.scan(under<Standard>(), no_limit))
    view.standard_ids.push_back(standard->id);
  const auto* membership = at.rows.find<Membership>();
  if (!membership) return view;

  view.organisation = membership->organisation;
  view.standing = membership->standing;
  for (const auto& [topic, id, code] : membership->postponed)
    view.postponed.push_back({topic, id, players::label_player(at.rows, at.secrets, id), code});
  return view;
}

std::optional<std::string> label_peer(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* peer = rows.find<Peer>(id_cast<VenueId>(id));
  return peer ? std::optional(name_of_peer(rows, peer->id)) : std::nullopt;
}

std::optional<std::string> label_head_office(const RowSource&, const Secrets&, AnyId id) {
  return id == head_office ? std::optional("Head office") : std::nullopt;
}

}  // namespace baize::chain
