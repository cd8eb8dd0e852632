#include "tests/links/paper.h"

#include <iconv.h>

#include <map>
#include <utility>

#include "events/text.h"

namespace baize::testing::outside_in {

Paper Paper::from(std::string bytes, std::string wide) {
  Paper paper(std::move(wide));
  const auto take = [&](std::size_t size) {
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  };
  while (!bytes.empty()) paper.read(take);
  return paper;
}

void Paper::put(const std::string& bytes, const std::string& encoding) {
  std::string from = bytes;
  std::string to(8, '\0');
  char* in = from.data();
  char* out = to.data();
  std::size_t in_left = from.size();
  std::size_t out_left = to.size();
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  line_ += in_left == 0 ? to.substr(0, to.size() - out_left) : "[?? " + to_hex(bytes) + "]";
  width_ += bytes.size() * (doubled_ ? 2 : 1);
}

void Paper::put_line(std::string text) {
  lines.push_back(std::move(text));
  widths.push_back(std::exchange(width_, 0));
}

void Paper::read_qr_function(const Take& take) {
  const std::string head = take(3);
  const auto size =
      static_cast<unsigned char>(head[1]) + (256U * static_cast<unsigned char>(head[2]));
  const std::string body = take(size);
  if (body.starts_with("1P0")) symbol_ = body.substr(3);
  if (body == "1Q0") put_line("[QR " + symbol_ + "]");
}

Paper::Request Paper::read(const Take& take) {
  static const std::map<char, std::string> pages{{0, "CP437"}, {16, "CP1252"}, {19, "CP858"}};
  const std::string first = take(1);
  const auto byte = static_cast<unsigned char>(first.front());
  if (byte == '\n') {
    if (!line_.empty()) put_line(std::exchange(line_, ""));
    return Request::none;
  }
  if (byte >= ' ') {
    const bool is_wide = byte > 0x80 && in_kanji_;
    put(is_wide ? first + take(1) : first, is_wide ? wide_ : page_);
    return Request::none;
  }

  const std::string command = first + take(1);
  if (command == "\x10\x04" && take(1) == "\x02") return Request::offline_status;
  if (command == "\x1dr" && take(1) == "\x01") return Request::paper_status;
  if (command == "\x1dV" && take(2).front() == 66) {
    ++cuts;
    return Request::cut;
  }
  if (command == "\x1b@" || command == "\x1c&") {
    in_kanji_ = !wide_.empty();
  } else if (command == "\x1c.") {
    in_kanji_ = false;
  } else if (command == "\x1bt") {
    page_ = pages.at(take(1).front());
  } else if (command == "\x1d!") {
    doubled_ = take(1) == "\x11";
  } else if (command == "\x1d(") {
    read_qr_function(take);
  } else if (command == "\033a" || command == "\033E" || command == "\033R" || command == "\035B") {
    take(1);
  } else {
    line_ += "[?? " + to_hex(command) + "]";
  }
  return Request::none;
}

}  // namespace baize::testing::outside_in
