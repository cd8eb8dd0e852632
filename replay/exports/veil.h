#pragma once

#include <functional>
#include <stdexcept>

#include "events/secrets.h"

namespace baize::exports {

/// Stands in for the keys, where what is sealed must not be read as it is.
class Veil final : public Secrets {
 public:
  using Reading = std::function<std::optional<std::string>(const Sealed&)>;

  explicit Veil(Reading reading) : reading_(std::move(reading)) {}

  [[nodiscard]] std::optional<std::string> open(const Sealed& sealed) const override {
    return reading_(sealed);
  }
  [[nodiscard]] Digest digest(std::string_view, std::string_view) const override {
    throw std::logic_error("nothing is looked up through a veil");
  }

 private:
  Reading reading_;
};

inline constexpr std::string_view withheld = "(withheld)";

}  // namespace baize::exports
