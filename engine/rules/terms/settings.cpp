#include "engine/rules/guards.h"
#include "engine/rules/organisation/rules.h"
#include "engine/rules/terms/rules.h"
#include "projections/terms/terms.h"

namespace baize::terms {

Outcome<Settings> change_settings(Context& at, const ChangeSettings& command) {
  if (command.day_starts_at && command.day_starts_at != show_settings(at, {})->day_starts_at) {
    const auto venue = organisation::change_venue(at, {.day_starts_at = command.day_starts_at});
    if (!venue) return refusal_of(venue);
  }
  Settings settings = settings_of(at);
  change(settings.service_charge_rate, command.service_charge_rate);
  change(settings.tax_rate, command.tax_rate);
  change(settings.tax_inclusive, command.tax_inclusive);
  change(settings.tax_on_service, command.tax_on_service);
  change(settings.rounding_step, command.rounding_step);
  change(settings.round_cash_only, command.round_cash_only);
  change(settings.round_half_up, command.round_half_up);
  change(settings.operator_discount_limit, command.operator_discount_limit);
  change(settings.operator_cash_out_limit, command.operator_cash_out_limit);
  change(settings.operator_stamp_limit, command.operator_stamp_limit);
  change(settings.points_per_unit, command.points_per_unit);
  change(settings.point_value, command.point_value);
  change(settings.token_value, command.token_value);
  change(settings.stamps_on_stop, command.stamps_on_stop);
  change(settings.stamps_on_payment, command.stamps_on_payment);
  change(settings.stamp_period_mode, command.stamp_period_mode);
  change(settings.stamp_max_per_period, command.stamp_max_per_period);
  change(settings.stamp_period_hours, command.stamp_period_hours);
  change(settings.legal_name, command.legal_name);
  change(settings.tax_number, command.tax_number);
  change(settings.address, command.address);
  change(settings.receipt_footer, command.receipt_footer);
  change(settings.receipt_language, command.receipt_language);

  if (settings != settings_of(at)) at.record(SettingsChanged{settings});
  return show_settings(at, {});
}

Outcome<void> check(const Discount& discount, std::string_view field) {
  if (discount.rate.has_value() != discount.amount.has_value()) return {};
  return refuse(Refusal::invalid_request,
                {.field = std::string(field), .cause = Cause::not_allowed},
                std::string(field) + " must have either a rate or an amount.");
}

Outcome<std::optional<Discount>> or_none(const std::optional<Discount>& given,
                                         const std::optional<Discount>& otherwise,
                                         std::string_view field) {
  if (!given) return otherwise;
  if (*given == Discount{}) return std::nullopt;
  return check(*given, field).map([&] { return given; });
}

}  // namespace baize::terms
