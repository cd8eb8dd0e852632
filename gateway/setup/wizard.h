#pragma once

#include <string>
#include <string_view>

#include "engine/files.h"
#include "events/outcome.h"
#include "schemas/setup_api.h"

namespace baize::gateway {

/// The wizard's token and answers, kept in a folder of a vacant data directory. The books are made
/// from them in one step, so there are never books that are half set up. Every change is durable
/// when it returns.
class Wizard {
 public:
  /// Takes up what an earlier one left. Throws StoreError while another is at work there.
  explicit Wizard(std::string data);

  /// Deletes a wizard's folder, once the directory has books.
  static void clear_away(const std::string& data);

  [[nodiscard]] const std::string& token() const { return token_; }
  /// Whether the directory has books, from this or from `baize init` or `baize restore`.
  [[nodiscard]] bool is_over() const;
  /// Leaves the link where whoever may read the directory can see it again.
  void post_link(std::string_view text) const;

  Outcome<setup::Progress> answer(const setup::AnswerWizard& answers);
  /// Returns the token of a session for the owner.
  Outcome<std::string> finish(const setup::FinishWizard& request);

 private:
  [[nodiscard]] Outcome<void> admit(std::string_view token) const;

  std::string data_;
  std::string folder_;
  File lock_;
  std::string token_;
  setup::Draft draft_;
};

}  // namespace baize::gateway
