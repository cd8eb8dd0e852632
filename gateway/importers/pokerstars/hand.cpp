#include "gateway/importers/pokerstars/hand.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "events/currencies.h"
#include "events/flat.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/importers/pokerstars/amounts.h"
#include "gateway/importers/pokerstars/pot.h"
#include "gateway/importers/table/decoding.h"
#include "projections/feed/flows.h"
#include "schemas/platform.h"

namespace baize::gateway::pokerstars {
namespace {

constexpr std::size_t most_seats = 32;
constexpr std::size_t longest_line = 2000;

/// Ends the reading of one hand. No cause quotes the file, which names people.
struct Fault {
  std::string_view cause;
};

bool has(std::string_view text, std::string_view part) { return text.find(part) != npos; }

/// Moves on to just after `part`, when it is there.
bool skip_past(Scanner& text, std::string_view part) {
  const auto at = text.rest.find(part);
  if (at != npos) text.rest.remove_prefix(at + part.size());
  return at != npos;
}

/// "[7s 7c] [Jh] (a pair)" gives "7s 7c Jh".
std::string cards_in(std::string_view text) {
  const auto open = text.find('[');
  const auto close = text.rfind(']');
  if (open == npos || close == npos || close < open) return "";
  std::string cards(text.substr(open, close - open));
  std::erase_if(cards, [](char letter) { return letter == '[' || letter == ']'; });
  return cards;
}

/// Takes "Seat 3: ", and gives the number.
std::optional<std::string_view> take_seat(Scanner& text) {
  const auto number = text.take("Seat ") ? text.take_digits() : "";
  return !number.empty() && text.take(": ") ? std::optional(number) : std::nullopt;
}

/// In an edited history the list of seats may not name a player as the actions do. The summary
/// then tells, by the seat's number.
std::string_view name_in_play(std::string_view listed, std::string_view seat,
                              std::span<const Line> summary) {
  constexpr std::array after_a_name{" (button", " (small blind)", " (big blind)", " folded",
                                    " showed ", " mucked",        " collected ",  " won "};
  for (const Line& line : summary) {
    Scanner text{line.text};
    if (take_seat(text) != seat || text.rest.starts_with(listed)) continue;
    std::size_t end = npos;
    for (const char* word : after_a_name) end = std::min(end, text.rest.find(word, 1));
    if (end != npos) return text.rest.substr(0, end);
  }
  return listed;
}

class Reader {
 public:
  Reader(const Header& header, std::span<const Line> lines)
      : header_(header), summary_(std::ranges::find(lines, summary, &Line::text), lines.end()) {}

  void read(std::string_view line) {
    if (line.size() > longest_line) return;
    if (line.starts_with("*** ") && line.find("***", 3) != npos) {
      part_ = line == summary ? Part::summary : std::max(part_, Part::play);
      return pot_.end_round();
    }
    if (part_ == Part::summary) return read_summary(line);
    if (part_ == Part::seats && (read_table(line) || read_seat(line))) return;
    is_cancelled_ |= line.starts_with("Hand cancel");
    if (!read_dealing(line) && !read_action(line)) check_is_no_bet(line);
  }

  std::optional<feed::HandReport> finish() {
    if (is_cancelled_) return std::nullopt;
    if (!header_.time) throw Fault{"Its first line has no date and time."};
    if (!stated_pot_ || (!rake_ && !has_results_))
      throw Fault{"It is cut short before its pot and rake."};
    if (seats_.empty()) throw Fault{"It has no seats."};
    pot_.finish(*stated_pot_);

    feed::HandReport report{.hand = {.number = header_.number,
                                     .tournament = header_.tournament,
                                     .began = header_.time,
                                     .stakes = header_.stakes_in(currency_),
                                     .rake = rake_.value_or(Money{}),
                                     .stated_pot = stated_pot_},
                            .table_name = std::string(table_),
                            .currency = currency_.code};
    report.hand.stakes.ante = ante_;
    kept_.other = fmt::format(R"({{"game":{}}})", json_string(header_.game));
    encode(kept_, report.particulars);
    // Old histories give winnings in the summary alone.
    const bool by_summary = std::ranges::all_of(seats_, &Money::is_zero, &Seat::collected);
    for (const Seat& seat : seats_) {
      if (seat.has_acted || !seat.sits_out) add_part(report, seat, by_summary);
    }
    return report;
  }

 private:
  enum class Part : std::uint8_t { seats, play, summary };

