#include <fmt/core.h>

#include <fstream>
#include <stdexcept>

#include "tests/bench/drive/club.h"
#include "tests/bench/parts/parts.h"
#include "tests/support/online_room.h"

namespace baize::bench {
namespace {

using testing::OnlineRoom;

/// Returns the rake in the feed's own currency.
std::int64_t write_play(const std::string& path, const Settings& settings) {
  std::ofstream file(path, std::ios::binary);
  const OnlineRoom::Layout layout{
      .tables = 200, .players = static_cast<std::int64_t>(settings.players), .restlessness = 100};
  OnlineRoom room(1, layout, [&](const OnlineRoom::Sent& sent) { file << sent.line(); });
  for (std::int64_t hand = 0; hand < settings.hands; ++hand) room.play_hand();
  room.close();
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
  return room.totals[0].rake;
}

/// Reads the file a megabyte at a time, and parses each line.
void parse_alone(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  simdjson::dom::parser parser;
  constexpr std::size_t block = 1 << 20;
  std::string buffer(block + simdjson::SIMDJSON_PADDING, '\0');
  for (std::size_t kept = 0; file;) {
    file.read(&buffer[kept], static_cast<std::streamsize>(block - kept));
    std::string_view text(buffer.data(), kept + file.gcount());
    for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      if (parser.parse(text.data(), end, false).error() != simdjson::SUCCESS)
        throw std::runtime_error("simdjson cannot parse a line");
      text.remove_prefix(end + 1);
    }
    kept = text.size();
    std::ranges::copy(text, buffer.begin());
  }
}

}  // namespace

void measure_feeds(const Settings& settings, Scorecard& score) {
  const std::string path = settings.scratch / "play.jsonl";
  const std::int64_t rake = write_play(path, settings);
  const auto hands = static_cast<double>(settings.hands);
  fmt::print("{} hands of six players, in {:.0f} MB of JSON Lines\n", settings.hands,
             static_cast<double>(std::filesystem::file_size(path)) / 1e6);
  Club club{settings, "feeds"};
  const std::string feed = club.create(
      "/api/v1/feeds", R"({"name":"Bench","currencies":[{"money_type":2,"currency":"JPY"}]})");
  club.stop_serving();

  const double floor = hands / time_of([&] { parse_alone(path); }).count();
  Process import = club.start({"import", "feed", path, "--feed", feed, "--strict"});
  const double ours = hands / time_of([&] { import.finish(); }).count();
  std::filesystem::remove(path);
  fmt::print(
      "  hands a second: {:.0f} imported, {:.0f} parsed by simdjson; {:.0f} bytes on disk for "
      "each\n",
      ours, floor, club.bytes_on_disk() / hands);

  club.serve();
  const Data report = club.call("GET", "/api/v1/feeds/" + feed + "/report");
  if (std::int64_t{report["hands"]} != settings.hands || std::int64_t{report["rake"]} != rake)
    throw std::runtime_error("the feed does not hold what the file did");
  score.at_least(10, "%", "hands imported a second, of simdjson's parsing", 100 * ours / floor);
  score.at_most(512, "MB", "the import's memory", import.peak_memory());
}

}  // namespace baize::bench
