#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

/// What one .fbs file declares, in the terms of events/type.h.
namespace baize::generator {

struct Field {
  std::string name;
  std::string doc;
  std::string kind;     ///< A value of baize::Kind.
  std::string element;  ///< The C++ type of one value.
  std::string ref;
  std::string zero;
  int slot = 0;
  int width = 0;
  bool maybe = false;
  bool many = false;
  bool personal = false;
  bool verbatim = false;
  bool caller = false;
  std::int64_t fallback = 0;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
};

struct Table {
  std::string name;
  std::string doc;
  std::string says;
  int event = 0;
  int row = 0;
  bool churns = false;
  bool local = false;
  std::vector<Field> fields;
  std::vector<Field> key;
};

struct Choice {
  std::string name;
  std::int64_t value = 0;
  std::string doc;
};

struct Enum {
  std::string name;
  std::string doc;
  std::vector<Choice> choices;
};

struct Schema {
  std::string stem;
  std::string area;  ///< The namespace inside `baize`, or empty.
  std::set<std::string> includes;
  std::set<std::string> id_kinds;
  std::vector<Enum> enums;
  std::vector<Table> tables;  ///< Each after the tables it holds.
};

/// Throws std::runtime_error, naming the table and field, when the schema breaks a rule.
Schema read_schema(const std::string& stem, const std::string& bfbs);

}  // namespace baize::generator