  Money amount(Scanner& text) const {
    text.take("(");
    const auto found = take_amount(text, currency_);
    if (!found) throw Fault{"An amount cannot be read."};
    return *found;
  }

  bool read_table(std::string_view line) {
    const auto open = line.find('\'');
    if (!line.starts_with("Table ") || open == npos || !seats_.empty()) return false;
    table_ = line.substr(open + 1, line.rfind('\'') - open - 1);
    is_play_money_ = has(line, "(Play Money)");
    return true;
  }

  /// "Seat 3: name ($12.50 in chips) is sitting out", where the name may hold anything.
  bool read_seat(std::string_view line) {
    Scanner text{line};
    const auto number = take_seat(text);
    if (!number) return false;
    const auto open = text.rest.rfind(" (", text.rest.rfind(" in chips"));
    if (open == npos || open == 0) throw Fault{"A seat has no name and stack."};
    const std::string_view name = name_in_play(text.rest.substr(0, open), *number, summary_);
    if (seats_.size() == most_seats) throw Fault{"It has more than 32 seats."};
    if (seat_named(name)) throw Fault{"One name has two seats."};
    text.rest.remove_prefix(open + 2);
    if (seats_.empty()) learn_currency(text);
    const Money stack = amount(text);
    seats_.push_back(
        {*number, name, stack, has(text.rest, "sitting out") || has(text.rest, "out of hand")});
    return true;
  }

  void learn_currency(Scanner stack) {
    auto code = header_.currency_code ? header_.currency_code : code_of(take_symbol(stack));
    if (is_play_money_) code = feed::play_money;
    if (header_.tournament != 0) code = feed::tournament_chips;
    if (!code) throw Fault{"Its currency is not known."};
    currency_ = written_as(*code);
  }

  Seat* seat_named(std::string_view name) {
    const auto found = std::ranges::find(seats_, name, &Seat::name);
    return found == seats_.end() ? nullptr : &*found;
  }

  bool read_dealing(std::string_view line) {
    Scanner text{line};
    if (text.take("Uncalled bet ")) {
      const Money returned = amount(text);
      Seat* seat = skip_past(text, " returned to ") ? seat_named(text.rest) : nullptr;
      if (!seat) throw Fault{"A bet goes back to someone who has no seat."};
      pot_.give_back(*seat, returned);
      return true;
    }
    if (!text.take("Dealt to ")) return false;
    for (Seat& seat : seats_) {
      if (Scanner own = text; own.take(seat.name) && own.rest.starts_with(" ["))
        seat.cards = cards_in(own.rest);
    }
    return true;
  }

  /// One name may begin with another, so each is tried until what follows it makes sense.
  bool read_action(std::string_view line) {
    return std::ranges::any_of(seats_, [&](Seat& seat) {
      Scanner text{line};
      if (!text.take(seat.name)) return false;
      if (text.take(" said, ")) return true;
      text.take(":");
      if (!text.take(" ")) return false;
      if (text.rest == "sits out" || text.rest == "is sitting out") return seat.sits_out = true;
      if (!read_post(seat, text) && !read_bet(seat, text) && !read_ending(seat, text)) return false;
      part_ = Part::play;
      return seat.has_acted = true;
    });
  }

  bool read_post(Seat& seat, Scanner text) {
    const bool is_post = text.take("posts ") || text.take("brings in ") || text.take("brings-in ");
    if (!is_post) return false;
    const bool is_both = text.take("small & big blinds ") || text.take("small and big blinds ");
    const auto what =
        text.take_while([](char byte) { return byte == ' ' || (byte >= 'a' && byte <= 'z'); });
    const Money posted = amount(text);
    if (is_both) {
      pot_.post_both_blinds(seat, posted, header_.stakes_in(currency_).big_blind);
    } else if (has(what, "ante") || has(what, "dead")) {
      Pot::post_dead(seat, posted);
      if (has(what, "ante")) ante_ = std::max(ante_, posted);
    } else if (has(what, "small blind")) {
      pot_.post_small_blind(seat, posted);
    } else {
      pot_.post_big_blind(seat, posted);
    }
    return true;
  }

  bool read_bet(Seat& seat, Scanner text) {
    if (text.take("calls ") || text.take("bets ")) {
      Pot::add(seat, amount(text));
    } else if (text.take("raises ") || text.take("completes ")) {
      text.take("it ");
      const auto by = text.rest.starts_with("to ") ? Money{} : amount(text);
      text.skip_spaces();
      Pot::raise_to(seat, text.take("to ") ? amount(text) : seat.in_this_round + by);
    } else if (text.take("discards") || text.take("stands pat")) {
      // Single-draw games have no heading between their two rounds.
      pot_.end_round();
    } else if (!text.take("folds") && !text.take("checks")) {
      return false;
    }
    pot_.note_action();
    return true;
  }

