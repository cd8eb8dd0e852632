#pragma once

#include <cstring>

#include "engine/log/merkle.h"
#include "events/errors.h"
#include "events/secrets.h"

namespace baize::core {

/// Core has no venue's keys, so whatever is sealed in an event stays so.
class Blind final : public Sealer {
 public:
  [[nodiscard]] std::optional<std::string> open(const Sealed&) const override { return "…"; }

  [[nodiscard]] Digest digest(std::string_view purpose, std::string_view text) const override {
    Digest digest;
    std::memcpy(static_cast<void*>(&digest), merkle::sha256({purpose, "\n", text}).data(),
                sizeof digest);
    return digest;
  }

  Sealed seal(AnyId, std::string_view) override { throw std::logic_error("Core seals nothing"); }
};

inline const Blind blind;

}  // namespace baize::core
