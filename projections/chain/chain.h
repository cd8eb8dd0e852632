#pragma once

#include "projections/reading.h"
#include "schemas/chain_api.h"

namespace baize::chain {

/// Head office's ids have the origin 0, which no log has. This one stands for head office itself.
inline constexpr AnyId head_office{std::uint64_t{1} << (origin_bits + serial_bits)};
inline bool is_head_office(ActorId actor) { return id_cast(actor) == head_office; }

/// The first venue of these books, which stands for them among the others.
VenueId own_seat(const RowSource& rows);
/// For a player who is not a duplicate: the other venue that keeps their wallet, if one does.
std::optional<VenueId> home_of(const RowSource& rows, PlayerId player);
/// A peer's name, or its id while it has none.
std::string name_of_peer(const RowSource& rows, VenueId peer);

Standing standing_of(const RowSource& rows);
/// Whether the books may lack events that changed their wallets.
inline bool stops_wallets(Standing standing) {
  return standing == Standing::restored || standing == Standing::diverged ||
         standing == Standing::superseded;
}

/// All but what only the running link knows.
LinkView view_of_link(const Reading& at);

std::optional<std::string> label_peer(const RowSource& rows, const Secrets&, AnyId id);
std::optional<std::string> label_head_office(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::chain