  bool read_ending(Seat& seat, Scanner text) const {
    if (text.take("collected ")) {
      seat.collected += amount(text);
    } else if (text.take("cashed out the hand for ")) {
      seat.cashed_out = seat.cashed_out.value_or(Money{}) + amount(text);
    } else if (text.take("shows ")) {
      if (auto shown = cards_in(text.rest); shown.size() > seat.cards.size())
        seat.cards = std::move(shown);
    } else {
      return false;
    }
    return true;
  }

  /// Lines about people joining, leaving and talking are passed over, but not one about money.
  static void check_is_no_bet(std::string_view line) {
    constexpr std::array verbs{": posts ", ": bets ", ": calls ", ": raises ", " collected "};
    if (has(line, " said, \"")) return;
    if (std::ranges::any_of(verbs, [&](const char* verb) { return has(line, verb); }))
      throw Fault{"Someone who has no seat puts money in or takes it out."};
  }

  void read_summary(std::string_view line) {
    Scanner text{line};
    if (text.take("Total pot ")) {
      stated_pot_ = amount(text);
      if (skip_past(text, "Rake ")) rake_ = amount(text);
    } else if (text.take("Board ") || text.take("FIRST Board ")) {
      kept_.table_cards = cards_in(text.rest);
    } else if (text.take("SECOND Board ")) {
      kept_.table_cards_lower_row = cards_in(text.rest);
    } else if (const auto number = take_seat(text)) {
      const auto seat = std::ranges::find(seats_, *number, &Seat::number);
      if (seat != seats_.end() && text.take(seat->name)) read_result(*seat, text);
    }
  }

  void read_result(Seat& seat, Scanner text) {
    has_results_ = true;
    if (seat.cards.empty()) seat.cards = cards_in(text.rest);
    for (const auto* verb : {" won ", " collected "}) {
      for (Scanner rest = text; skip_past(rest, verb);) {
        rest.take("(");
        seat.won += take_amount(rest, currency_).value_or(Money{});
      }
    }
  }

  /// Cashing out is insurance: the house pays a sum, and keeps whatever the hand then wins.
  static void add_part(feed::HandReport& report, const Seat& seat, bool by_summary) {
    const Money collected = by_summary && !seat.cashed_out ? seat.won : seat.collected;
    const Money claim = seat.cashed_out.value_or(Money{});
    report.hand.parts.push_back(
        {.contributed = seat.put_in,
         .stack_before = seat.stack,
         .stack_after = seat.stack - seat.put_in + collected + claim,
         .insurance_fee = seat.cashed_out ? std::max(seat.won - collected, Money{}) : Money{},
         .insurance_claim = claim});
    const std::string name = table::composed(seat.name);
    feed::Person& person = report.people.emplace_back(feed::Person{name, name});
    if (!seat.cards.empty())
      encode(platform::Participation{.pocket_cards = seat.cards}, person.particulars);
  }

  const Header& header_;
  std::span<const Line> summary_;
  Part part_ = Part::seats;
  std::string_view table_;
  bool is_play_money_ = false;
  Currency currency_;
  std::vector<Seat> seats_;
  Pot pot_{seats_};
  Money ante_;
  bool is_cancelled_ = false;
  std::optional<Money> stated_pot_;
  std::optional<Money> rake_;
  bool has_results_ = false;
  platform::GameDone kept_;
};

}  // namespace

tl::expected<std::optional<feed::HandReport>, feed::Unreadable> read_hand(
    const Header& header, std::span<const Line> lines) {
  const std::int64_t first = lines.front().number;
  std::int64_t at = first;
  const auto unreadable = [&](std::string_view cause) {
    return tl::unexpected(feed::Unreadable{std::string(cause), at, header.number});
  };
  try {
    if (lines.front().text.size() > longest_line) throw Fault{"Its first line is too long."};
    Reader reader(header, lines);
    for (const Line& line : lines.subspan(1)) {
      at = line.number;
      reader.read(line.text);
    }
    at = first;
    auto report = reader.finish();
    if (report) report->line = first;
    return report;
  } catch (const Fault& fault) {
    return unreadable(fault.cause);
  } catch (const std::overflow_error&) {
    return unreadable("Its amounts are too large.");
  }
}

}  // namespace baize::gateway::pokerstars
