#include "projections/printing/composer.h"

#include <fmt/core.h>

#include "events/text.h"
#include "projections/organisation/organisation.h"

namespace baize::printing {

Composer::Composer(const Reading& at, terms::Language language)
    : at_(at), language_(language), currency_(organisation::currency_of(at.rows)) {}

void Composer::add(Look look, std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) sheet_.lines.push_back({look, std::string(trimmed(line))});
  }
}

void Composer::entry(std::string_view text, std::string figure, Look look) {
  sheet_.lines.push_back({look, std::string(text), std::move(figure)});
}

void Composer::entry_unless_zero(std::string_view text, Money amount) {
  if (!amount.is_zero()) entry(text, amount);
}

void Composer::total(std::string_view text, Money amount) {
  entry(text, currency_.code + " " + money(amount), Look::strong);
}

void Composer::rule() {
  if (sheet_.lines.empty() || sheet_.lines.back().look != Look::rule)
    sheet_.lines.push_back({Look::rule});
}

std::string_view Composer::say(const Phrase& phrase) const {
  return phrase.at(static_cast<std::size_t>(language_));
}

std::string Composer::say(const Phrase& phrase, std::string_view first,
                          std::string_view second) const {
  return fmt::format(fmt::runtime(say(phrase)), first, second);
}

std::string Composer::with_local_marks(std::string number) const {
  if (language_ != terms::Language::pt && language_ != terms::Language::es) return number;
  for (char& mark : number) {
    if (mark == '.' || mark == ',') mark = mark == '.' ? ',' : '.';
  }
  return number;
}

std::string Composer::money(Money amount) const {
  return with_local_marks(to_text(amount, currency_));
}

std::string Composer::percent(Rate rate) const {
  constexpr std::int64_t one_percent = Rate::whole / 100;
  std::string number =
      fmt::format("{}.{:04}", rate.millionths / one_percent, rate.millionths % one_percent);
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return with_local_marks(number) + "%";
}

std::string Composer::moment(Instant at) const {
  const std::string& zone = at_.rows.get<organisation::Venue>(at_.venue_id).zone;
  return to_text(business_day(at, zone, {})) + " " + time_of_day_text(wall_clock(at, zone));
}

std::string Composer::opened(const std::optional<Sealed>& text) const {
  return text ? at_.secrets.open(*text).value_or("") : "";
}

Sheet Composer::finish(std::string issuer, std::string title) {
  if (sheet_.lines.back().look == Look::rule) sheet_.lines.pop_back();
  return {std::move(issuer), std::move(title), std::move(sheet_.lines)};
}

std::string dotted(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : " · ").append(part);
  }
  return text;
}

}  // namespace baize::printing
