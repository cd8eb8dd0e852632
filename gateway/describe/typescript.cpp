#include <fmt/ranges.h>

#include "events/json_writer.h"
#include "gateway/describe/describe.h"

namespace baize::gateway {
namespace {

/// The envelope's own types stand outside any namespace.
template <class Declared>
std::string type_name(const Declared& declared) {
  return declared.area == "core" ? std::string(declared.name) : qualified_name(declared);
}

std::string item_type(const Field& field) {
  switch (field.kind) {
    case Kind::flag:
      return "boolean";
    case Kind::integer:
    case Kind::money:
    case Kind::rate:
      return "number";
    case Kind::json:
      return "unknown";
    case Kind::choice:
      return type_name(*field.choices);
    case Kind::record:
      return type_name(*field.record);
    default:
      return "string";
  }
}

std::string comment(std::string_view doc, std::string_view indent) {
  return doc.empty() ? "" : fmt::format("{}/** {} */\n", indent, doc);
}

/// A reply has every field, and a request only those it must.
std::string declare(const Type& type, bool only_sent) {
  std::string out = comment(type.doc, "") + fmt::format("export interface {} {{\n", type.name);
  for (const Field& field : type.fields) {
    if (field.caller) continue;
    out += comment(field.doc, "  ");
    out +=
        fmt::format("  {}{}: {}{}{};\n", field.name, only_sent && !field.is_required() ? "?" : "",
                    item_type(field), field.many ? "[]" : "", field.maybe ? " | null" : "");
  }
  return out + "}\n";
}

std::string declare(const Choices& choices) {
  std::vector<std::string> names;
  for (const Choice& choice : choices.values) names.push_back(json_string(choice.name));
  return comment(choices.doc, "") +
         fmt::format("export type {} = {};\n", choices.name, fmt::join(names, " | "));
}

}  // namespace

std::string typescript_declarations(const std::vector<const Routes*>& tables,
                                    const Catalogue& catalogue) {
  std::map<std::string, const Route*> by_name;
  for (const Routes* table : tables) {
    for (const Route& route : table->all())
      by_name.emplace(fmt::format("{} {}", route.method, route.path), &route);
  }

  Vocabulary received;
  received.add(Refused::schema);
  std::string index = "export interface Events {\n";
  for (const Area& area : catalogue.areas()) {
    for (const EventType& event : area.events) {
      received.add(*event.type);
      index += fmt::format("  \"{}\": {};\n", event.type->full_name(), type_name(*event.type));
    }
  }
  for (const auto& [name, route] : by_name) received.add(*route->reply);

  Vocabulary all = received;
  index += "}\n\nexport interface Routes {\n";
  for (const auto& [name, route] : by_name) {
    all.add(*route->input);
    index += fmt::format("  \"{}\": {{ request: {}; reply: {} }};\n", name,
                         type_name(*route->input), type_name(*route->reply));
  }

  std::map<std::string_view, std::string> areas;
  for (const auto& [name, choices] : all.enums) areas[choices->area] += declare(*choices);
  for (const auto& [name, type] : all.tables)
    areas[type->area] += declare(*type, !received.tables.contains(name));

  std::string out = "// Generated from the schemas and the route table.\n\n";
  for (const auto& [area, declarations] : areas) {
    out += area == "core" ? declarations + "\n"
                          : fmt::format("export namespace {} {{\n{}}}\n\n", area, declarations);
  }
  return out + index + "}\n";
}

}  // namespace baize::gateway
