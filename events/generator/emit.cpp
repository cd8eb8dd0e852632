#include "events/generator/emit.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <vector>

namespace baize::generator {
namespace {

std::string literal(const std::string& text) { return "R\"~(" + text + ")~\""; }

std::string identifier(const std::string& name) {
  static const std::set<std::string> keywords = {"auto",   "break", "default", "delete",
                                                 "export", "float", "new",     "operator",
                                                 "return", "try",   "void"};
  return keywords.contains(name) ? name + "_" : name;
}

std::string namespace_of(const Schema& schema) {
  return schema.area.empty() ? "baize" : "baize::" + schema.area;
}

std::string area_of(const Schema& schema) { return schema.area.empty() ? "core" : schema.area; }

std::string list_type(const Field& field) {
  return field.many ? fmt::format("std::vector<{}>", field.element) : field.element;
}

std::string member_type(const Field& field) {
  return field.maybe ? fmt::format("std::optional<{}>", list_type(field)) : list_type(field);
}

std::string declare(const Enum& choices) {
  std::string out = fmt::format("enum class {} : std::uint16_t {{\n", choices.name);
  for (const auto& choice : choices.choices) {
    out += fmt::format("  {} = {},\n", identifier(choice.name), choice.value);
  }
  return out + fmt::format(
                   "}};\nextern const Choices {0}_choices;\n"
                   "inline const Choices& choices_of({0}) {{ return {0}_choices; }}\n\n",
                   choices.name);
}

std::string declare_key(const Table& table) {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments{std::to_string(table.row)};
  std::vector<std::string> members;
  for (const auto& part : table.key) {
    parameters.push_back(fmt::format("{} {}", part.element, identifier(part.name)));
    arguments.push_back(identifier(part.name));
    members.push_back(identifier(part.name));
  }
  return fmt::format(
      "  static constexpr std::uint16_t row_number = {};\n"
      "  static RowKey key_of({}) {{ return RowKey::of({}); }}\n"
      "  RowKey own_key() const {{ return key_of({}); }}\n",
      table.row, fmt::join(parameters, ", "), fmt::join(arguments, ", "), fmt::join(members, ", "));
}

std::string declare(const Table& table) {
  std::string out = fmt::format("struct {} {{\n", table.name);
  for (const auto& field : table.fields) {
    const std::string initial = field.fallback == 0 ? "" : std::to_string(field.fallback);
    out += fmt::format("  {} {}{{{}}};\n", member_type(field), identifier(field.name), initial);
  }
  out += fmt::format(
      "\n  static const Type schema;\n{}  bool operator==(const {}&) const = default;\n",
      table.row != 0 ? declare_key(table) : "", table.name);
  out += "};\n";
  if (table.event != 0)
    out += fmt::format("void reduce(Rows&, const Stamp&, const {}&);\n", table.name);
  return out + "\n";
}

std::string declare_list(const char* name, const Schema& schema, int Table::* number) {
  std::vector<std::string> names;
  for (const auto& table : schema.tables) {
    if (table.*number != 0) names.push_back(table.name);
  }
  return names.empty() ? ""
                       : fmt::format("using {} = TypeList<{}>;\n", name, fmt::join(names, ", "));
}

std::string describe(const Schema& schema, const Enum& choices) {
  std::string out = fmt::format("constexpr Choice {}_values[] = {{\n", choices.name);
  for (const auto& choice : choices.choices) {
    out += fmt::format("  {{\"{}\", {}, {}}},\n", choice.name, choice.value, literal(choice.doc));
  }
  return out +
         fmt::format(
             "}};\nconstinit const Choices {0}_choices{{\"{0}\", \"{1}\", {2}, {0}_values}};\n\n",
             choices.name, area_of(schema), literal(choices.doc));
}

std::string describe(const Table& table, const Field& field) {
  std::string out = fmt::format(
      "  {{.name = \"{}\", .doc = {}, .kind = Kind::{}, .width = {}, .slot = {}, "
      ".offset = offsetof({}, {}), .fallback = {}",
      field.name, literal(field.doc), field.kind, field.width, field.slot, table.name,
      identifier(field.name), field.fallback);
  if (field.maybe) out += fmt::format(", .maybe = &optional_box<{}>", list_type(field));
  if (field.many) out += fmt::format(", .many = &vector_box<{}>", field.element);
  if (field.kind == "record") out += fmt::format(", .record = &{}::schema", field.element);
  if (field.kind == "choice") out += fmt::format(", .choices = &{}_choices", field.element);
  out += fmt::format(R"(, .ref = "{}", .zero = "{}")", field.ref, field.zero);
  if (field.min) out += fmt::format(", .min = {}", *field.min);
  if (field.max) out += fmt::format(", .max = {}", *field.max);
  return out + fmt::format(", .personal = {}, .verbatim = {}, .caller = {}}},\n", field.personal,
                           field.verbatim, field.caller);
}

std::string describe(const Schema& schema, const Table& table) {
  std::string out;
  if (!table.fields.empty()) {
    out += fmt::format("constexpr Field {}_fields[] = {{\n", table.name);
    for (const auto& field : table.fields) out += describe(table, field);
    out += "};\n";
  }
  if (!table.key.empty()) {
    out += fmt::format("constexpr std::uint16_t {}_key[] = {{", table.name);
    for (const auto& part : table.key) {
      out += fmt::format(
          "{}, ", std::ranges::find(table.fields, part.name, &Field::name) - table.fields.begin());
    }
    out += "};\n";
  }
  out +=
      fmt::format(R"(constinit const Type {0}::schema{{.name = "{0}", .area = "{1}", .doc = {2}, )",
                  table.name, area_of(schema), literal(table.doc));
  out += fmt::format(".fields = {}, .event = {}, .says = {}, ",
                     table.fields.empty() ? "{}" : table.name + "_fields", table.event,
                     literal(table.says));
  return out +
         fmt::format(".row = {}, .key = {}, .churns = {}, .local = {}, .life = life_of<{}>}};\n\n",
                     table.row, table.key.empty() ? "{}" : table.name + "_key", table.churns,
                     table.local, table.name);
}

}  // namespace

std::string emit_header(const Schema& schema) {
  std::string out = fmt::format(
      "// Generated from schemas/{}.fbs.\n#pragma once\n\n"
      "#include \"events/row_key.h\"\n#include \"events/type.h\"\n",
      schema.stem);
  for (const auto& stem : schema.includes) out += fmt::format("#include \"schemas/{}.h\"\n", stem);
  out += "\nnamespace baize {\n";
  for (const auto& kind : schema.id_kinds)
    out += fmt::format("using {0}Id = Id<struct {0}Kind>;\n", kind);
  out += fmt::format("}}\n\nnamespace {} {{\n\n", namespace_of(schema));
  for (const auto& choices : schema.enums) out += declare(choices);
  for (const auto& table : schema.tables) out += declare(table);
  out += declare_list("EventTypes", schema, &Table::event);
  out += declare_list("RowTypes", schema, &Table::row);
  return out + "\n}\n";
}

std::string emit_source(const Schema& schema) {
  std::string out = fmt::format(
      "// Generated from schemas/{0}.fbs.\n#include \"schemas/{0}.h\"\n\n"
      "#include \"events/boxes.h\"\n\nnamespace {1} {{\n\n",
      schema.stem, namespace_of(schema));
  for (const auto& choices : schema.enums) out += describe(schema, choices);
  for (const auto& table : schema.tables) out += describe(schema, table);
  return out + "}\n";
}

}  // namespace baize::generator
