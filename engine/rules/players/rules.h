#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/players.h"
#include "schemas/players_api.h"

namespace baize::players {

// identity.cpp
Outcome<PlayerView> register_player(Context& at, const RegisterPlayer& command);
Outcome<PlayerView> change_player(Context& at, const ChangePlayer& command);
Outcome<PlayerView> link_external_id(Context& at, const LinkExternalId& command);
Outcome<PlayerView> unlink_external_id(Context& at, const UnlinkExternalId& command);
Outcome<PlayerView> merge_players(Context& at, const MergePlayers& command);

// membership.cpp
Outcome<PlayerView> issue_card(Context& at, const IssueCard& command);
Outcome<PlayerView> revoke_card(Context& at, const RevokeCard& command);
Outcome<PlayerView> issue_my_code(Context& at, const IssueMyCode& command);
/// Gives a tier unsold, which needs a manager. Nobody's id takes it away.
Outcome<void> set_tier(Context& at, PlayerId player, TierId tier, std::optional<Instant> until);

// restrictions.cpp
Outcome<PlayerView> bar_player(Context& at, const BarPlayer& command);
Outcome<PlayerView> lift_bar(Context& at, const LiftBar& command);
Outcome<PlayerView> exclude_player(Context& at, const ExcludePlayer& command);
Outcome<PlayerView> exclude_myself(Context& at, const ExcludeMyself& command);
std::vector<Reversal> reversals();

// erasure.cpp
Outcome<PlayerView> place_legal_hold(Context& at, const PlaceLegalHold& command);
Outcome<PlayerView> lift_legal_hold(Context& at, const LiftLegalHold& command);
Outcome<PlayerView> erase_player(Context& at, const ErasePlayer& command);
/// With no questions asked.
void record_erasure(Context& at, PlayerId player, std::string_view reason);
/// One who has not been erased, and of whom more may be recorded.
Outcome<const Player*> known_player(const Reading& at, PlayerId id,
                                    std::string_view field = "player_id");

/// Every rule that lets someone play, or sells them chips, asks this first.
Outcome<void> may_play(const Reading& at, PlayerId player);

}  // namespace baize::players
