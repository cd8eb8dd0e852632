#pragma once

#include "cli/commands.h"
#include "gateway/core/database.h"

namespace baize::cli {

/// Core's database, brought up to this release. What cannot be reached exits 3, as a store does.
struct Office {
  explicit Office(const CoreOptions& core)
      : options(core), database(core.postgres), signer(core::migrate(database)) {}

  core::OrganisationId organisation() {
    return accepted(core::find_organisation(database, options.organisation.value()));
  }

  /// A refusal ends the command.
  template <class Result>
  static Result accepted(Outcome<Result> outcome) {
    if (!outcome) throw Failure(Exit::refused, outcome.error().message);
    if constexpr (!std::is_void_v<Result>) return std::move(*outcome);
  }

  const CoreOptions& options;
  pg::Connection database;
  Signer signer;
};

}  // namespace baize::cli
