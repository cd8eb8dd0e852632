#pragma once

#include "engine/log/notes.h"
#include "engine/store/projection.h"
#include "schemas/audit_api.h"

namespace baize {

/// A checkpoint that was kept outside, and the key that must have signed it.
struct Witnessed {
  /// `own` is asked for only when no key is given.
  static Outcome<Witnessed> parse(std::string_view note, const std::optional<std::string>& key,
                                  const std::function<VerifierKey()>& own);

  Checkpoint checkpoint;
  VerifierKey key;
};

Outcome<VerifierKey> parse_key(std::string_view text);

struct Expected {
  /// What the head file says.
  Head head;
  std::optional<Witnessed> witnessed;
  /// Null to leave sealed text alone.
  const Secrets* secrets = nullptr;
  /// The keys were copied after the log, and may know of erasures that it does not.
  bool keys_are_newer = false;
};

/// Reads the whole log, and stops at its first fault. Every event must be there, hash as it did,
/// decode, balance, and open under its keys; the tree must give every stored hash and the head.
/// It needs neither rows nor a log that is fit to be written to.
audit::Report verify(const Log& log, const Catalogue& catalogue, const Expected& expected,
                     const Progress& progress);

audit::Finding finding_of(const Damage& damage);

}  // namespace baize
