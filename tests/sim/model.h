#pragma once

#include <map>
#include <set>

#include "tests/sim/tally.h"

namespace baize::sim {

/// All that has left the server, and so all that must stay true. It knows no rule of any area.
/// Whatever checks throws Violation.
class Model {
 public:
  explicit Model(Tally counted) : tally(std::move(counted)) {}

  void sent(const Ask& ask);
  void heard(Server& server, const Ask& ask, const Response& response);
  /// Something that reflects this position has left.
  void witness(Server& server, Position position);
  void delivered(MessageId message) { ++deliveries_[message]; }

  /// Checks files that no server has yet opened and put in order.
  void check_wreck() const;
  /// What was seen past `horizon` is let off. Gives the kinds of event that the log holds.
  std::set<const Type*> check(Server& server, Position horizon = INT64_MAX) const;
  /// That a log begins with the events that were seen.
  void check_history(const Log& log, Position until) const;

  /// How far the last backup that was said to be done reaches.
  [[nodiscard]] Position backed_up() const { return backed_up_; }

  Tally tally;

 private:
  struct FirstAnswer {
    int status;
    std::string body;
  };

  void note_effect(const Ask& ask, const Response& response);
  void check_tokens(Server& server, bool may_lack_some) const;

  Position seen_ = 0;
  std::vector<merkle::Hash> leaves_;
  /// By key.
  std::map<std::string, FirstAnswer> answers_;
  std::map<MessageId, int> deliveries_;
  std::set<AnyId> erased_;
  /// By id: whether it must work.
  std::map<std::string, bool> tokens_;
  Position signed_for_ = 0;
  Position backed_up_ = 0;
};

}  // namespace baize::sim
