#include "tests/sim/play.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "events/text.h"
#include "tests/sim/machine/machine.h"

namespace baize::sim {
namespace {

Play read_play(const std::filesystem::path& path) {
  Play play{path.stem()};
  std::ifstream file(path);
  int number = 1;
  for (std::string text; std::getline(file, text); ++number) {
    if (text.starts_with(' ')) {
      play.lines.back().text += trimmed(text);
    } else if (!text.empty() && !text.starts_with('#')) {
      play.lines.push_back({fmt::format("{}:{}", path.filename().string(), number), text});
    }
  }
  return play;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::string_view take_while(std::string_view& text, std::string_view letters) {
  const std::string_view run = text.substr(0, text.find_first_not_of(letters));
  text.remove_prefix(run.size());
  return run;
}

}  // namespace

const std::vector<Play>& plays() {
  static const std::vector<Play> all = [] {
    const std::filesystem::directory_iterator folder(BAIZE_PLAYS);
    std::vector<Play> found;
    for (const auto& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
      if (path.extension() == ".play") found.push_back(read_play(path));
    }
    return found;
  }();
  return all;
}

std::optional<Performance::Step> Performance::next(Chance& chance, Instant now) {
  while (next_line_ < play_->lines.size()) {
    const Play::Line& line = play_->lines[next_line_++];
    std::optional<Step> step;
    try {
      step = read(line.text, chance, now);
    } catch (const std::exception&) {
      step = Step{.is_meant_to_fail = true};
    }
    if (!step) continue;
    step->place = line.place;
    return step;
  }
  return std::nullopt;
}

std::optional<Performance::Step> Performance::read(std::string_view line, Chance& chance,
                                                   Instant now) {
  Step step;
  Ask ask{.venue = venue_};
  std::string_view word = take_word(line);
  if (word == "wait") return Step{.pause = minutes(parse_integer(line).value())};
  if (word == "skew") {
    Machine::current().clock_error = minutes(parse_integer(line).value());
    return Step{};
  }
  if (word == "at") {
    venue_ = fill_in(line, chance, now);
    return std::nullopt;
  }
  awaited_ = line.starts_with("= ") ? word : "";
  if (!awaited_.empty()) {
    replies_.erase(awaited_);
    line.remove_prefix(2);
    word = take_word(line);
  }
  step.is_meant_to_fail = word == "refused";
  if (step.is_meant_to_fail) word = take_word(line);
  if (word.starts_with('@')) {
    const std::string who(word.substr(1));
    ask.token = sessions_.contains(who) ? sessions_.at(who) : look_up(who + ".token");
    word = take_word(line);
  }
  ask.method = word;
  ask.target = fill_in(take_word(line), chance, now);
  if (!ask.target.starts_with("/api/")) ask.target.insert(0, "/api/v1");
  ask.body = fill_in(line, chance, now);
  step.ask = std::move(ask);
  return step;
}

std::string Performance::fill_in(std::string_view text, Chance& chance, Instant now) const {
  std::string filled;
  while (!text.empty()) {
    const char letter = text.front();
    text.remove_prefix(1);
    if (letter == '\\') {
      filled += std::exchange(text, text.substr(1)).front();
    } else if (letter == '#') {
      filled += fmt::format("{:03}", number_);
    } else if (letter == '~') {
      filled += std::to_string(chance.between(20, 60) * 100);
    } else if (letter == '^') {
      filled += to_text(now + minutes(parse_integer(take_while(text, "-0123456789")).value()));
    } else if (letter == '|') {
      filled += '\n';
    } else if (letter == '$') {
      filled += look_up(take_while(text, "abcdefghijklmnopqrstuvwxyz_.0123456789"));
    } else {
      filled += letter;
    }
  }
  return filled;
}

std::string Performance::look_up(std::string_view path) const {
  const auto parts = split(path, '.');
  Json value = replies_.at(std::string(parts.front()));
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const auto index = parse_integer(part);
    value = index ? value[static_cast<std::size_t>(*index)] : value[part];
  }
  if (value.type() == "object") value = value["id"];
  return value.type() == "integer" ? value.json() : value.text();
}

void Performance::hear(const Response& response) {
  if (response.status >= 400 || awaited_.empty()) return;
  replies_[awaited_] = data_of(response);
  for (const auto& [name, value] : response.headers) {
    if (name == "Set-Cookie")
      sessions_[awaited_] = gateway::cookie_named(value, gateway::session_cookie);
  }
}

}  // namespace baize::sim
