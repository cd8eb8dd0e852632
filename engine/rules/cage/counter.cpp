// The cage never refuses for want of cash or chips: the money has moved, and the count will tell.

#include "engine/rules/cage/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/cage/accounts.h"
#include "projections/cage/cage.h"
#include "projections/cash/floor.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "projections/wallet/wallets.h"

namespace baize::cage {
namespace {

constexpr std::int64_t most_buy_ins = 200;

template <class Event>
SlipView write_slip(Context& at, const Event& event, Postings postings) {
  at.record(event, std::move(postings));
  return view_of(at.rows, at.rows.get<Slip>(at.venue_id, event.slip_id));
}

/// Nobody, for a walk-in.
Outcome<PlayerId> customer(const Reading& at, std::optional<PlayerId> id) {
  if (!id) return PlayerId{};
  const auto* player = players::find_player(at.rows, *id);
  if (!player) return not_found("player_id");
  return player->id;
}

}  // namespace

Outcome<SlipView> sell_chips(Context& at, const SellChips& command) {
  const auto player = customer(at, command.player_id);
  if (!player) return refusal_of(player);
  if (command.player_id) {
    if (const auto may = players::may_play(at, *player); !may) return refusal_of(may);
  }
  return write_slip(at, ChipsSold{at.new_id<SlipId>(), *player, command.amount},
                    sale(at.venue_id, command.amount));
}

Outcome<SlipView> redeem_chips(Context& at, const RedeemChips& command) {
  const auto player = customer(at, command.player_id);
  if (!player) return refusal_of(player);
  return write_slip(at, ChipsRedeemed{at.new_id<SlipId>(), *player, command.amount},
                    sale(at.venue_id, -command.amount));
}

Outcome<SlipView> fill_table(Context& at, const FillTable& command) {
  if (const auto table = cash::find_table(at, command.table_id); !table) return refusal_of(table);
  return write_slip(
      at, TableFilled{at.new_id<SlipId>(), command.table_id, command.amount},
      transfer(command.amount, chip_bank(at.venue_id), tray(command.table_id), Unit::chips));
}

Outcome<SlipView> credit_table(Context& at, const CreditTable& command) {
  // A table that has been taken off the floor can still give its chips back.
  const auto* table = at.rows.find<cash::CashTable>(command.table_id);
  if (!table || table->venue_id != at.venue_id) return not_found("table_id");
  return write_slip(
      at, TableCredited{at.new_id<SlipId>(), command.table_id, command.amount},
      transfer(command.amount, tray(command.table_id), chip_bank(at.venue_id), Unit::chips));
}

Outcome<SlipView> move_float(Context& at, const MoveFloat& command) {
  const Money cash = command.cash.value_or(Money{});
  const Money chips = command.chips.value_or(Money{});
  if (cash.is_zero() && chips.is_zero()) return invalid("cash", Cause::too_small, 1);

  const VenueId venue = at.venue_id;
  const Postings taken = transfer(cash, safe(venue), cash_drawer(venue)) +
                         transfer(chips, safe(venue), chip_bank(venue), Unit::chips);
  const auto id = at.new_id<SlipId>();
  return command.direction == Direction::from_safe
             ? write_slip(at, TakenFromSafe{id, cash, chips}, taken)
             : write_slip(at, SentToSafe{id, cash, chips}, reversed(taken));
}

Outcome<SlipView> pay_jackpot(Context& at, const PayJackpot& command) {
  const auto player = customer(at, command.player_id);
  if (!player) return refusal_of(player);
  const Money fund = cage_of(at).jackpot;
  if (command.amount > fund) {
    return refuse(Refusal::jackpot_exceeded, {.field = "amount", .limit = fund.minor()});
  }

  const VenueId venue = at.venue_id;
  const Tender tender = command.tender.value_or(Tender::cash);
  if (tender == Tender::wallet) return refuse(Refusal::tender_not_allowed, {.field = "tender"});
  return write_slip(at, JackpotPaid{at.new_id<SlipId>(), *player, command.amount, tender},
                    tender == Tender::cash
                        ? transfer(command.amount, cash_drawer(venue), jackpot(venue))
                        : hand_out(venue, command.amount, chip_bank(venue), jackpot(venue)));
}

/// Chips that are missing may yet be brought to the counter, so they are owed like any others.
Outcome<CountView> count_cage(Context& at, const CountCage& command) {
  const CageView expected = *show_cage(at, {});
  const Money cash = command.cash - expected.cash;
  const Money chips = command.chips - expected.chips;

  const VenueId venue = at.venue_id;
  const SlipView slip =
      write_slip(at, CageCounted{at.new_id<SlipId>(), command.cash, command.chips, cash, chips},
                 transfer(cash, variance(venue), cash_drawer(venue)) +
                     hand_out(venue, -chips, chip_bank(venue), variance(venue)));
  if (!at.by_manager()) return CountView{.slip_id = slip.id, .action = slip.action};
  return CountView{slip.id, cash, chips, slip.action};
}

Postings postings_for(const Reading& at, PlayerId player, Tender tender, Money amount) {
  if (tender == Tender::chips) return {};
  if (tender == Tender::cash) return sale(at.venue_id, amount);
  return hand_out(at.venue_id, amount, chip_bank(at.venue_id),
                  wallet::base_of(players::get_player(at.rows, player).id));
}

Outcome<void> buy_in(Context& at, SessionId session, Money amount, cash::BuyInType type,
                     std::optional<Tender> tender) {
  const auto& buyer = at.rows.get<cash::Session>(session);
  const PlayerId player = buyer.player_id;
  if (std::ssize(buyer.buyins) >= most_buy_ins) return limit_reached("buyins", most_buy_ins);
  const Tender paid = tender.value_or(Tender::cash);
  if (paid == Tender::wallet) {
    const PlayerId owner = players::get_player(at.rows, player).id;
    if (auto held = wallet::free_base(at, owner, amount); !held) return held;
  }
  at.record(BoughtIn{at.new_id<SlipId>(), session, player, type, amount, paid},
            postings_for(at, player, paid, amount));
  return {};
}

Outcome<void> cash_out(Context& at, SessionId session, Money amount, std::optional<Tender> tender) {
  const PlayerId player = at.rows.get<cash::Session>(session).player_id;
  const Tender paid = tender.value_or(Tender::cash);
  // No count of the drawer would show credit that was given for chips that never came.
  if (paid == Tender::wallet && amount > terms::settings_of(at).operator_cash_out_limit) {
    if (auto allowed = needs_manager(at); !allowed) return allowed;
  }
  at.record(CashedOut{at.new_id<SlipId>(), session, player, amount, paid, at.approved_by()},
            postings_for(at, player, paid, -amount));
  return {};
}

}  // namespace baize::cage
