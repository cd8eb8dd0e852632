#include "engine/rules/formats/rules.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/steps.h"

namespace baize::tournament {
namespace {

constexpr std::int64_t most_live = 200;
constexpr std::int64_t most_in_a_season = 1000;

Outcome<void> take_template(const Reading& at, Setup& setup, std::optional<TemplateId> id) {
  if (!id) return {};
  const auto* found = at.rows.find<formats::Template>(*id);
  if (!found) return not_found("template_id");
  setup.play = found->play;
  for (const PartId part : found->part_ids) {
    if (auto sound = formats::take_parts(setup, at.rows.get<formats::Part>(part)); !sound) {
      return sound;
    }
  }
  return {};
}

Outcome<void> take_single_fields(Setup& setup, const AddTournament& command) {
  auto& pricing = setup.pricing;
  change(pricing.buy_in, command.buy_in);
  change(pricing.fee, command.fee);
  change(pricing.bounty, command.bounty);
  change(pricing.bounty_mode, command.bounty_mode);
  change(pricing.max_reentries, command.max_reentries);
  change(pricing.late_registration_level, command.late_registration_level);
  change(pricing.late_registration_minutes, command.late_registration_minutes);
  change(setup.chips.starting_chips, command.starting_chips);
  change(setup.play.table_size, command.table_size);
  change(setup.prizes.guarantee, command.guarantee);
  if (!command.payouts) return {};

  setup.prizes.brackets = {{}};
  for (const Rate share : *command.payouts) {
    if (share == Rate{}) return invalid("payouts", Cause::too_small);
    setup.prizes.brackets.front().bands.push_back({1, share});
  }
  return formats::check(setup.prizes, "payouts");
}

Outcome<void> fill_in(const Reading& at, Setup& setup) {
  if (setup.pricing.buy_in.is_negative()) return invalid("buy_in", Cause::missing);
  if (setup.chips.starting_chips == 0) return invalid("starting_chips", Cause::missing);
  if (!setup.blinds.steps.empty()) return {};
  return formats::propose_blinds(at, {.players = setup.expected_players.value_or(30),
                                      .starting_chips = std::max(setup.chips.starting_chips, 20L),
                                      .minutes = 240})
      .map([&](const formats::Blinds& blinds) { setup.blinds = blinds; });
}

Outcome<void> join_season(const Reading& at, Setup& setup, std::optional<SeasonId> season) {
  if (!season || season == setup.season_id) return {};
  change_or_clear(setup.season_id, season);
  if (!setup.season_id) return {};
  if (!at.rows.find<formats::Season>(*season)) return not_found("season_id");
  return has_room(at, under<Listing>(id_cast(*season)), "season_id", most_in_a_season);
}

bool same_guarantee(const Setup& one, const Setup& other) {
  return one.prizes.guarantee.value_or(Money{}) == other.prizes.guarantee.value_or(Money{});
}

Outcome<void> may_change(const Context& at, const Tournament& tournament, const Setup& to) {
  const Setup& was = tournament.setup;
  const auto& totals = at.rows.get<Totals>(tournament.id);
  const auto fixed = [](std::string field) {
    return refuse(Refusal::entries_taken, {.field = std::move(field)});
  };
  if (totals.entries > 0) {
    if (entry_price(to.pricing) != entry_price(was.pricing) ||
        to.pricing.bounty_mode != was.pricing.bounty_mode) {
      return fixed("pricing");
    }
    if (to.chips.starting_chips != was.chips.starting_chips) return fixed("chips");
  }
  if (to.play.table_size != was.play.table_size && totals.tables > 0) return fixed("play");

  const bool moves_prizes = to.prizes != was.prizes || to.play.ties != was.play.ties;
  if (moves_prizes && tournament.deal) return refuse(Refusal::deal_stands);
  if (!same_guarantee(was, to) || (moves_prizes && tournament.started_at)) return needs_manager(at);
  return {};
}

}  // namespace

Outcome<TournamentView> add_tournament(Context& at, const AddTournament& command) {
  if (std::ssize(live_tournaments(at)) >= most_live) return limit_reached("tournaments", most_live);
  // A freeroll's buy-in is zero, so one that nobody has given is marked by less.
  Setup setup{.name = command.name,
              .starts_at = command.starts_at,
              .expected_players = command.expected_players,
              .max_seats = command.max_seats,
              .pricing = {.buy_in = Money{-1}}};
  if (const auto taken = take_template(at, setup, command.template_id); !taken) {
    return refusal_of(taken);
  }
  const Setup approved = setup;
  change(setup.play, command.play);
  const auto sound =
      formats::take_parts(setup, command)
          .and_then([&] { return take_single_fields(setup, command); })
          .and_then([&] { return fill_in(at, setup); })
          .and_then([&] { return join_season(at, setup, command.season_id); })
          .and_then([&] {
            return same_guarantee(approved, setup) ? Outcome<void>{} : needs_manager(at);
          });
  if (!sound) return refusal_of(sound);

  const auto id = at.new_id<TournamentId>();
  at.record(TournamentAdded{id, setup});
  return settled(at, id);
}

Outcome<TournamentView> change_tournament(Context& at, const ChangeTournament& command) {
  const auto found = find_tournament(at, command.tournament_id);
  if (!found) return refusal_of(found);
  const Tournament& tournament = **found;
  if (tournament.status == Status::cancelled) return refuse(Refusal::tournament_over);

  Setup setup = tournament.setup;
  change(setup.name, command.name);
  change(setup.starts_at, command.starts_at);
  change_or_clear(setup.expected_players, command.expected_players);
  change_or_clear(setup.max_seats, command.max_seats);
  change(setup.registration_closed, command.registration_closed);
  change(setup.play, command.play);
  if (setup.max_seats == 1) return invalid("max_seats", Cause::too_small, 2);
  const auto sound = formats::take_parts(setup, command)
                         .and_then([&] { return join_season(at, setup, command.season_id); })
                         .and_then([&] { return may_change(at, tournament, setup); });
  if (!sound) return refusal_of(sound);

  if (setup != tournament.setup) at.record(TournamentChanged{command.tournament_id, setup});
  return settled(at, command.tournament_id);
}

}  // namespace baize::tournament
