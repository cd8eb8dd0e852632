#include "events/generator/model.h"

#include <flatbuffers/reflection.h>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace baize::generator {
namespace {

template <class Declared>
std::optional<std::string> attribute(const Declared& declared, const char* name) {
  const auto* all = declared.attributes();
  const auto* found = all ? all->LookupByKey(name) : nullptr;
  if (!found) return std::nullopt;
  return found->value() ? found->value()->str() : "";
}

template <class Declared>
std::optional<std::int64_t> number(const Declared& declared, const char* name) {
  const auto text = attribute(declared, name);
  return text ? std::optional(std::stoll(*text)) : std::nullopt;
}

template <class Declared>
std::string doc_of(const Declared& declared) {
  std::string doc;
  if (!declared.documentation()) return doc;
  for (const auto* line : *declared.documentation()) doc += line->str();
  return doc.empty() ? doc : doc.substr(1);
}

/// "//home.fbs" gives "home".
template <class Declared>
std::string stem_of(const Declared& declared) {
  const std::string path = declared.declaration_file()->str();
  const auto start = path.rfind('/') + 1;
  return path.substr(start, path.rfind('.') - start);
}

/// "baize.home.Game" gives "::baize::home::Game".
std::string qualified(const std::string& dotted) {
  std::string name = "::";
  for (const char letter : dotted) name += letter == '.' ? "::" : std::string(1, letter);
  return name;
}

class Reader {
 public:
  Reader(const std::string& stem, const reflection::Schema& source) : source_(source) {
    schema_.stem = stem;
  }

  Schema read() {
    for (const auto* declared : *source_.enums()) {
      if (stem_of(*declared) == schema_.stem) read_enum(*declared);
    }
    for (const auto* declared : *source_.objects()) read_table(*declared);
    schema_.includes.erase(schema_.stem);
    return schema_;
  }

 private:
  std::string own_name(const std::string& dotted) {
    const auto first = dotted.find('.');
    const auto last = dotted.rfind('.');
    schema_.area = first == last ? "" : dotted.substr(first + 1, last - first - 1);
    return dotted.substr(last + 1);
  }

  void read_enum(const reflection::Enum& declared) {
    Enum result{.name = own_name(declared.name()->str()), .doc = doc_of(declared)};
    if (declared.underlying_type()->base_type() != reflection::UShort) {
      throw std::runtime_error(result.name + ": an enum must be a ushort");
    }
    for (const auto* value : *declared.values()) {
      result.choices.push_back({value->name()->str(), value->value(), doc_of(*value)});
    }
    schema_.enums.push_back(result);
  }

  void read_table(const reflection::Object& declared) {
    if (stem_of(declared) != schema_.stem || !seen_.insert(&declared).second) return;
    Table table{.name = own_name(declared.name()->str()),
                .doc = doc_of(declared),
                .says = attribute(declared, "says").value_or(""),
                .event = static_cast<int>(number(declared, "event").value_or(0)),
                .row = static_cast<int>(number(declared, "row").value_or(0)),
                .churns = attribute(declared, "churns").has_value(),
                .local = attribute(declared, "local").has_value()};
    for (const auto* field : *declared.fields()) {
      if (!field->deprecated()) table.fields.push_back(read_field(table, *field));
    }
    // A binary schema lists fields by name; slots give the order they were declared in.
    std::ranges::sort(table.fields, {}, &Field::slot);

    std::istringstream parts(attribute(declared, "by").value_or(""));
    for (std::string part; std::getline(parts >> std::ws, part, ',');) {
      table.key.push_back(field_named(table, part));
    }
    for (auto open = table.says.find('{'); open != std::string::npos;
         open = table.says.find('{', open + 1)) {
      field_named(table, table.says.substr(open + 1, table.says.find('}', open) - open - 1));
    }
    if ((table.event != 0 || table.row != 0) && holds_personal_text(declared)) {
      throw std::runtime_error(table.name + ": an event or a row must seal personal text");
    }
    schema_.tables.push_back(table);
  }

  static const Field& field_named(const Table& table, const std::string& name) {
    const auto found = std::ranges::find(table.fields, name, &Field::name);
    if (found == table.fields.end()) {
      throw std::runtime_error(fmt::format("{} has no field '{}'", table.name, name));
    }
    return *found;
  }

