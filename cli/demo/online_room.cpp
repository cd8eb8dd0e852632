#include <fmt/ranges.h>

#include <array>

#include "cli/demo/demo.h"
#include "engine/machine/time.h"
#include "schemas/feed_api.h"

namespace baize::cli {

void play_online_room(Demo& demo) {
  constexpr int hands = 30;
  const FeedId feed = demo.books.ask<feed::FeedView>(feed::AddFeed{"Online room"}).id;
  std::string lines;
  const auto report = [&](std::string_view event, const std::string& data) {
    lines += fmt::format(R"({{"event":"{}","data":{{"tableId":12,{}}}}})", event, data) + '\n';
  };
  const auto who = [](std::size_t seat) {
    return fmt::format(R"("playerId":470{0},"playerOnTableId":90{0})", seat);
  };

  std::array<Money, 4> stacks;
  stacks.fill(demo.money(500));
  for (std::size_t seat = 0; seat < stacks.size(); ++seat)
    report("OnPlayerSeatedDown",
           fmt::format(R"({},"seatAmount":{})", who(seat), stacks.at(seat).minor()));

  for (int hand = 1; hand <= hands; ++hand) {
    const Money bet = demo.money(5 * (1 + demo.roll(3)));
    const Money pot = scale(bet, std::ssize(stacks), 1, Rounding::down);
    const Money rake = scale(pot, 1, 20, Rounding::down);
    const auto winner = static_cast<std::size_t>(demo.roll(std::ssize(stacks)));
    std::vector<std::string> parts;
    for (Money& stack : stacks) {
      const Money before = stack;
      stack += parts.size() == winner ? pot - rake - bet : -bet;
      parts.push_back(fmt::format(R"({{{},"bet":{},"stackAtHandBegin":{},"stackAtHandEnd":{}}})",
                                  who(parts.size()), bet.minor(), before.minor(), stack.minor()));
    }
    report(
        "OnGameDone",
        fmt::format(R"("gameId":{},"gameEnd":"{}","totalRake":{},"rakePart":0.05,"smallBlind":{},)"
                    R"("bigBlind":{},"participations":[{}])",
                    hand, to_text(real_time() + minutes(hand - hands)), rake.minor(),
                    demo.money(1).minor(), demo.money(2).minor(), fmt::join(parts, ",")));
  }
  demo.books.ask<feed::Taken>(feed::ImportEvents{feed}, {.file = lines});
}

}  // namespace baize::cli
