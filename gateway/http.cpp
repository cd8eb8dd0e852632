#include "gateway/http.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "events/json_writer.h"
#include "events/text.h"

namespace baize::gateway {
namespace {

/// A `+` is a space in a query, except in a time's offset, where people leave it unescaped.
std::string with_spaces(std::string_view text) {
  std::string result(text);
  if (!parse_instant(text)) std::ranges::replace(result, '+', ' ');
  return result;
}

}  // namespace

Response succeeded(Ref data, const Secrets& secrets, Position position) {
  Response response{.position = position};
  response.body.reserve(512);
  response.body += R"({"success":true,"data":)";
  write_json(response.body, data, &secrets);
  response.body += '}';
  return response;
}

Response refused(const Refused& refusal, Position position) {
  Response response{.status = http_status(refusal.code),
                    .body = R"({"success":false,"error":)" + to_json(refusal) + '}',
                    .position = position,
                    .refusal = refusal.code};
  if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (response.status == 503 || refusal.code == Refusal::too_many_connections) {
    response.headers.emplace_back("Retry-After", "1");
  }
  return response;
}

Outcome<std::vector<Parameter>> query_of(std::string_view target) {
  std::vector<Parameter> parameters;
  const auto mark = target.find('?');
  if (mark == std::string_view::npos) return parameters;
  for (const auto pair : split(target.substr(mark + 1), '&')) {
    if (pair.empty()) continue;
    const auto equals = std::min(pair.find('='), pair.size());
    auto name = percent_decoded(pair.substr(0, equals));
    auto value = percent_decoded(with_spaces(pair.substr(std::min(equals + 1, pair.size()))));
    if (!name || !value) return invalid("query", Cause::bad_text);
    parameters.push_back({std::move(*name), std::move(*value)});
  }
  return parameters;
}

std::optional<std::string> take(std::vector<Parameter>& parameters, std::string_view name) {
  const auto found = std::ranges::find(parameters, name, &Parameter::name);
  if (found == parameters.end()) return std::nullopt;
  std::string value = std::move(found->value);
  parameters.erase(found);
  return value;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const bool plain = std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' ||
                       letter == '_' || letter == '.';
    encoded += plain ? std::string(1, letter) : "%" + to_hex({&letter, 1});
  }
  return encoded;
}

std::optional<std::string> percent_decoded(std::string_view text) {
  if (text.find('%') == std::string_view::npos) return std::string(text);
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%') {
      const auto digits = text.substr(at + 1, 2);
      const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
      if (end - digits.data() != 2) return std::nullopt;
      at += 2;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

std::string_view cookie_named(std::string_view header, std::string_view name) {
  for (const auto part : split(header, ';')) {
    const auto cookie = trimmed(part);
    if (cookie.starts_with(name) && cookie.substr(name.size()).starts_with('=')) {
      return cookie.substr(name.size() + 1);
    }
  }
  return {};
}

}  // namespace baize::gateway
