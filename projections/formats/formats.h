#pragma once

#include "projections/reading.h"
#include "schemas/formats_api.h"

namespace baize::formats {

Outcome<Library> show_library(const Reading& at, const ShowLibrary& query);

// checks.cpp: what the schema's bounds cannot say. A refusal names the field.
Outcome<void> check(const Blinds& blinds);
Outcome<void> check(const Chips& chips);
Outcome<void> check(const Pricing& pricing);
Outcome<void> check(const Prizes& prizes, std::string_view field = "prizes.brackets");
Outcome<void> check(const Points& points);

// wizard.cpp
Outcome<Blinds> propose_blinds(const Reading& at, const ProposeBlinds& query);

}  // namespace baize::formats
