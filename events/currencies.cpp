#include "events/currencies.h"

#include <algorithm>
#include <array>
#include <utility>

namespace baize {
namespace {

/// ISO 4217 codes by their exponent.
constexpr std::array<std::pair<int, std::string_view>, 3> codes{{
    {0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"},
    {3, "BHD IQD JOD KWD LYD OMR TND"},
    {2,
     "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD "
     "CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD "
     "GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD "
     "MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP "
     "PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS "
     "TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG"},
}};

}  // namespace

std::optional<Currency> find_currency(std::string_view code) {
  if (code.size() != 3 || std::ranges::count(code, ' ') > 0) return std::nullopt;
  for (const auto& [exponent, list] : codes) {
    if (list.find(code) != std::string_view::npos) return Currency{std::string(code), exponent};
  }
  return std::nullopt;
}

Currency written_as(std::string_view code) {
  return find_currency(code).value_or(Currency{std::string(code), code == "PLAY" ? 2 : 0});
}

}  // namespace baize
