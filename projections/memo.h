#pragma once

#include <any>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <typeindex>
#include <utility>

#include "events/outcome.h"

namespace baize {

/// Keeps what is costly to work out, for one set of rows.
class Memo {
 public:
  struct Job {
    std::string key;
    std::function<std::any()> work;
  };

  /// The result of a slow, pure function, which must own its input; `key` stands for that input.
  /// On the writer's thread a result not yet known is a refusal. Pass it on: the engine does the
  /// work elsewhere and runs the command or query again.
  template <class Work>
  Outcome<std::invoke_result_t<Work>> slowly(const std::string& key, Work work) {
    if (!results_.contains(key)) {
      if (deferring_) {
        wanted_ = Job{key, std::move(work)};
        return refuse(Refusal::overloaded);
      }
      keep(key, work());
    }
    return std::any_cast<std::invoke_result_t<Work>>(results_.at(key));
  }

  /// One object of a class, kept as long as the rows. For queries only: a command's rows may yet
  /// be rolled back.
  template <class Cache>
  Cache& cache() {
    auto& slot = caches_[typeid(Cache)];
    return slot.has_value() ? *std::any_cast<Cache>(&slot) : slot.emplace<Cache>();
  }

  void defer(bool deferring) { deferring_ = deferring; }
  std::optional<Job> take_wanted() { return std::exchange(wanted_, std::nullopt); }
  void keep(const std::string& key, std::any result) {
    if (results_.size() >= most_results) results_.clear();
    results_[key] = std::move(result);
  }

 private:
  static constexpr std::size_t most_results = 1000;

  bool deferring_ = false;
  std::optional<Job> wanted_;
  std::map<std::string, std::any> results_;
  std::map<std::type_index, std::any> caches_;
};

}  // namespace baize
