#include "events/outcome.h"

#include <fmt/ranges.h>

#include "events/text.h"

namespace baize {
namespace {

/// "409 The game has ended."
std::string_view doc_of(Refusal code) {
  return choices_of(code).find(static_cast<std::int64_t>(code))->doc;
}

std::string explain(Cause cause, std::int64_t limit) {
  switch (cause) {
    case Cause::missing:
      return "is required";
    case Cause::unknown_field:
      return "is not a field of this request";
    case Cause::duplicate_field:
      return "is given twice";
    case Cause::wrong_type:
      return "has the wrong type";
    case Cause::not_allowed:
      return "does not take that value";
    case Cause::too_small:
      return fmt::format("must be at least {}", limit);
    case Cause::too_large:
      return fmt::format("must be at most {}", limit);
    case Cause::too_short:
      return fmt::format("must have a length of at least {}", limit);
    case Cause::too_long:
      return fmt::format("must have a length of at most {}", limit);
    case Cause::too_deep:
      return fmt::format("is nested more than {} deep", limit);
    case Cause::bad_text:
      return "must be UTF-8 text with no NUL";
    case Cause::not_json:
      return "is not JSON";
    case Cause::not_a_number:
      return "must be a whole number";
    case Cause::too_precise:
      return "has too many decimal places";
    case Cause::not_a_time:
      return "is not a date or a time in the form this field takes";
    default:
      return "is wrong: " + spaced(name_of(cause));
  }
}

}  // namespace

int http_status(Refusal code) {
  return static_cast<int>(*parse_integer(doc_of(code).substr(0, 3)));
}

Refusing refuse(Refusal code, Details details) {
  std::string message(doc_of(code).substr(4));
  if (details.field && details.cause) {
    message =
        fmt::format("{} {}.", *details.field, explain(*details.cause, details.limit.value_or(0)));
  } else {
    if (details.field) message += fmt::format(" See {}.", *details.field);
    if (details.limit) message += fmt::format(" The limit is {}.", *details.limit);
  }
  if (details.lines && !details.lines->empty()) {
    message += fmt::format(" Lines: {}.", fmt::join(*details.lines, ", "));
  }
  return refuse(code, std::move(details), std::move(message));
}

Refusing refuse(Refusal code, Details details, std::string message) {
  return Refusing{Refused{code, std::move(message), std::move(details)}};
}

Refusing not_found(std::string_view field) {
  return refuse(Refusal::not_found, {.field = std::string(field)});
}

Refusing limit_reached(std::string_view field, std::int64_t limit) {
  return refuse(Refusal::limit_reached, {.field = std::string(field), .limit = limit});
}

Refusing invalid(std::string_view field, Cause cause, std::optional<std::int64_t> limit) {
  return refuse(Refusal::invalid_request,
                {.field = std::string(field), .cause = cause, .limit = limit});
}

}  // namespace baize
