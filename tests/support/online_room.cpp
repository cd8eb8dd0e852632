#include "tests/support/online_room.h"

#include <fmt/core.h>

#include <algorithm>

namespace baize::testing {
namespace {

constexpr std::int64_t usual_cap = 300;

}  // namespace

std::string OnlineRoom::Sent::line() const {
  return fmt::format(R"({{"event":"{}","id":"{}","data":{}}})", event, id, data) + '\n';
}

OnlineRoom::OnlineRoom(std::uint64_t seed, Layout layout, std::function<void(Sent)> send)
    : random_(seed), layout_(layout), send_(std::move(send)) {
  for (std::int64_t index = 0; index < layout.tables; ++index) {
    const Table& table =
        tables_.emplace_back(Table{.id = 7000 + index,
                                   .money_type = index % 8 == 5 ? 2 : 0,
                                   .is_pool = index % 8 == 6 && layout.hands_name_sittings,
                                   .is_tournament = index % 8 == 7});
    this->send("OnTableCreated",
               fmt::format(R"({{"tableId":{0},"objectId":{0},"templateTableId":0}})", table.id));
  }
}

void OnlineRoom::play_hand(Fault fault) {
  Table& table = tables_.at(fault == Fault::none ? between(0, layout_.tables - 1) : 0);
  come_and_go(table);
  const auto by = [&](Fault kind) { return fault == kind ? planted : 0; };
  table.seats[0].stack += by(Fault::jump);

  Plays plays;
  const auto most = std::ranges::min(table.seats, {}, &Seat::stack).stack;
  const auto winner = between(0, 5);
  Play& won = plays.at(winner);
  Play& lost = plays.at((winner + between(1, 5)) % 6);
  for (Play& play : plays) play.bet = between(0, 2) * 50;
  won.bet = lost.bet = std::min(most, between(10, 30) * 100);
  std::int64_t pot = 0;
  for (const Play& play : plays) pot += play.bet;

  const auto fair = table.is_tournament ? 0 : std::min(pot / 20, usual_cap);
  const auto rake = fault == Fault::over_rate ? (pot / 20) + planted : fair;
  lost.rake = rake / 2;
  won.rake = rake - lost.rake + by(Fault::shares);
  for (Play& play : plays) play.result = -play.bet;
  won.result += pot - rake + by(Fault::chips_made);

  ++hand_;
  const auto cap =
      fault == Fault::over_cap ? rake - planted : usual_cap + (100 * by(Fault::over_rate));
  send_hand(table, plays, rake, cap);
  if (fault == Fault::second_version) send_hand(table, plays, rake + planted, cap);
  for (std::size_t at = 0; at < plays.size(); ++at) table.seats.at(at).stack += plays.at(at).result;
  if (!table.is_tournament) {
    ++totals[table.money_type].hands;
    totals[table.money_type].rake += rake;
  }
  table.seats[0].stack += by(Fault::leaving);
  if (fault == Fault::leaving) leave(table, table.seats[0]);
}

void OnlineRoom::close() {
  for (Table& table : tables_) {
    for (Seat& seat : table.seats) {
      if (seat.player != 0) leave(table, seat);
    }
  }
}

std::int64_t OnlineRoom::between(std::int64_t least, std::int64_t most) {
  return least +
         static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(most - least + 1));
}

void OnlineRoom::send(std::string event, std::string data) {
  send_({std::move(event), std::move(data), std::to_string(++message_)});
}

void OnlineRoom::come_and_go(Table& table) {
  const auto is_restless = [&] { return random_() % layout_.restlessness == 0; };
  for (Seat& seat : table.seats) {
    if (seat.player != 0 && is_restless()) buy_in(table, seat, true);
    if (seat.player != 0 && (seat.stack < 1000 || is_restless())) leave(table, seat);
    while (seat.player == 0) {
      const auto player = between(1, layout_.players);
      if (std::ranges::count(table.seats, player, &Seat::player) > 0) continue;
      seat = {player, ++sitting_};
      buy_in(table, seat, false);
      if (is_restless()) buy_in(table, seat, true);
      if (is_restless()) leave(table, seat);
    }
  }
}

