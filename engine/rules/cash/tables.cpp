#include <algorithm>

#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/spread/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

constexpr std::int64_t most_tables = 300;

Outcome<void> assign_dealer(const Reading& at, Setup& setup, std::optional<PlayerId> given) {
  if (!given) return {};
  const auto* dealer = players::find_player(at.rows, *given);
  if (!dealer && !given->is_nobody()) return not_found("dealer_id");
  setup.dealer_id = dealer ? std::optional(dealer->id) : std::nullopt;
  return {};
}

Outcome<void> assign_main_game(const Reading& at, Setup& setup, std::optional<CashTableId> given) {
  if (!given) return {};
  setup.must_move_for.reset();
  if (given->is_nobody()) return {};
  const auto main = find_table(at, *given, "must_move_for");
  if (!main) return refusal_of(main);
  if ((*main)->status != TableStatus::open || (*main)->setup.waitlist_id != setup.waitlist_id) {
    return refuse(Refusal::must_move_mismatch);
  }
  setup.must_move_for = given;
  return {};
}

Outcome<spread::Spread> spread_of(const Reading& at, const OpenTable& command) {
  const auto type = spread::active_game_type(at, command.game_type_id);
  if (!type) return refusal_of(type);
  const auto rake =
      spread::chosen_rake(at, command.rake_id, spread::settings_of(at).default_rake_id);
  if (!rake) return refusal_of(rake);
  const std::string stakes = spread::tidy_stakes(command.stakes.value_or(spread::stakes_of(
      command.small_blind, command.big_blind, organisation::currency_of(at.rows))));
  if (stakes == waitlist::any_stakes) return invalid("stakes", Cause::not_allowed);

  spread::Spread dealt{.game_type_id = command.game_type_id,
                       .stakes = stakes,
                       .small_blind = command.small_blind,
                       .big_blind = command.big_blind,
                       .straddle = command.straddle,
                       .min_buyin = command.min_buyin,
                       .max_buyin = command.max_buyin,
                       .max_players = command.max_players.value_or((*type)->max_players),
                       .rake_id = *rake};
  return check(at, dealt).map([&] { return dealt; });
}

Outcome<void> change_spread(const Reading& at, spread::Spread& dealt, const ChangeTable& command) {
  const auto rake = spread::chosen_rake(at, command.rake_id, dealt.rake_id);
  if (!rake) return refusal_of(rake);
  dealt.rake_id = *rake;
  dealt.straddle = command.straddle.value_or(dealt.straddle);
  dealt.min_buyin = command.min_buyin.value_or(dealt.min_buyin);
  dealt.max_players = command.max_players.value_or(dealt.max_players);
  if (command.max_buyin) {
    dealt.max_buyin = command.max_buyin->is_zero() ? std::nullopt : command.max_buyin;
  }
  return check(at, dealt);
}

Outcome<Setup> changed_setup(const Reading& at, const CashTable& table,
                             const ChangeTable& command) {
  Setup setup = table.setup;
  setup.table_number = command.table_number.value_or(setup.table_number);
  setup.notes = command.notes.value_or(setup.notes);
  if (table.tournament_id && setup.table_number != table.setup.table_number) {
    return refuse(Refusal::table_in_tournament);
  }
  if (table.status == TableStatus::closed) {
    const ChangeTable outward{command.table_id, command.table_number, command.notes};
    if (command != outward) return refuse(Refusal::table_not_open);
    return setup;
  }
  return change_spread(at, *setup.spread, command)
      .and_then([&] { return assign_dealer(at, setup, command.dealer_id); })
      .and_then([&] { return assign_main_game(at, setup, command.must_move_for); })
      .map([&] { return setup; });
}

Outcome<const CashTable*> running_table(const Reading& at, CashTableId id) {
  auto table = find_table(at, id);
  if (table && (*table)->status == TableStatus::closed) return refuse(Refusal::table_not_open);
  return table;
}

Outcome<const CashTable*> closed_table(const Reading& at, CashTableId id) {
  auto table = find_table(at, id);
  if (table && (*table)->status != TableStatus::closed) return refuse(Refusal::table_not_closed);
  if (table && (*table)->tournament_id) return refuse(Refusal::table_in_tournament);
  return table;
}

}  // namespace

Outcome<TableView> add_table(Context& at, const AddTable& command) {
  if (std::ssize(tables_of(at)) >= most_tables) return limit_reached("tables", most_tables);
  if (const auto own = check_setup(at, {}, {command.table_number}); !own) return refusal_of(own);

  const auto id = at.new_id<CashTableId>();
  at.record(TableAdded{id, command.table_number, command.notes.value_or("")});
  return finish(at, id);
}

Outcome<TableView> remove_table(Context& at, const RemoveTable& command) {
  if (const auto table = closed_table(at, command.table_id); !table) return refusal_of(table);

  at.record(TableRemoved{command.table_id});
  return finish(at, command.table_id);
}

Outcome<TableView> open_table(Context& at, const OpenTable& command) {
  const auto table = closed_table(at, command.table_id);
  if (!table) return refusal_of(table);
  const auto dealt = spread_of(at, command);
  if (!dealt) return refusal_of(dealt);
  const auto list = waitlist::ensure_open(at, dealt->game_type_id, dealt->stakes);
  if (!list) return refusal_of(list);

  Setup setup{(*table)->setup.table_number, *dealt, *list, {}, {}, (*table)->setup.notes};
  const auto assigned = assign_dealer(at, setup, command.dealer_id).and_then([&] {
    return assign_main_game(at, setup, command.must_move_for);
  });
  if (!assigned) return refusal_of(assigned);

  at.record(TableOpened{command.table_id, *list, setup});
  return finish(at, command.table_id);
}

Outcome<TableView> change_table(Context& at, const ChangeTable& command) {
  const auto table = find_table(at, command.table_id);
  if (!table) return refusal_of(table);
  const auto changed = changed_setup(at, **table, command).and_then([&](const Setup& setup) {
    return set_up(at, command.table_id, setup);
  });
  if (!changed) return refusal_of(changed);
  return finish(at, command.table_id);
}

Outcome<TableView> break_table(Context& at, const BreakTable& command) {
  const auto table = running_table(at, command.table_id);
  if (!table) return refusal_of(table);

  if ((*table)->status == TableStatus::open) begin_breaking(at, command.table_id, false);
  return finish(at, command.table_id);
}

Outcome<TableView> close_table(Context& at, const CloseTable& command) {
  const auto table = running_table(at, command.table_id);
  if (!table) return refusal_of(table);

  for (const Session* session : sessions_at(at.rows, **table)) leave(at, session->id);
  close(at, command.table_id);
  return finish(at, command.table_id);
}

}  // namespace baize::cash
