#include "gateway/sync/answering.h"

#include "engine/rules/lobby/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/roaming/rules.h"
#include "projections/lobby/lobby.h"
#include "projections/wallet/wallets.h"
#include "schemas/office_api.h"
#include "schemas/organisation.h"

namespace baize::gateway {
namespace {

Outcome<Value> decide(const Doorway& books, Command command, Submission submission = {}) {
  submission.commands.push_back(std::move(command));
  Answer answer = books.submit(std::move(submission));
  if (!answer.replies) return refusal_of(answer.replies);
  return std::move(answer.replies->front());
}

Outcome<office::VenueLobby> lobby_for(const Reading& at, PlayerId player) {
  if (!at.rows.find<organisation::Venue>(at.venue_id)) return not_found("venue_id");
  const auto known = players::known_player(at, player);
  if (!known) return refusal_of(known);
  office::VenueLobby view{lobby::show_lobby(at, {}).value()};
  const auto night = lobby::show_my_night(at, {(*known)->id}).value();
  for (const auto& entry : night.entries) {
    auto& place =
        view.places.emplace_back(office::MyPlace{entry.waitlist_id, entry.position, entry.status});
    if (entry.response_deadline) place.minutes_left = in_minutes(*entry.response_deadline - at.now);
    place.on_my_way = entry.hold && entry.hold->on_my_way;
  }
  return view;
}

Command command_in(const sync::Relay& relay) {
  const PlayerId player = relay.player_id;
  const WaitlistId list = relay.waitlist_id;
  if (relay.action == sync::LobbyAction::join)
    return command_for<lobby::join_myself>(lobby::JoinMyself{player, list});
  if (relay.action == sync::LobbyAction::leave)
    return command_for<lobby::leave_list>(lobby::LeaveList{player, list});
  return command_for<lobby::answer_my_call>(
      lobby::AnswerMyCall{player, list, waitlist::Answer::on_my_way});
}

}  // namespace

Outcome<Value> answer_peer(const Doorway& books, VenueId peer, sync::Request request) {
  Outcome<Value> reply = refuse(Refusal::invalid_request);
  if (request.notes) {
    request.notes->peer_id = peer;
    reply = decide(books, command_for<roaming::take_notes>(std::move(*request.notes)));
  }
  if (request.hold) {
    request.hold->peer_id = peer;
    return decide(books, command_for<roaming::place_hold>(*request.hold),
                  {.dry_run = request.hold->hold_id.is_nobody()});
  }
  if (!request.wallet) return reply;
  return books
      .read<wallet::WalletView>([player = request.wallet->player_id](const Reading& at) {
        return wallet::show_wallet(at, {player});
      })
      .map(Value::of<wallet::WalletView>);
}

Outcome<Value> answer_relay(const Doorway& books, const sync::Relay& relay) {
  const PlayerId player = relay.player_id;
  const auto look = [&] {
    return books
        .read<office::VenueLobby>([player](const Reading& at) { return lobby_for(at, player); },
                                  relay.venue_id)
        .map(Value::of<office::VenueLobby>);
  };
  auto before = look();
  if (!before || relay.action == sync::LobbyAction::look) return before;

  return decide(books, command_in(relay), {id_cast<ActorId>(player), relay.venue_id})
      .and_then([&](const Value&) { return look(); });
}

}  // namespace baize::gateway
