#pragma once

#include <string>
#include <string_view>

#include "projections/printing/wording.h"
#include "projections/reading.h"
#include "schemas/outbox_api.h"

namespace baize::printing {

using outbox::Look;
using outbox::Sheet;

/// Writes a sheet in one language, a line at a time.
class Composer {
 public:
  Composer(const Reading& at, terms::Language language);

  /// Each line of the text becomes one of the sheet's. Empty text adds nothing.
  void add(Look look, std::string_view text);
  void entry(std::string_view text, std::string figure, Look look = Look::plain);
  void entry(std::string_view text, Money amount) { entry(text, money(amount)); }
  void entry_unless_zero(std::string_view text, Money amount);
  /// With the currency's code.
  void total(std::string_view text, Money amount);
  /// Never two in a row.
  void rule();

  [[nodiscard]] std::string_view say(const Phrase& phrase) const;
  /// For a phrase with {0} and {1} in it.
  [[nodiscard]] std::string say(const Phrase& phrase, std::string_view first,
                                std::string_view second = "") const;
  [[nodiscard]] std::string money(Money amount) const;
  [[nodiscard]] std::string percent(Rate rate) const;
  /// As the venue's clock showed it.
  [[nodiscard]] std::string moment(Instant at) const;
  /// Empty for what is absent or erased.
  [[nodiscard]] std::string opened(const std::optional<Sealed>& text) const;

  Sheet finish(std::string issuer, std::string title);

 private:
  [[nodiscard]] std::string with_local_marks(std::string number) const;

  const Reading& at_;
  terms::Language language_;
  Currency currency_;
  Sheet sheet_;
};

/// Those that are not empty, with a dot between.
std::string dotted(std::initializer_list<std::string_view> parts);

}  // namespace baize::printing
