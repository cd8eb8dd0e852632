#include "projections/printing/till_sheets.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "projections/drawer/drawers.h"
#include "projections/invoice/invoices.h"

namespace baize::printing {
namespace {

std::string write_heading(Composer& out, const invoice::Heading& heading, const Phrase& kind,
                          bool copy) {
  std::string title = fmt::format("{} {}", out.say(kind), heading.number);
  out.add(Look::title, heading.legal_name);
  if (heading.venue != heading.legal_name) out.add(Look::centred, heading.venue);
  out.add(Look::centred, heading.address);
  if (!heading.tax_number.empty())
    out.add(Look::centred, out.say(words::tax_number, heading.tax_number));
  out.add(Look::title, title);
  if (copy) out.add(Look::banner, out.say(words::copy));
  out.add(Look::centred, heading.local_time);
  if (heading.player_name)
    out.add(Look::centred, dotted({out.opened(heading.player_name), heading.tier.value_or("")}));
  out.rule();
  return title;
}

std::string_view method_name(const Composer& out, terms::Method method) {
  return out.say(words::of(method));
}

std::string line_name(const Composer& out, const invoice::Line& line) {
  if (line.kind == invoice::LineKind::service) return std::string(out.say(words::service_charge));
  if (line.kind != invoice::LineKind::time) return line.description;
  const std::int64_t played = line.seconds;
  return out.say(words::table_time, line.description,
                 fmt::format("{}:{:02}:{:02}", played / 3600, played / 60 % 60, played % 60));
}

std::string line_detail(const Composer& out, const invoice::Line& line) {
  return dotted(
      {line.quantity > 1 ? fmt::format("{} × {}", line.quantity, out.money(line.unit_price)) : "",
       line.pay_with
           ? fmt::format("{}: {}", method_name(out, *line.pay_with), line.units * line.quantity)
           : "",
       line.is_share ? out.say(words::share) : "", line.comped ? out.say(words::comped) : ""});
}

void write_figures(Composer& out, const invoice::Figures& figures) {
  out.entry(out.say(words::subtotal), figures.subtotal);
  out.entry_unless_zero(out.say(words::manual_discount), -figures.manual_discount);
  out.entry_unless_zero(out.say(words::coupon_discount), -figures.coupon_discount);
  out.entry_unless_zero(out.say(words::member_discount), -figures.member_discount);
  out.entry_unless_zero(out.say(words::service_charge), figures.service_charge);
  out.entry_unless_zero(out.say(words::tax), figures.tax - figures.included_tax);
  out.entry_unless_zero(out.say(words::rounding), figures.rounding);
  out.total(out.say(words::total), figures.payable);
  out.rule();
}

void write_tax(Composer& out, const invoice::TaxLine& line) {
  out.entry(out.say(line.inclusive ? words::tax_included : words::tax_added, out.percent(line.rate),
                    out.money(line.taxable)),
            line.tax);
}

void write_count(Composer& out, std::int64_t count) {
  out.add(Look::detail, fmt::format("× {}", count));
}

void write_tender(Composer& out, const invoice::Tender& tender) {
  out.entry(method_name(out, tender.method), tender.amount + tender.change);
  if (tender.units > 0) {
    write_count(out, tender.units);
  } else {
    out.add(Look::detail, out.opened(tender.reference));
  }
  out.entry_unless_zero(out.say(words::change), tender.change);
  out.entry_unless_zero(out.say(words::tip), tender.tip);
}

void write_returns(Composer& out, const invoice::Refund& refund, const invoice::Bill& bill) {
  std::map<Rate, invoice::TaxLine> taxes;
  for (const invoice::Returned& back : refund.lines) {
    if (back.line < 1 || back.line > std::ssize(bill.lines)) continue;
    const invoice::Line& line = bill.lines[back.line - 1];
    out.entry(line_name(out, line), back.amount);
    if (back.quantity > 1) write_count(out, back.quantity);
    if (line.tax_rate == Rate{}) continue;
    auto& sum =
        taxes.try_emplace(line.tax_rate, invoice::TaxLine{line.tax_rate, true}).first->second;
    sum.taxable += back.taxable;
    sum.tax += back.tax;
  }
  Money rounding;
  Money tips;
  for (const invoice::Repaid& back : refund.tenders) {
    rounding += back.rounding;
    tips += back.tip;
  }
  out.entry_unless_zero(out.say(words::rounding), rounding);
  out.entry_unless_zero(out.say(words::tip), tips);
  out.total(out.say(words::total), refund.amount + refund.forgiven + rounding + tips);
  out.rule();
  for (const auto& [rate, sum] : taxes) write_tax(out, sum);
  out.rule();
}

void write_tallies(Composer& out, std::vector<drawer::Tally> tallies) {
  std::ranges::sort(tallies, {},
                    [](const drawer::Tally& tally) { return std::pair(tally.flow, tally.method); });
  for (const drawer::Tally& tally : tallies) {
    const std::string what = dotted(
        {out.say(words::of(tally.flow)), tally.method ? method_name(out, *tally.method) : ""});
    out.entry(fmt::format("{} ({})", what, tally.count), tally.amount);
  }
}

std::string_view drawer_name(const Composer& out, const std::string& name) {
  if (name == "Till") return out.say(words::till);
  return name == "Cage" ? out.say(words::cage) : name;
}

}  // namespace

Sheet receipt_sheet(const Reading& at, const Document& document, const Phrase& invitation) {
  const invoice::Receipt receipt = invoice::show_receipt(at, {*document.invoice_id}).value();
  Composer out(at, receipt.heading.language);
  std::string title = write_heading(out, receipt.heading, words::receipt, document.copy);
  for (const invoice::Line& line : receipt.lines) {
    out.entry(line_name(out, line), line.figures.subtotal);
    out.add(Look::detail, line_detail(out, line));
  }
  out.rule();
  write_figures(out, receipt.figures);
  for (const invoice::TaxLine& line : receipt.taxes) write_tax(out, line);
  out.rule();
  for (const invoice::Tender& tender : receipt.tenders) write_tender(out, tender);
  out.entry_unless_zero(out.say(words::forgiven), receipt.forgiven);
  out.rule();
  out.add(Look::centred, out.say(invitation));
  out.add(Look::link, "/proof#" + receipt.proof_token);
  out.add(Look::centred, receipt.heading.footer);
  return out.finish(receipt.heading.venue, std::move(title));
}

Sheet credit_note_sheet(const Reading& at, const Document& document) {
  const auto& refund = at.rows.get<invoice::Refund>(*document.refund_id);
  Composer out(at, refund.heading.language);
  std::string title = write_heading(out, refund.heading, words::credit_note, document.copy);
  if (refund.receipt_number)
    out.add(Look::plain, fmt::format("{} {}", out.say(words::receipt), *refund.receipt_number));
  out.add(Look::plain, out.opened(refund.reason));
  out.rule();
  write_returns(out, refund, at.rows.get<invoice::Invoice>(refund.invoice_id).bill);
  for (const invoice::Repaid& back : refund.tenders) {
    out.entry(method_name(out, back.method), back.amount + back.rounding + back.tip);
    if (back.units > 0) write_count(out, back.units);
  }
  out.entry_unless_zero(out.say(words::forgiven), refund.forgiven);
  out.rule();
  out.add(Look::centred, refund.heading.footer);
  return out.finish(refund.heading.venue, std::move(title));
}

Sheet slip_sheet(const Reading& at, const Document& document, terms::Language language) {
  const drawer::ShiftView shift = drawer::show_shift(at, {*document.shift_id}).value();
  Composer out(at, language);
  std::string title = dotted({out.say(words::slip), drawer_name(out, shift.drawer)});
  out.add(Look::title, shift.venue);
  out.add(Look::title, title);
  if (document.copy) out.add(Look::banner, out.say(words::copy));
  out.rule();
  out.entry(out.say(words::opened), out.moment(shift.opened_at));
  out.add(Look::detail, out.opened(shift.opened_by));
  out.entry(out.say(words::closed), out.moment(shift.closed_at.value()));
  out.add(Look::detail, out.opened(shift.closed_by));
  out.rule();
  if (!shift.outside.empty()) {
    write_tallies(out, shift.outside);
    out.total(out.say(words::outside), shift.outside_cash);
    out.rule();
  }
  out.entry(out.say(words::opening_float), shift.float_);
  write_tallies(out, shift.tallies);
  out.rule();
  if (shift.expected_cash) out.entry(out.say(words::expected), *shift.expected_cash);
  if (shift.counted_cash) out.entry(out.say(words::counted), *shift.counted_cash);
  if (shift.variance) out.total(out.say(words::variance), *shift.variance);
  out.rule();
  out.add(Look::centred, out.opened(shift.note));
  return out.finish(shift.venue, std::move(title));
}

}  // namespace baize::printing
