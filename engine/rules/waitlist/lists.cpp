#include "projections/waitlist/lists.h"

#include <algorithm>

#include "engine/rules/cash/steps.h"
#include "engine/rules/spread/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/organisation/organisation.h"
#include "projections/spread/spread.h"

namespace baize::waitlist {
namespace {

constexpr std::int64_t most_open_lists = 100;

WaitlistView finish_list(Context& at, WaitlistId list) {
  at.carry_on();
  return with_action(at, view_of(at, at.rows.get<Waitlist>(list)));
}

Outcome<std::string> stakes_in(const Reading& at, const OpenWaitlist& command) {
  if (command.stakes) return spread::tidy_stakes(*command.stakes);
  if (!command.big_blind) return invalid("stakes", Cause::missing);
  return spread::stakes_of(command.small_blind.value_or(Money{}), *command.big_blind,
                           organisation::currency_of(at.rows));
}

}  // namespace

Outcome<WaitlistView> open_waitlist(Context& at, const OpenWaitlist& command) {
  const auto type = spread::active_game_type(at, command.game_type_id);
  if (!type) return refusal_of(type);
  const auto stakes = stakes_in(at, command);
  if (!stakes) return refusal_of(stakes);

  std::optional<spread::Spread> dealt;
  if (command.min_buyin || command.max_buyin) {
    if (*stakes == any_stakes) return invalid("min_buyin", Cause::not_allowed);
    if (!command.min_buyin) return invalid("min_buyin", Cause::missing);
    if (!command.big_blind) return invalid("big_blind", Cause::missing);
    dealt = {.game_type_id = command.game_type_id,
             .stakes = *stakes,
             .small_blind = command.small_blind.value_or(Money{}),
             .big_blind = *command.big_blind,
             .min_buyin = *command.min_buyin,
             .max_buyin = command.max_buyin,
             .max_players = (*type)->max_players,
             .rake_id = spread::settings_of(at).default_rake_id};
    if (const auto sound = check(at, *dealt); !sound) return refusal_of(sound);
  }
  return ensure_open(at, command.game_type_id, *stakes, dealt).map([&](WaitlistId list) {
    return finish_list(at, list);
  });
}

Outcome<WaitlistView> close_waitlist(Context& at, const CloseWaitlist& command) {
  const auto found = find_list(at, command.waitlist_id);
  if (!found) return refusal_of(found);
  const Waitlist list = **found;
  if (has_tables(at, list.id)) return refuse(Refusal::waitlist_in_use);

  for (const WaitlistEntryId id : list.entry_ids) unlist(at, id, Status::removed);
  if (list.is_active) at.record(WaitlistClosed{list.id});
  return finish_list(at, list.id);
}

Outcome<WaitlistId> ensure_open(Context& at, GameTypeId game_type, const std::string& stakes,
                                const std::optional<spread::Spread>& spread) {
  const auto* known = find_list(at, game_type, stakes);
  const bool is_open = known && known->is_active;
  if (is_open && (!spread || spread == known->spread)) return known->id;
  if (!is_open && std::ssize(open_lists(at)) >= most_open_lists) {
    return limit_reached("waitlists", most_open_lists);
  }

  const WaitlistId id = known ? known->id : at.new_id<WaitlistId>();
  at.record(WaitlistOpened{id, game_type, stakes, spread});
  return id;
}

bool has_tables(const Reading& at, WaitlistId list) {
  return std::ranges::any_of(cash::tables_of(at), [&](const cash::CashTable* table) {
    return table->status != cash::TableStatus::closed && table->setup.waitlist_id == list;
  });
}

}  // namespace baize::waitlist