void OnlineRoom::buy_in(const Table& table, Seat& seat, bool is_top_up) {
  const auto amount = between(1, 4) * (is_top_up ? 1000 : 5000);
  seat.stack += amount;
  if (table.is_tournament) return;
  totals[table.money_type].bought_in += amount;
  send(table.is_pool && !is_top_up ? "OnPlayerEntrySeatedDown" : "OnPlayerSeatedDown",
       fmt::format(
           R"({{"params":{{"objectId":{0},"playerId":{0},"tableId":{1},"playerOnTableId":{2},)"
           R"("externalId":"x{0}","externalSystemCode":"default","entryCnt":1,"skinId":0,)"
           R"("isTopUp":{3},"maxPlayers":6,"seatAmount":{4}}}}})",
           seat.player, table.id, seat.sitting, is_top_up, amount));
}

void OnlineRoom::leave(const Table& table, Seat& seat) {
  if (!table.is_tournament) totals[table.money_type].cashed_out += seat.stack;
  // A closed table is the one cause that cash and tournament tables share.
  send("OnPlayerLeaveTable",
       fmt::format(R"({{"params":{{"objectId":{0},"playerId":{0},"tableId":{1},"amount":{2},)"
                   R"("externalId":"x{0}","externalSystemCode":"default","standUpCause":7,)"
                   R"("sessionTime":1250.5,"playerEntryIdx":0}}}})",
                   seat.player, table.id, seat.stack));
  seat = {};
}

std::string OnlineRoom::participation(const Seat& seat, const Play& play) {
  const bool shows = play.bet > 100;
  return fmt::format(
      R"({{"playerId":{0},"skinId":0,"externalId":"x{0}","externalSystemCode":"default","bet":{1},)"
      R"("pot":{1},"rake":{2},"isOut":{3},"outRound":{4},"isWin":{5},"isAway":false,"isSB":false,)"
      R"("isBB":false,"isStraddle":false,"pocketCards":"{6};{7}","highCombination":"{8}",)"
      R"("highCombinationCode":"{9}","lowCombinationCode":"","stackAtHandBegin":{10},)"
      R"("stackAtHandEnd":{11},"betOnPreflop":{1},"betOnFlop":0,"betOnTurn":0,"betOnRiver":0,)"
      R"("insuranceFee":0,"insuranceClaim":0,"playerOnTableId":{12},"playerInTournamentId":0,)"
      R"("scorePoints":0,"wonPoints":0,"totalPoints":0,"rank":0,"externalSessionId":"s{13}"}})",
      seat.player, play.bet, play.rake, !shows, shows ? 5 : 1, play.result > 0, between(0, 25),
      between(26, 51), shows ? "3;28;1;2;15" : "", shows ? "2.3;28;1;2;15.72.H" : "", seat.stack,
      seat.stack + play.result, layout_.hands_name_sittings ? seat.sitting : 0, seat.sitting);
}

void OnlineRoom::send_hand(const Table& table, const Plays& plays, std::int64_t rake,
                           std::int64_t cap) {
  std::string parts;
  for (std::size_t at = 0; at < plays.size(); ++at)
    parts += (at == 0 ? "" : ",") + participation(table.seats.at(at), plays.at(at));
  // Ten hands a second, from noon.
  const auto second = (12 * 3600) + (hand_ / 10);
  const auto time = fmt::format("2026-03-{:02} {:02}:{:02}:{:02}", 1 + (second / 86400 % 28),
                                second / 3600 % 24, second / 60 % 60, second % 60);
  send("OnGameDone",
       fmt::format(
           R"({{"gameId":{0},"tableId":{1},"tournamentId":{2},"totalRake":{3},"gameStart":"{4}",)"
           R"("gameEnd":"{4}","tableCards":"1;2;15;40;44","tableCardsLowerRow":"","rakePart":0.05,)"
           R"("rakeCap":{5},"numPlayersOnFlop":2,"numPlayersOnTurn":2,"numPlayersOnRiver":2,)"
           R"("numPlayersOnShowDown":2,"gameType":72,"unclaimedPot":0,"moneyType":{6},)"
           R"("smallBlind":50,"bigBlind":100,"ante":0,"participations":[{7}]}})",
           hand_, table.is_pool ? (table.id * 10) + between(0, 3) : table.id,
           table.is_tournament ? 55 : 0, rake, time, cap, table.money_type, parts));
}

}  // namespace baize::testing
