#include <fmt/core.h>

#include "gateway/importers/pokerstars/histories.h"
#include "projections/feed/hands.h"
#include "tests/support/histories.h"
#include "tests/support/printing.h"

namespace baize::testing {
namespace {

/// Each hand's currency, rake and results, then each fault.
std::string read(const std::string& file) {
  const auto found = accepted(gateway::read_histories({}, file, {}));
  std::string text;
  for (const feed::HandReport& report : found.hands) {
    const feed::Hand& hand = report.hand;
    text += fmt::format("{} {}", report.currency, hand.rake.minor());
    Money sum;
    for (std::size_t at = 0; at < hand.parts.size(); ++at) {
      const Money result = feed::result_of(hand.parts[at]).value();
      text += fmt::format(", {} {}", report.people[at].name, result.minor());
      sum += result;
    }
    CHECK(sum == feed::on_tables(feed::flows_of(hand)));
    CHECK(feed::pot_of(hand) == hand.stated_pot.value());
    text += ";";
  }
  for (const auto& fault : found.unreadable)
    text += fmt::format("{}: {}", fault.line.value(), fault.cause);
  return text;
}

/// Of players A, B and C.
std::string history(const std::string& game, const std::string& play,
                    const std::string& symbol = "$") {
  return with(
      "PokerStars Hand #7:  " + game + " - 2026/03/04 20:10:00 ET\nTable 'T' 6-max\n" +
          "Seat 1: A ($100 in chips)\nSeat 2: B ($100 in chips)\nSeat 3: C ($100 in chips)\n" +
          with(play, "; ", "\n"),
      "$", symbol);
}

const std::string holdem = "USD 15, Zoë (1) -150, bo 185, bo :D -50;";

}  // namespace

TEST_CASE("a history gives each player's result, from its actions") {
  CHECK(read(holdem_history) == holdem);
  const auto hand = accepted(gateway::read_histories({}, holdem_history, {})).hands.at(0);
  CHECK(hand.hand.number == 501);
  CHECK(hand.table_name == "Lyra II");
  CHECK(hand.hand.began.value().time == instant("2026-03-05T01:10:00Z"));
  CHECK(hand.hand.stakes == feed::Stakes{cents(25), cents(50)});
}

TEST_CASE("a history reads the same however it was saved") {
  const std::string in_1252 = with(holdem_history, "ë", "\xeb");
  std::string wide = "\xff\xfe";
  for (const char letter : in_1252) wide += {letter, '\0'};
  for (const std::string& file :
       {"\xef\xbb\xbf" + holdem_history, with(holdem_history, "\n", "\r\n"),
        with(holdem_history, "\n", "\r"), with(holdem_history, "\n", "\n\n  "), in_1252, wide,
        with(holdem_history, "ë", "e\u0308"),
        "Transcript of your last hands\n\n*********** # 1 **************\n" + holdem_history +
            std::string(99, '\0'),
        with(holdem_history,
             "PokerStars Hand #501: ", "PokerStars Home Game Hand #501: {Club (1) #9}"),
        with(holdem_history, "PokerStars Hand", "PokerStars Zoom Hand"),
        with(holdem_history, "$0.", "$0,"), with(holdem_history, " ", "\u00a0"),
        with(holdem_history, "Seat 2: bo ($", "Seat 2: b:o ($")}) {
    INFO(file);
    CHECK(read(file) == holdem);
  }
  CHECK(read(holdem_history.substr(0, holdem_history.size() - 1) + "\xef\xbb\xbf" + in_1252) ==
        holdem + holdem);
}

TEST_CASE("the money follows the actions in any variant") {
  CHECK(
      read(history(
          "8-Game (Razz Limit, $4/$8 USD)",
          "A: posts the ante $1; B: posts the ante $1; C: posts the ante $1; *** 3rd STREET ***; "
          "A: brings in for $2; B: completes it to $4; C: folds; A: raises $4 to $8; B: calls $4; "
          "*** 4th STREET ***; A: bets $4; B: raises $4 to $8; A: calls $4; A collected $34 from "
          "pot; "
          "*** SUMMARY ***; Total pot $35 | Rake $1")) == "USD 100, A 1700, B -1700, C -100;");
  CHECK(read(history("5 Card Draw No Limit ($1/$2)",
                     "A: posts small blind $1; B: posts big blind $2; *** DEALING HANDS ***; C: "
                     "folds; A: calls $1; "
                     "B: checks; A: discards 2 cards; B: stands pat; A: bets $3; B: raises $3 to "
                     "$6; A: calls $3; "
                     "B collected $16 from pot; *** SUMMARY ***; Total pot $16 | Rake $0",
                     "€")) == "EUR 0, A -800, B 800, C 0;");
  CHECK(read(history("6+ Hold'em No Limit (Button Blind $2 - Ante $2  INR)",
                     "A: posts the ante $2; B: posts the ante $2; C: posts the ante $2; A: posts "
                     "button blind $2; "
                     "*** HOLE CARDS ***; B: calls $2; C: folds; A: raises $4 to $6; B: folds; "
                     "Uncalled bet ($4) returned to A; A collected $10 from pot; *** SUMMARY ***; "
                     "Total pot $10 | Rake $0",
                     "Rs. ")) == "INR 0, A 600, B -400, C -200;");
}

TEST_CASE("a missed small blind is dead money") {
  const auto play = [](const std::string& post) {
    return read(history("Hold'em No Limit (1/2)",
                        "A: posts small blind 1; B: posts big blind 2; " + post +
                            "; *** HOLE CARDS ***; "
                            "C: raises 4 to 6; A: folds; B: calls 4; C collected 14 from pot; *** "
                            "SUMMARY ***; Total pot 14 | Rake 0",
                        ""));
  };
  CHECK(play("C: posts small & big blinds 3") == "PLAY 0, A -100, B -600, C 700;");
  CHECK(play("C: posts small blind 1") == "PLAY 0, A -100, B -600, C 700;");
}

TEST_CASE("side pots, second boards and cash-outs add up") {
  const std::string all_in =
      "A: posts small blind $1; B: posts big blind $2; *** HOLE CARDS ***; C: folds; "
      "A: raises $98 to $100 and is all-in; B: calls $98 and is all-in; ";
  CHECK(
      read(history("Omaha Hi/Lo Pot Limit ($1/$2 - $100 Cap -  USD)",
                   all_in + "*** FIRST SHOW DOWN ***; A collected $49 from side pot-1; B collected "
                            "$50 from main pot; "
                            "*** SECOND SHOW DOWN ***; B collected $99 from pot; *** SUMMARY ***; "
                            "Total pot $200 Main pot $149. Side pot-1 $49. | Rake $2")) ==
      "USD 200, A -5100, B 4900, C 0;");
  CHECK(read(history("Hold'em No Limit ($1/$2 USD)",
                     all_in + "A cashed out the hand for $150 | Cash Out Fee $1.50; B cashed out "
                              "the hand for $45 | Cash Out Fee $0.45; "
                              "*** SUMMARY ***; Total pot $200 | Rake $2; "
                              "Seat 1: A showed [Ah Ac] and won ($198) with Aces (pot not awarded "
                              "as player cashed out)")) == "USD 200, A 5000, B -5500, C 0;");
}

TEST_CASE("an old history does not say that a bet went back, nor who collected") {
  const std::string old = with(
      history("Hold'em Limit ($1/$2)",
              "A: posts small blind $0.50; B: posts big blind $1; *** HOLE CARDS ***; "
              "C: raises $1 to $2; A: folds; B: folds; *** SUMMARY ***; Total pot $2.50 | Rake $0; "
              "Seat 3: C collected ($2.50)"),
      "2026/03/04 20:10:00 ET", "2005/07/01 - 9:10:00 (ET)");
  CHECK(read(with(old, "Hand #", "Game #")) == "USD 0, A -50, B -100, C 150;");
  CHECK(gateway::read_histories({}, old, {})->hands.at(0).hand.began.value().time ==
        instant("2005-07-01T13:10:00Z"));
}

TEST_CASE("a tournament's chips are not money") {
  CHECK(
      read(history(
          "Tournament #88, $10+$1 USD Hold'em No Limit - Level I (10/20)",
          "A: posts small blind 10; B: posts big blind 20; *** HOLE CARDS ***; C: folds; A: folds; "
          "Uncalled bet (10) returned to B; B collected 20 from pot; *** SUMMARY ***; Total pot 20 "
          "| Rake 0",
          "")) == "CHIPS 0, A -10, B 10, C 0;");
}

TEST_CASE("a hand that cannot be read is listed by line and cause, and the next is read") {
  const auto fault_of = [](const std::string& hand) {
    return with(read(hand + holdem_history), holdem, "");
  };
  CHECK(fault_of(holdem_history.substr(0, holdem_history.find("*** FLOP"))) ==
        "1: It is cut short before its pot and rake.");
  CHECK(fault_of(with(holdem_history, "bets $2", "bets $2.001")) ==
        "16: An amount cannot be read.");
  CHECK(fault_of(with(holdem_history, "bo: bets", "cy: bets")) ==
        "16: Someone who has no seat puts money in or takes it out.");
  CHECK(fault_of(with(with(holdem_history, "$", "₮"), " USD", "")) ==
        "3: Its currency is not known.");
  CHECK(fault_of(with(holdem_history, "/03/", "/13/")) ==
        "1: Its first line has no date and time.");
  CHECK(fault_of(with(holdem_history, "PokerStars Hand #501", "")) ==
        "20: A hand ends here, and its first line is missing.");
  CHECK(fault_of(history("Hold'em No Limit ($1/$2)",
                         "A: posts small blind $1; Hand cancelled; *** SUMMARY ***; "))
            .empty());
  CHECK(verdict(gateway::read_histories({}, "name,amount\n", {})) == "invalid_file");
}

}  // namespace baize::testing
