#include "engine/rules/invoice/paperwork.h"

#include <fmt/core.h>

#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "schemas/organisation.h"

namespace baize::invoice {

using terms::Method;

Heading next_heading(const Context& at, Series series, const Bill& bill) {
  const auto settings = terms::settings_of(at);
  const auto& venue = at.rows.get<organisation::Venue>(at.venue_id);
  const std::int64_t year = std::stoll(to_text(at.today()).substr(2, 2));
  const auto* last = at.rows.find<LastNumber>(at.venue_id, series, year);
  const std::int64_t sequence = last ? last->sequence + 1 : 1;
  const std::string& fork = at.rows.get<organisation::Organisation>().series;
  // With a seventh digit, the numbers of venue A would run into those of venue A1.
  const std::string apart = sequence > 999'999 ? "-" : "";

  Heading heading{
      .number = fmt::format("{}{:02}{}{}{:06}", series == Series::receipts ? "OR" : "CN", year,
                            venue.code, fork.empty() ? apart : "-" + fork + "-", sequence),
      .year = year,
      .sequence = sequence,
      .at = at.now,
      .local_time = to_text(business_day(at.now, venue.zone, {})) + " " +
                    time_of_day_text(wall_clock(at.now, venue.zone)),
      .legal_name = settings.legal_name.empty() ? at.rows.get<organisation::Organisation>().name
                                                : settings.legal_name,
      .tax_number = settings.tax_number,
      .address = settings.address,
      .venue = venue.name,
      .footer = settings.receipt_footer,
      .language = settings.receipt_language};
  if (bill.player_id) heading.player_name = players::get_player(at.rows, *bill.player_id).name;
  if (const auto* tier = offers::tier_of(at, bill.player_id)) heading.tier = tier->name;
  return heading;
}

std::optional<Account> account_of(Method method, VenueId venue, DrawerId drawer) {
  if (is_money(method)) return drawer::account_for(method, venue, drawer);
  if (method == Method::wallet) return std::nullopt;
  return at_venue(Ledger::promotion_redemptions, venue);
}

Unit unit_of(Method method) {
  if (method == Method::points) return Unit::points;
  return method == Method::stamps ? Unit::stamps : Unit::tokens;
}

void take_back_rewards(Context& at, InvoiceId invoice, Money part, Money whole) {
  const auto& earned = at.rows.get<Invoice>(invoice);
  if (!earned.earner_id) return;
  const PlayerId player = players::get_player(at.rows, *earned.earner_id).id;
  const auto share = [&](std::int64_t count, Rounding rounding) {
    return part == whole ? count
                         : scale(Money{count}, part.minor(), whole.minor(), rounding).minor();
  };
  const std::int64_t points = share(earned.points, Rounding::half_up);
  const std::int64_t stamps = share(earned.stamps, Rounding::down);
  wallet::change_rewards(at, {player, Unit::points, -points, wallet::Reason::taken_back, invoice});
  wallet::change_rewards(at, {player, Unit::stamps, -stamps, wallet::Reason::taken_back, invoice});
}

}  // namespace baize::invoice
