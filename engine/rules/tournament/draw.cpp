#include "engine/rules/tournament/draw.h"

#include <algorithm>

namespace baize::tournament {

Draw::Draw(const Reading& at, TournamentId tournament, const std::string& occasion,
           std::optional<std::int64_t> except)
    : at_(at),
      tournament_(tournament),
      seed_(to_text(tournament) + " " + occasion + " "),
      vacancies_(at.rows.get<Totals>(tournament).vacancies) {
  std::erase_if(vacancies_, [&](const Vacancy& table) { return table.table_number == except; });
}

Seat Draw::seat() {
  ensure(!vacancies_.empty(), "a seat was drawn with none free");
  const std::int64_t fewest = std::ranges::min(vacancies_, {}, &Vacancy::players).players;
  std::vector<Vacancy*> shortest;
  for (Vacancy& table : vacancies_) {
    if (table.players == fewest) shortest.push_back(&table);
  }
  Vacancy& chosen = *shortest[below(shortest.size())];
  ++chosen.players;

  const auto& table = at_.rows.get<Table>(tournament_, chosen.table_number);
  std::vector<std::int64_t> free;
  for (std::int64_t seat = 1; seat <= std::ssize(table.seats); ++seat) {
    if (table.seats[seat - 1].is_nobody() && !given_.contains({table.number, seat})) {
      free.push_back(seat);
    }
  }
  const Seat seat{table.number, free[below(free.size())]};
  given_.emplace(seat.table_number, seat.seat);
  return seat;
}

std::size_t Draw::below(std::size_t count) {
  ensure(count > 0, "a draw needs something to draw from");
  return at_.secrets.digest("tournament.draw", seed_ + std::to_string(drawn_++)).low % count;
}

}  // namespace baize::tournament
