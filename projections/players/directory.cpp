#include "projections/players/directory.h"

#include <algorithm>
#include <array>

#include "events/text.h"

namespace baize::players {
namespace {

class Pattern {
 public:
  static constexpr std::size_t grades = 3;

  explicit Pattern(std::string_view text) : text_(folded(text)), as_word_(" " + text_) {
    for (const auto word : split(text_, ' ')) words_.emplace_back(word);
  }

  /// Lower is better; `grades` is no match.
  [[nodiscard]] std::size_t grade(std::string_view name) const {
    const auto has = [&](const std::string& part) { return name.find(part) != std::string::npos; };
    if (name.starts_with(text_)) return 0;
    if (!std::ranges::all_of(words_, has)) return grades;
    return has(as_word_) ? 1 : 2;
  }

 private:
  std::string text_;
  std::string as_word_;
  std::vector<std::string> words_;
};

}  // namespace

void Directory::catch_up(const Reading& at) {
  for (const NameChange* change : at.rows.scan(under<NameChange>().above(position_), no_limit)) {
    const auto& player = at.rows.get<Player>(change->player_id);
    if (const auto old = names_.extract(player.id)) by_name_.erase({old.mapped(), player.id});
    if (auto name =
            player.merged_into || player.erased ? std::nullopt : at.secrets.open(player.name)) {
      if (player.nickname) *name += " " + at.secrets.name(*player.nickname);
      by_name_.emplace(names_[player.id] = folded(*name), player.id);
    }
    position_ = change->position;
  }
}

std::vector<PlayerId> Directory::search(std::string_view text, std::optional<PlayerId> after,
                                        std::size_t limit) const {
  const Pattern pattern(text);
  std::pair<std::size_t, Entry> cursor;
  if (after) {
    const auto name = names_.find(*after);
    if (name == names_.end()) return {};
    cursor = {pattern.grade(name->second), {name->second, *after}};
  }

  std::array<std::vector<PlayerId>, Pattern::grades> by_grade;
  for (const Entry& entry : by_name_) {
    const auto grade = pattern.grade(entry.first);
    if (grade == Pattern::grades || grade < cursor.first) continue;
    if (grade == cursor.first && entry <= cursor.second) continue;
    if (by_grade[grade].size() < limit) by_grade[grade].push_back(entry.second);
    if (by_grade[0].size() == limit) break;
  }

  std::vector<PlayerId> found;
  for (const auto& ids : by_grade) found.insert(found.end(), ids.begin(), ids.end());
  found.resize(std::min(found.size(), limit));
  return found;
}

}  // namespace baize::players
