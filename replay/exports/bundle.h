#pragma once

// A closed booking day that proves itself, away from the books. docs/log-format.md gives the file.

#include <map>
#include <vector>

#include "engine/log/notes.h"
#include "engine/rules/closes/closing.h"
#include "replay/story.h"
#include "schemas/closes_api.h"

namespace baize::exports {

/// Goes before a page's JSON when it is signed, so that no page can pass for a checkpoint.
inline constexpr std::string_view page_context = "baize-night\n";

class Bundle {
 public:
  /// Refuses a file that is no bundle, and throws Damage for one that does not hold. Without a
  /// key it takes the bundle's own, which shows that the file is whole and not whose it is.
  static Outcome<Bundle> open(std::string_view file, std::optional<VerifierKey> key,
                              const Catalogue& catalogue);

  /// People go by their pseudonyms, and what is sealed is withheld.
  [[nodiscard]] Glossary glossary(const Catalogue& catalogue) const;

  closes::BundleHeading heading;
  Head checkpoint;
  /// From after the earlier close to this day's.
  std::vector<Draft> events;
  /// As they stood at the close.
  closes::Ledgers ledgers;
  std::map<AnyId, std::string> labels;
};

}  // namespace baize::exports
