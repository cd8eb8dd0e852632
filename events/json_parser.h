#pragma once

#include <simdjson.h>

#include "events/errors.h"
#include "events/outcome.h"

namespace baize {

/// With the DOM parser, because On-Demand accepts invalid JSON in whatever it skips.
/// The result lasts until the parser is used again.
inline Outcome<simdjson::dom::element> parse_json(simdjson::dom::parser& parser,
                                                  std::string_view json, int deepest) {
  if (std::cmp_not_equal(parser.max_depth(), deepest + 1))
    ensure(parser.allocate(4096, deepest + 1) == simdjson::SUCCESS, "no memory for a parser");
  if (json.starts_with("\xef\xbb\xbf")) json.remove_prefix(3);
  simdjson::dom::element root;
  const auto error = parser.parse(json.data(), json.size()).get(root);
  if (error == simdjson::DEPTH_ERROR) return invalid("body", Cause::too_deep, deepest);
  if (error == simdjson::UTF8_ERROR) return invalid("body", Cause::bad_text);
  if (error != simdjson::SUCCESS) return invalid("body", Cause::not_json);
  return root;
}

}  // namespace baize
