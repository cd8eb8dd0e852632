#include <algorithm>

#include "projections/cage/accounts.h"
#include "projections/cage/cage.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"

namespace baize::cage {

Cage cage_of(const Reading& at) {
  const auto* cage = at.rows.find<Cage>(at.venue_id);
  return cage ? *cage : Cage{at.venue_id};
}

SlipView view_of(const RowSource& rows, const Slip& slip) {
  SlipView view{.id = slip.id,
                .kind = slip.kind,
                .amount = slip.amount,
                .cash = slip.cash,
                .chips = slip.chips,
                .player_id = slip.player_id,
                .at = slip.at,
                .voided = slip.voided,
                .action = slip.action};
  if (slip.player_id) view.name = players::get_player(rows, *slip.player_id).name;
  if (slip.table_id) {
    view.table_number = rows.get<cash::CashTable>(*slip.table_id).setup.table_number;
  }
  return view;
}

Outcome<CageView> show_cage(const Reading& at, const ShowCage&) {
  const Cage cage = cage_of(at);
  CageView view{drawer::find_drawer(at, drawer::cage_of(at.venue_id))->cash, cage.chips,
                cage.chips_outstanding, cage.jackpot};
  for (const Tray* held : at.rows.scan(under<Tray>(at.venue_id), no_limit)) {
    if (held->chips.is_zero() && held->drop_box.is_zero()) continue;
    const auto number = at.rows.get<cash::CashTable>(held->table_id).setup.table_number;
    view.trays.push_back({held->table_id, number, held->chips, held->drop_box});
  }
  std::ranges::stable_sort(view.trays, {}, &TrayView::table_number);
  return view;
}

Outcome<CounterView> show_counter(const Reading& at, const ShowCounter&) {
  return show_cage(at, {}).map([](const CageView& cage) {
    return CounterView{cage.chips_outstanding, cage.jackpot, cage.trays};
  });
}

Outcome<SlipView> show_slip(const Reading& at, const ShowSlip& query) {
  const auto* slip = at.rows.find<Slip>(at.venue_id, query.slip_id);
  if (!slip) return not_found("slip_id");
  return view_of(at.rows, *slip);
}

Outcome<SlipPage> list_slips(const Reading& at, const ListSlips& query) {
  auto found = newest<Slip>(at.rows, query.before, query.limit + 1, at.venue_id);

  SlipPage page;
  if (cut_to_page(found, query.limit)) page.next = found.back()->id;
  for (const Slip* slip : found) page.slips.push_back(view_of(at.rows, *slip));
  return page;
}

void audit_cages(Audit& audit) {
  const Currency currency = organisation::currency_of(audit.rows);
  audit.each<Cage>([&](const Cage& cage) {
    const VenueId venue = cage.venue_id;
    audit.expect(chip_bank(venue), cage.chips, Unit::chips);
    audit.expect(outstanding(venue), -cage.chips_outstanding);
    audit.expect(outstanding(venue), cage.chips_outstanding, Unit::chips);
    audit.expect(safe(venue), -cage.safe_cash);
    audit.expect(safe(venue), -cage.safe_chips, Unit::chips);
    audit.expect(variance(venue), -(cage.cash_variance + cage.chip_variance));
    audit.expect(revenue(venue), -cage.rake);
    audit.expect(jackpot(venue), -cage.jackpot);
  });
  audit.each<Tray>([&](const Tray& held) {
    audit.expect(tray(held.table_id), held.chips, Unit::chips);
    audit.expect(drop_box(held.table_id), held.drop_box, Unit::chips);
  });
  audit.each<Slip>([&](const Slip& slip) {
    if (slip.kind != SlipKind::count || slip.voided) return;
    if (slip.cash.is_zero() && slip.chips.is_zero()) return;
    audit.notice(finding_about(slip.id, audit::Check::chips, slip.cash + slip.chips, slip.day,
                               "The cage's count on " + to_text(slip.day) + " was off by " +
                                   to_text(slip.cash, currency) + " in cash and " +
                                   to_text(slip.chips, currency) + " in chips"));
  });
}

}  // namespace baize::cage
