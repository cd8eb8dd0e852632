#include "gateway/links/mime.h"

#include <fmt/chrono.h>

#include "engine/base64.h"
#include "events/text.h"

namespace baize::gateway {
namespace {

using outbox::Look;

/// RFC 2047: each word holds whole characters, and fits a line of 76 with a header's name.
std::string encoded_words(std::string_view clear) {
  constexpr std::size_t most_bytes = 39;
  const std::string safe = printable(clear);
  std::string words;
  for (std::string_view rest = safe; !rest.empty();) {
    std::string_view word = rest.substr(0, most_bytes);
    while (!count_characters(word)) word.remove_suffix(1);
    rest.remove_prefix(word.size());
    words += fmt::format("=?UTF-8?B?{}?={}", to_base64(word), rest.empty() ? "" : "\r\n ");
  }
  return words;
}

std::string mime_part(std::string_view type, std::string_view content) {
  constexpr std::size_t bytes_to_a_line = 57;
  std::string part = fmt::format(
      "--=_baize\r\nContent-Type: {}; charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n\r\n",
      type);
  for (std::size_t from = 0; from < content.size(); from += bytes_to_a_line)
    part += to_base64(content.substr(from, bytes_to_a_line)) + "\r\n";
  return part;
}

std::string sheet_as_text(const outbox::Sheet& sheet) {
  std::string text;
  for (const auto& [look, words, figure] : sheet.lines) {
    text += fmt::format("{}{}{}{}\r\n", look == Look::detail ? "  " : "", printable(words),
                        figure.empty() ? "" : ": ", figure);
  }
  return text;
}

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char each : printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(each) != std::string_view::npos;
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(each)) : std::string(1, each);
  }
  return escaped;
}

std::string_view style_of(Look look) {
  switch (look) {
    case Look::detail:
      return "padding-left:1em;color:#555";
    case Look::strong:
    case Look::large:
      return "font-weight:bold";
    case Look::centred:
      return "text-align:center";
    case Look::title:
    case Look::banner:
      return "text-align:center;font-weight:bold";
    case Look::rule:
      return "border-top:1px dashed #888";
    case Look::link:
      return "padding:.5em 0;word-break:break-all";
    case Look::plain:
      break;
  }
  return "";
}

std::string sheet_as_html(const outbox::Sheet& sheet) {
  std::string html = R"(<table style="width:100%;max-width:28em;font-family:sans-serif">)";
  for (const auto& [look, words, figure] : sheet.lines) {
    std::string cell = html_escaped(words);
    if (look == Look::link) cell = fmt::format(R"(<a href="{0}">{0}</a>)", cell);
    html +=
        figure.empty()
            ? fmt::format(R"(<tr><td colspan="2" style="{}">{}</td></tr>)", style_of(look), cell)
            : fmt::format(R"(<tr style="{}"><td>{}</td><td align="right" nowrap>{}</td></tr>)",
                          style_of(look), cell, html_escaped(figure));
  }
  return html + "</table>";
}

}  // namespace

std::string as_email(const outbox::Sheet& sheet, const Postmark& postmark) {
  const std::time_t sent = in_seconds(postmark.at - Instant{});
  return fmt::format(
      "Date: {:%a, %d %b %Y %H:%M:%S} +0000\r\n"
      "From: {}\r\n <{}>\r\n"
      "To: <{}>\r\n"
      "Subject: {}\r\n"
      "Message-ID: <{}.{}{}>\r\n"
      "Auto-Submitted: auto-generated\r\n"
      "MIME-Version: 1.0\r\n"
      "Content-Type: multipart/alternative; boundary=\"=_baize\"\r\n\r\n"
      "{}{}--=_baize--\r\n",
      fmt::gmtime(sent), encoded_words(sheet.issuer), postmark.sender, postmark.recipient,
      encoded_words(sheet.title), to_text(postmark.id), sent,
      postmark.sender.substr(postmark.sender.find('@')),
      mime_part("text/plain", sheet_as_text(sheet)), mime_part("text/html", sheet_as_html(sheet)));
}

}  // namespace baize::gateway
