#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/counter/counter.h"
#include "projections/hall/hall.h"
#include "projections/invoice/figures.h"
#include "projections/invoice/invoices.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"

namespace baize::hall {
namespace {

using invoice::Line;
using invoice::LineKind;

constexpr std::int64_t longest_correction_days = 31;

Meter meter_of(const Reading& at, const Session& session) {
  return read_meter(session, at.now, terms::rounding_of(terms::settings_of(at)));
}

/// Its packages, then its time as a guest, then its time as a member.
std::vector<Line> lines_of(const Reading& at, const Session& session) {
  const auto settings = terms::settings_of(at);
  const Line blank{.description = at.rows.get<HallTable>(session.table_id).setup.name,
                   .quantity = 1,
                   .kind = LineKind::time,
                   .at = session.metered_from.value_or(session.started_at),
                   .tax_rate = settings.tax_rate,
                   .tax_inclusive = settings.tax_inclusive,
                   .table_id = session.first_table_id,
                   .table_type = session.table_type};
  std::vector<Line> lines;
  for (const Sold& sold : session.packages) {
    Line& line = lines.emplace_back(blank);
    line.description = sold.package.name;
    line.unit_price = sold.package.price;
    line.kind = LineKind::package;
    line.at = sold.at;
    line.package_id = sold.package.id;
    line.seconds = sold.package.minutes * 60;
    line.as_guest = !session.player_id || sold.at < session.attached_at;
    change(line.tax_rate, sold.package.tax_rate);
  }
  const auto add_time = [&](Metered part, bool as_guest) {
    if (part.seconds == 0) return;
    Line& line = lines.emplace_back(blank);
    line.unit_price = part.charge;
    line.seconds = part.seconds;
    line.as_guest = as_guest;
    if (!as_guest) line.at = std::max(line.at, session.attached_at.value_or(line.at));
  };
  const Meter meter = meter_of(at, session);
  add_time(meter.as_guest, true);
  add_time(
      {meter.billed.seconds - meter.as_guest.seconds, meter.billed.charge - meter.as_guest.charge},
      false);
  return lines;
}

/// The meter and the packages together.
Metered total_of(const Reading& at, const Session& session) {
  const Metered billed = meter_of(at, session).billed;
  return {billed.seconds + package_seconds(session), billed.charge + package_charge(session)};
}

std::optional<PlayerId> member_of(const Reading& at, const Session& session) {
  if (!session.player_id) return std::nullopt;
  return players::get_player(at.rows, *session.player_id).id;
}

/// False when there is none, or when it cannot take the table's time, such as for a coupon that has
/// since run out. Nothing on a tab may keep a table from stopping.
bool bill_on_its_tab(Context& at, const Session& session) {
  const auto* tab = counter::tab_of(at, id_cast(session.id));
  if (!tab) return false;
  const InvoiceId id = tab->id;
  invoice::Bill bill = tab->bill;
  change(bill.player_id, member_of(at, session));
  const auto played = lines_of(at, session);
  bill.lines.insert(bill.lines.begin(), played.begin(), played.end());
  if (!invoice::revise(at, id, bill)) return false;
  at.record(invoice::TabJoined{id, session.id});
  return true;
}

Outcome<void> raise_its_invoice(Context& at, const Session& session) {
  if (bill_on_its_tab(at, session)) return {};
  invoice::Bill bill = invoice::new_bill(at, member_of(at, session));
  bill.lines = lines_of(at, session);
  if (bill.lines.empty()) return {};
  return invoice::raise(at, bill, session.id).map([](InvoiceId) {});
}

SessionView with_invoice(const Reading& at, HallSessionId id) {
  SessionView view = view_of(at, at.rows.get<Session>(id));
  if (view.invoice_id) view.invoice = *invoice::show_invoice(at, {*view.invoice_id});
  return view;
}

Outcome<SessionView> stop_and_bill(Context& at, HallSessionId id) {
  const auto session = live_session(at, id);
  if (!session) return refusal_of(session);
  const Metered total = total_of(at, *session);
  at.record(SessionStopped{id, session->table_id, total.seconds, total.charge});
  return raise_its_invoice(at, *session).map([&] { return with_invoice(at, id); });
}

Outcome<void> check_times(const Reading& at, const Session& session) {
  const Instant end = session.stopped_at.value_or(at.now);
  const auto wrong = [](std::string field, std::string message) {
    return refuse(Refusal::invalid_request,
                  {.field = std::move(field), .cause = Cause::not_allowed}, std::move(message));
  };
  if (end > at.now) return wrong("stopped_at", "stopped_at must not be in the future.");
  if (session.started_at > end)
    return wrong("started_at", "started_at must not be after the session's end.");
  if (end - session.started_at > days(longest_correction_days))
    return limit_reached("days", longest_correction_days);
  return {};
}

/// A session may grow only into time that no other had on the same table.
Outcome<void> check_neighbours(const Reading& at, const Session& was, const Session& session) {
  if (session.started_at < was.started_at) {
    for (const Stay* before :
         newest<Stay>(at.rows, std::optional(was.first_stay), 1, was.first_table_id)) {
      const Instant stop = at.rows.get<Session>(before->session_id).stopped_at.value_or(at.now);
      if (session.started_at < std::min(stop, before->moved_out_at.value_or(stop)))
        return refuse(Refusal::table_not_available, {.field = "started_at"});
    }
  }
  if (session.stopped_at > was.stopped_at) {
    const auto later = under<Stay>(was.table_id).above(was.table_id, was.last_stay);
    for (const Stay* after : at.rows.scan(later, 1)) {
      const Instant start = at.rows.get<Session>(after->session_id).started_at;
      if (session.stopped_at > std::max(start, after->moved_in_at.value_or(start)))
        return refuse(Refusal::table_not_available, {.field = "stopped_at"});
    }
  }
  return {};
}

/// What was ordered stays, as the table's tab.
Outcome<void> take_back_bill(Context& at, const Session& session) {
  const InvoiceId id = *session.invoice_id;
  auto bill = invoice::pending_bill(at, id);
  if (!bill) return refusal_of(bill);
  std::erase_if(bill->lines, [](const Line& line) { return line.table_id && !line.comped; });
  if (!std::ranges::all_of(bill->lines, [](const Line& line) { return line.order_id.has_value(); }))
    return refuse(Refusal::action_overtaken);

  if (!bill->lines.empty()) {
    invoice::take_back_rewards(at, id, {}, {});
    at.record(invoice::TabParted{id, session.id});
  }
  return invoice::revise_or_withdraw(at, id, *bill);
}

Money comped_time(const std::vector<Line>& lines) {
  return invoice::sum(lines, [](const Line& line) {
    return line.kind == LineKind::time && line.comped ? line.unit_price : Money{};
  });
}

/// Its other lines, its discounts and any comp of its time stay.
Outcome<void> bill_again(Context& at, const Session& session, const Sealed& reason) {
  if (!session.invoice_id) return raise_its_invoice(at, session);
  auto bill = invoice::pending_bill(at, *session.invoice_id);
  if (!bill) return refusal_of(bill);

  const auto is_time = [](const Line& line) { return line.kind == LineKind::time; };
  const auto first = std::ranges::find_if(bill->lines, is_time);
  auto times = lines_of(at, session);
  std::erase_if(times, std::not_fn(is_time));
  if (first != bill->lines.end()) {
    for (Line& line : times) {
      line.comped = first->comped;
      line.tax_rate = first->tax_rate;
      line.tax_inclusive = first->tax_inclusive;
    }
  }
  if (const Money more = comped_time(times) - comped_time(bill->lines); !more.is_zero())
    at.record(invoice::LinesComped{*session.invoice_id, more, reason, at.approved_by()});
  std::erase_if(bill->lines, is_time);
  bill->lines.insert(bill->lines.begin(), times.begin(), times.end());
  return invoice::revise_or_withdraw(at, *session.invoice_id, *bill);
}

}  // namespace

Outcome<SessionView> stop(Context& at, const Stop& command) {
  auto stopped = stop_and_bill(at, command.session_id);
  if (stopped && stopped->invoice && stopped->invoice->player_id &&
      stopped->invoice->lines.front().table_id) {
    wallet::earn_stamps(at, *stopped->invoice->player_id, terms::settings_of(at).stamps_on_stop,
                        stopped->invoice_id);
  }
  return stopped;
}

Outcome<SessionView> comp_session(Context& at, const CompSession& command) {
  auto stopped = needs_manager(at).and_then([&] { return stop_and_bill(at, command.session_id); });
  if (!stopped || !stopped->invoice_id) return stopped;
  const InvoiceId bill = *stopped->invoice_id;
  return invoice::comp(at, {bill, {}, command.reason, command.drawer_id})
      .and_then([&](const invoice::InvoiceView&) { return invoice::pay(at, {bill}); })
      .map([&](const invoice::InvoiceView&) { return with_invoice(at, command.session_id); });
}

Outcome<SessionView> force_end(Context& at, const ForceEnd& command) {
  const auto session =
      needs_manager(at).and_then([&] { return live_session(at, command.session_id); });
  if (!session) return refusal_of(session);

  const Metered total = total_of(at, *session);
  at.record(SessionForcedToEnd{session->id, session->table_id, total.seconds, total.charge,
                               seal_remark(at, member_of(at, *session), command.reason),
                               at.approved_by()});
  return show_session(at, {session->id});
}

Outcome<SessionView> reopen(Context& at, const Reopen& command) {
  const auto found = find_session(at, command.session_id);
  if (!found) return refusal_of(found);
  const Session session = **found;
  const auto table = free_table(at, session.table_id);
  if (!table) return refusal_of(table);
  if (session.forced || (*table)->was_marked || (*table)->last_session_id != session.id)
    return refuse(Refusal::action_overtaken);

  if (session.invoice_id) {
    if (const auto taken = take_back_bill(at, session); !taken) return refusal_of(taken);
  }
  at.record(SessionReopened{session.id, session.table_id});
  return show_session(at, {session.id});
}

Outcome<SessionView> correct_times(Context& at, const CorrectTimes& command) {
  const auto found =
      needs_manager(at).and_then([&] { return find_session(at, command.session_id); });
  if (!found) return refusal_of(found);
  const Session was = **found;
  if (was.forced) return refuse(Refusal::session_stopped);
  if (!command.started_at && !command.stopped_at) return invalid("started_at", Cause::missing);
  if (command.stopped_at && !was.stopped_at) {
    return stop(at, {was.id}).and_then([&](const SessionView&) {
      return correct_times(at, command);
    });
  }
  Session session = was;
  change(session.started_at, command.started_at);
  change(session.stopped_at, command.stopped_at);
  if (const auto sound = check_times(at, session); !sound) return refusal_of(sound);
  if (const auto clear = check_neighbours(at, was, session); !clear) return refusal_of(clear);

  const Metered corrected = total_of(at, session);
  const Metered total = session.stopped_at ? corrected : Metered{};
  const Money forgone = total_of(at, was).charge - corrected.charge;
  const auto& venue = at.rows.get<organisation::Venue>(at.venue_id);
  const Day day =
      command.started_at ? organisation::business_day(venue, session.started_at) : was.day;
  const Sealed reason = seal_remark(at, member_of(at, was), command.reason);
  at.record(TimesCorrected{was.id, was.table_id, session.started_at, session.stopped_at,
                           was.started_at, was.stopped_at, total.seconds, total.charge, reason,
                           at.approved_by(), day, forgone});
  const auto billed = session.stopped_at ? bill_again(at, session, reason) : Outcome<void>{};
  return billed.map([&] { return with_invoice(at, was.id); });
}

}  // namespace baize::hall
