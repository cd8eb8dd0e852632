#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/terminal.h"
#include "gateway/routes/table.h"
#include "schemas/gateway_api.h"
#include "schemas/home_api.h"

namespace baize::cli {
namespace {

using namespace home;

/// Nicknames are not unique, and nobody should pay the wrong Wren.
std::map<PlayerId, std::string> names_in(const GameView& game) {
  std::map<PlayerId, std::string> names{{PlayerId{}, "the table"}};
  for (const SeatView& seat : game.players) {
    const bool shared = std::ranges::count(game.players, seat.name, &SeatView::name) > 1;
    names[seat.id] = shared && seat.external_id
                         ? fmt::format("{} ({})", seat.name.bytes, seat.external_id->bytes)
                         : seat.name.bytes;
  }
  return names;
}

std::string_view heading_for(Method method) {
  switch (method) {
    case Method::fewest:
      return "the fewest transfers possible";
    case Method::heuristic:
      return "a heuristic; fewer transfers may be possible";
    case Method::banker:
      return "through the banker";
    case Method::announced:
      return "as announced";
  }
  return "";
}

void say_result(const Imported& imported, const Currency& currency) {
  const GameView& game = imported.session;
  const auto names = names_in(game);
  say(fmt::format("{}: the night of {}, {} players, {} {} bought in", game.name,
                  to_text(game.night), game.players.size(), currency.code,
                  to_text(game.chips_taken, currency)));
  say();

  auto players = game.players;
  std::ranges::stable_sort(players, std::greater{}, &SeatView::payout);
  std::vector<std::vector<std::string>> rows;
  rows.reserve(players.size());
  for (const SeatView& seat : players) {
    const Money result = seat.payout.value_or(Money{});
    rows.push_back(
        {names.at(seat.id),
         seat.payout ? (result.is_positive() ? "+" : "") + to_text(result, currency) : "playing"});
  }
  say_table("  ", "lr", rows);
  say();

  if (imported.settlement.transfers.empty()) return say("Nobody owes anything.");
  say(fmt::format("Who pays whom ({}):", heading_for(imported.settlement.method)));
  rows.clear();
  for (const Transfer& transfer : imported.settlement.transfers) {
    rows.push_back({names.at(transfer.from), "pays", names.at(transfer.to),
                    to_text(transfer.amount, currency)});
  }
  say_table("  ", "lllr", rows);
}

/// True when there was anything to warn of.
bool remark_on(const std::string& file, const Imported& imported, const Currency& currency,
               bool dry_run) {
  if (imported.effect == ImportEffect::unchanged) {
    remark(file + ": already imported; nothing changed.");
  } else if (dry_run) {
    remark(file + ": dry run; nothing was recorded.");
  } else if (imported.effect == ImportEffect::updated) {
    remark(file + ": brought an earlier import of this game up to date.");
  }
  const Money difference = imported.session.chip_difference.value_or(Money{});
  if (!difference.is_zero()) {
    remark(fmt::format("{}: warning: the ledger does not sum to zero. The chip difference is {}.",
                       file, to_text(difference, currency)));
  }
  if (!imported.lines_in_other_games.empty()) {
    remark(
        fmt::format("{}: warning: another imported game has the sittings on these lines too: {}.",
                    file, fmt::join(imported.lines_in_other_games, ", ")));
  }
  return !difference.is_zero() || !imported.lines_in_other_games.empty();
}

}  // namespace

Exit import_pokernow(const Common& common, const ImportOptions& options) {
  gateway::PokerNowOptions request{.replace = options.replace, .name = options.name};
  if (options.unit) request.unit = choice_of<gateway::FileUnit>("--unit", *options.unit);
  if (options.trust) request.trust = choice_of<gateway::Trust>("--trust", *options.trust);
  // Files are read first, with the rights of whoever named them.
  std::vector<Outcome<std::string>> uploads(options.files.size());
  std::ranges::transform(options.files, uploads.begin(), [](const std::string& name) {
    return read_input_file(name, gateway::upload_limit);
  });

  Books books(common.data);
  books.go_to(books.venue(options.venue).id);
  Exit status = Exit::fine;
  bool told_one = false;
  for (std::size_t index = 0; index < uploads.size(); ++index) {
    const std::string& file = options.files[index];
    const auto imported = uploads[index].and_then([&](const std::string& contents) {
      return books.try_to<Imported>(request, {options.dry_run ? "dry_run=true" : "", contents});
    });
    if (!imported) {
      const Refused& refusal = imported.error();
      if (http_status(refusal.code) >= 500) Books::fail(refusal);
      complain(fmt::format("{}: {}{}", file, refusal.message,
                           refusal.code == Refusal::import_conflict
                               ? " Use --replace to post the difference."
                               : ""));
      status = Exit::refused;
      continue;
    }
    if (common.json) {
      say_json(fmt::format(R"({{"session":{},"settlement":{}}})", json_of(imported->session),
                           json_of(imported->settlement)));
    } else {
      if (std::exchange(told_one, true)) say();
      say_result(*imported, books.currency());
    }
    finish_output();
    const bool warned = remark_on(file, *imported, books.currency(), options.dry_run);
    if (warned && options.strict) status = std::max(status, Exit::fault);
  }
  return status;
}

}  // namespace baize::cli
