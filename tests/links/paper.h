#pragma once

#include <functional>
#include <string>
#include <vector>

namespace baize::testing::outside_in {

/// Reads ESC/POS as a printer does, and knows only the commands that Baize means to send.
class Paper {
 public:
  /// `wide` is iconv's name for the printer's Chinese, if it has any.
  explicit Paper(std::string wide = "") : wide_(std::move(wide)), in_kanji_(!wide_.empty()) {}

  static Paper from(std::string bytes, std::string wide = "");

  enum class Request : std::uint8_t { none, offline_status, paper_status, cut };
  using Take = std::function<std::string(std::size_t size)>;

  /// One character or command.
  Request read(const Take& take);

  /// In UTF-8. A QR code is "[QR its text]", and an unknown command "[?? its bytes]".
  std::vector<std::string> lines;
  /// The columns that each line takes.
  std::vector<std::size_t> widths;
  int cuts = 0;

 private:
  void put(const std::string& bytes, const std::string& encoding);
  void put_line(std::string text);
  void read_qr_function(const Take& take);

  std::string wide_;
  bool in_kanji_;
  bool doubled_ = false;
  std::string page_ = "CP437";
  std::string line_;
  std::size_t width_ = 0;
  std::string symbol_;
};

}  // namespace baize::testing::outside_in
