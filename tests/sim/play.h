#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/sim/machine/chance.h"
#include "tests/sim/server.h"

namespace baize::sim {

/// A stretch of a night, as one client's requests. plays/README.md gives the notation.
struct Play {
  struct Line {
    /// The file and line.
    std::string place;
    std::string text;
  };

  std::string name;
  std::vector<Line> lines;
};

/// In the order of their names.
const std::vector<Play>& plays();

/// One client going through a play. It leaves out a line that needs a reply it never got.
class Performance {
 public:
  struct Step {
    /// None for a pause.
    std::optional<Ask> ask;
    Duration pause;
    bool is_meant_to_fail = false;
    std::string place;
  };

  /// `number` sets its names apart from those of every other performance.
  Performance(const Play& play, int number) : play_(&play), number_(number) {}

  /// Nothing at the end.
  std::optional<Step> next(Chance& chance, Instant now);
  /// The answer to the last step.
  void hear(const Response& response);

 private:
  std::optional<Step> read(std::string_view line, Chance& chance, Instant now);
  [[nodiscard]] std::string fill_in(std::string_view text, Chance& chance, Instant now) const;
  [[nodiscard]] std::string look_up(std::string_view path) const;

  const Play* play_;
  int number_;
  std::size_t next_line_ = 0;
  std::map<std::string, Json, std::less<>> replies_;
  /// By the name of the reply that set the cookie.
  std::map<std::string, std::string, std::less<>> sessions_;
  std::string awaited_;
  std::optional<std::string> venue_;
};

}  // namespace baize::sim