  [[nodiscard]] bool holds_personal_text(const reflection::Object& declared) const {
    const auto& fields = *declared.fields();
    return std::any_of(fields.begin(), fields.end(), [&](const reflection::Field* field) {
      const auto& type = *field->type();
      const bool nested = type.base_type() == reflection::Obj || type.element() == reflection::Obj;
      return nested ? holds_personal_text(*source_.objects()->Get(type.index()))
                    : attribute(*field, "personal").has_value();
    });
  }

  Field read_field(const Table& table, const reflection::Field& declared) {
    const auto& type = *declared.type();
    const bool vector = type.base_type() == reflection::Vector;
    const auto base = vector ? type.element() : type.base_type();
    // flatc calls every field that is not a scalar optional; for those, our attribute decides.
    const bool null_default = flatbuffers::IsScalar(type.base_type()) && declared.optional();
    Field field{
        .name = declared.name()->str(),
        .doc = doc_of(declared),
        .ref = attribute(declared, "ref").value_or(""),
        .zero = attribute(declared, "zero").value_or(""),
        .slot = declared.offset(),
        .width = flatbuffers::IsScalar(base) ? static_cast<int>(flatbuffers::GetTypeSize(base)) : 0,
        .maybe = null_default || attribute(declared, "optional"),
        .many = vector && base != reflection::UByte,
        .personal = attribute(declared, "personal").has_value(),
        .verbatim = attribute(declared, "verbatim").has_value(),
        .caller = attribute(declared, "caller").has_value(),
        .fallback = declared.default_integer(),
        .min = number(declared, "min"),
        .max = number(declared, "max")};
    std::tie(field.kind, field.element) = classify(declared, base, vector);
    if (field.kind.empty()) {
      throw std::runtime_error(fmt::format("{}.{}: no such field type", table.name, field.name));
    }
    if (vector && !field.many) field.width = 0;
    return field;
  }

  /// The field's kind and the C++ type of one value.
  std::pair<std::string, std::string> classify(const reflection::Field& declared,
                                               reflection::BaseType base, bool vector) {
    const auto has = [&](const char* name) { return attribute(declared, name).has_value(); };
    const int index = declared.type()->index();
    if (base == reflection::Obj) return classify_object(*source_.objects()->Get(index), vector);
    if (index >= 0) {
      const auto& choices = *source_.enums()->Get(index);
      schema_.includes.insert(stem_of(choices));
      return {"choice", qualified(choices.name()->str())};
    }
    if (base == reflection::ULong && has("ref")) {
      const std::string kind = attribute(declared, "ref").value_or("");
      schema_.id_kinds.insert(kind);
      return {"id", "::baize::" + kind + "Id"};
    }
    if (base == reflection::Long && has("money")) return {"money", "::baize::Money"};
    if (base == reflection::Long && has("rate")) return {"rate", "::baize::Rate"};
    if (base == reflection::Long && has("time")) return {"instant", "::baize::Instant"};
    if (base == reflection::Long) return {"integer", "std::int64_t"};
    if (base == reflection::Int && has("day")) return {"day", "::baize::Day"};
    if (base == reflection::Int) return {"integer", "std::int32_t"};
    if (base == reflection::UShort) return {"integer", "std::uint16_t"};
    if (base == reflection::Bool && !vector) return {"flag", "bool"};
    if (base == reflection::String) return {has("json") ? "json" : "text", "std::string"};
    if (base == reflection::UByte && vector) {
      if (has("sealed")) return {"sealed", "::baize::Sealed"};
      return {"bytes", "std::string"};
    }
    return {};
  }

  std::pair<std::string, std::string> classify_object(const reflection::Object& object,
                                                      bool vector) {
    if (object.is_struct()) {
      if (object.name()->str() != "baize.Digest" || vector) return {};
      return {"digest", "::baize::Digest"};
    }
    schema_.includes.insert(stem_of(object));
    read_table(object);
    return {"record", qualified(object.name()->str())};
  }

  const reflection::Schema& source_;
  Schema schema_;
  std::set<const reflection::Object*> seen_;
};

}  // namespace

Schema read_schema(const std::string& stem, const std::string& bfbs) {
  return Reader(stem, *reflection::GetSchema(bfbs.data())).read();
}

}  // namespace baize::generator
