#include "gateway/importers/pokerstars/histories.h"

#include "events/text.h"
#include "gateway/importers/pokerstars/hand.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/decoding.h"

namespace baize::gateway {
namespace {

using namespace pokerstars;

/// Some of the room's clients, and any web page that a hand is copied from, give no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break = "\u00a0";
  std::string plain;
  for (auto at = text.find(no_break); at != std::string_view::npos; at = text.find(no_break)) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + no_break.size());
  }
  return plain.append(text);
}

/// Cuts lines into hands. Whatever mail programs and trackers put between them is passed over.
class Cutter {
 public:
  explicit Cutter(feed::TakeHistories& hands) : hands_(hands) {}

  void add(Line line) {
    // Files that were joined may lack the line break between them.
    if (const auto joint = line.text.find("PokerStars ", 1);
        is_in_summary_ && joint != std::string_view::npos && Header::of(line.text.substr(joint))) {
      lines_.push_back({line.text.substr(0, joint), line.number});
      line.text.remove_prefix(joint);
    }
    if (auto header = Header::of(line.text)) {
      finish();
      header_ = header;
      has_found_any_ = true;
    } else if (is_in_summary_ &&
               (line.text.starts_with("*** ") || line.text.starts_with("Table '"))) {
      finish();
    }
    if (line.text == summary && !header_) {
      hands_.unreadable.push_back(
          {"A hand ends here, and its first line is missing.", line.number});
      has_found_any_ = true;
    }
    is_in_summary_ |= line.text == summary;
    if (header_) lines_.push_back(line);
  }

  void finish() {
    if (header_) {
      auto hand = read_hand(*header_, lines_);
      if (!hand) hands_.unreadable.push_back(std::move(hand.error()));
      if (hand && *hand) hands_.hands.push_back(std::move(**hand));
    }
    header_.reset();
    lines_.clear();
    is_in_summary_ = false;
  }

  [[nodiscard]] bool has_found_any() const { return has_found_any_; }

 private:
  feed::TakeHistories& hands_;
  std::optional<Header> header_;
  std::vector<Line> lines_;
  bool is_in_summary_ = false;
  bool has_found_any_ = false;
};

}  // namespace

Outcome<feed::TakeHistories> read_histories(const feed::ImportHands& options, std::string_view file,
                                            const Currency&) {
  const auto text = table::decode_lines(file).map(with_plain_spaces);
  if (!text) return refusal_of(text);
  feed::TakeHistories hands{options.feed_id, options.replace};
  Cutter cutter(hands);
  std::int64_t number = 0;
  for (const std::string_view line : split(*text, '\n')) cutter.add({trimmed(line), ++number});
  cutter.finish();
  if (!cutter.has_found_any()) return table::refuse_file(Cause::no_rows, std::string(no_hands));
  return hands;
}

std::optional<std::size_t> start_of_last_hand(std::string_view text) {
  for (std::size_t end = text.size(); end > 0;) {
    const std::size_t start = text.find_last_of("\r\n", end - 1) + 1;
    std::string_view line = text.substr(start, end - start);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\xef\xbb\xbf"), line.size()));
    if (Header::of(line)) return start;
    end = start == 0 ? 0 : start - 1;
  }
  return std::nullopt;
}

}  // namespace baize::gateway
