#include "gateway/importers/table/workbook.h"

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <utility>

#include "events/text.h"
#include "gateway/importers/table/archive.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/records.h"
#include "gateway/importers/table/scanner.h"
#include "gateway/importers/table/sheet_values.h"

namespace baize::gateway::table {
namespace {

using namespace std::string_view_literals;
using Node = pugi::xml_node;

constexpr std::string_view zip_signature = "PK\x03\x04";
constexpr std::string_view compound_signature = "\xd0\xcf\x11\xe0";

constexpr std::size_t most_sheets = 100;
constexpr std::int64_t most_sheet_rows = 1'048'576;
/// Of elements and attributes in one part. Each takes far more memory than its text.
constexpr std::ptrdiff_t most_markup = 8'000'000;

/// Some programs give every name a prefix, as in `x:row`.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<Node> children(Node parent, std::string_view name) {
  std::vector<Node> found;
  for (const Node node : parent) {
    if (local_name(node.name()) == name) found.push_back(node);
  }
  return found;
}

Node child(Node parent, std::string_view name) {
  return parent.find_child([&](Node node) { return local_name(node.name()) == name; });
}

std::string_view attribute(Node node, std::string_view name) {
  return node.find_attribute([&](auto each) { return local_name(each.name()) == name; }).value();
}

/// Control characters are written as `_x000D_`, and become spaces. So does a line break, which
/// would move the rows below off their lines.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (Scanner scanner{text}; !scanner.rest.empty();) {
    const auto rest = scanner.rest;
    if (scanner.take("_x005F_")) {
      line += '_';
    } else if (rest.size() >= 7 && rest[6] == '_' &&
               (rest.starts_with("_x000") || rest.starts_with("_x001"))) {
      if (!rest.substr(7).starts_with('\n')) line += ' ';
      scanner.rest.remove_prefix(7);
    } else {
      line += rest.front() == '\n' || rest.front() == '\r' ? ' ' : rest.front();
      scanner.rest.remove_prefix(1);
    }
  }
  return line;
}

/// Plain, or in runs of different fonts. A phonetic guide (`rPh`) is no part of it.
std::string string_in(Node item) {
  std::string text = child(item, "t").text().get();
  for (const Node run : children(item, "r")) text += child(run, "t").text().get();
  return on_one_line(text);
}

/// "C7" gives 2.
std::optional<std::size_t> column_of(std::string_view reference) {
  const auto letters = Scanner{reference}.take_while([](char c) { return c >= 'A' && c <= 'Z'; });
  if (letters.empty()) return std::nullopt;
  std::size_t column = 0;
  for (const char letter : letters.substr(0, 4))
    column = (column * 26) + static_cast<std::size_t>(letter - 'A' + 1);
  return column - 1;
}

void append_quoted(std::string& line, std::string_view text) {
  line += '"';
  for (const char letter : text) line.append(letter == '"' ? 2 : 1, letter);
  line += '"';
}

/// Where one part points to another.
struct Relation {
  std::string type;
  std::string part;
};

class Workbook {
 public:
  explicit Workbook(Archive archive) : archive_(std::move(archive)) {}

  Outcome<std::vector<Sheet>> read() {
    const auto main = main_part();
    if (!main) return refusal_of(main);
    const auto related = relations_of(*main);
    if (!related) return refusal_of(related);
    for (const auto& [id, relation] : *related) {
      if (const auto learnt = learn_from(relation); !learnt) return refusal_of(learnt);
    }
    const auto book = parse(*main);
    if (!book) return refusal_of(book);
    const auto system = attribute(child(book->document_element(), "workbookPr"), "date1904");
    from_1904_ = system == "1" || system == "true";

    std::vector<Sheet> sheets;
    for (const Node sheet : children(child(book->document_element(), "sheets"), "sheet")) {
      const auto relation = related->find(std::string(attribute(sheet, "id")));
      if (relation == related->end()) return refuse_damaged_workbook();
      const bool is_hidden = lower_case(attribute(sheet, "state")).ends_with("hidden");
      if (is_hidden || relation->second.type != "worksheet") continue;
      if (sheets.size() == most_sheets) return refuse_large_workbook();
      auto text = parse(relation->second.part).and_then([&](const pugi::xml_document& part) {
        return text_of_sheet(child(part.document_element(), "sheetData"));
      });
      if (!text) return refusal_of(text);
      const Sheet& added =
          sheets.emplace_back(on_one_line(attribute(sheet, "name")), std::move(*text));
      if (added.name.empty() || !count_characters(added.name) || !count_characters(added.text))
        return refuse_damaged_workbook();
    }
    return sheets;
  }

 private:
  /// pugixml expands no entities of a file's own, and fetches nothing.
  Outcome<pugi::xml_document> parse(const std::string& part) {
    const auto xml = archive_.unpack(part);
    if (!xml) return refusal_of(xml);
    if (std::ranges::count(*xml, '<') + std::ranges::count(*xml, '=') > most_markup)
      return refuse_large_workbook();
    pugi::xml_document document;
    if (!document.load_buffer(xml->data(), xml->size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single))
      return refuse_damaged_workbook();
    return document;
  }

  /// By their ids. The package itself is the part with no name.
  Outcome<std::map<std::string, Relation>> relations_of(const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const auto listed = parse(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    if (!listed) return refusal_of(listed);
    std::map<std::string, Relation> relations;
    for (const Node each : children(listed->document_element(), "Relationship")) {
      const std::string type(attribute(each, "Type"));
      const std::string target(attribute(each, "Target"));
      relations[std::string(attribute(each, "Id"))] = {
          type.substr(type.rfind('/') + 1),
          target.starts_with('/') ? target.substr(1) : folder + target};
    }
    return relations;
  }

  Outcome<std::string> main_part() {
    if (archive_.has("_rels/.rels") && !archive_.has("word/document.xml")) {
      const auto related = relations_of("");
      if (!related) return refusal_of(related);
      for (const auto& [id, relation] : *related) {
        if (relation.type == "officeDocument" && relation.part.ends_with(".xml"))
          return relation.part;
      }
    }
    return refuse_file(Cause::not_a_table,
                       "The file is a zip archive, or a document of another kind (.ods, .numbers, "
                       ".xlsb). In a spreadsheet, save it as .xlsx or \"CSV UTF-8\".");
  }

  Outcome<void> learn_from(const Relation& relation) {
    if (relation.type != "sharedStrings" && relation.type != "styles") return {};
    if (!archive_.has(relation.part)) return {};
    const auto part = parse(relation.part);
    if (!part) return refusal_of(part);
    const Node root = part->document_element();
    for (const Node item : children(root, "si")) strings_.push_back(string_in(item));

    std::map<int, NumberFormat> own;
    for (const Node format : children(child(root, "numFmts"), "numFmt"))
      own[format.attribute("numFmtId").as_int()] =
          format_of(attribute(format, "formatCode").substr(0, 255));
    for (const Node style : children(child(root, "cellXfs"), "xf")) {
      const int id = style.attribute("numFmtId").as_int();
      formats_.push_back(own.contains(id) ? own[id] : built_in_format(id));
    }
    return {};
  }

  [[nodiscard]] Outcome<std::string> text_of_cell(Node cell) const {
    const auto type = attribute(cell, "t");
    if (type == "inlineStr") return string_in(child(cell, "is"));
    const std::string_view stored = child(cell, "v").text().get();
    // A program that writes formulas without working them out must not pass for leaving a blank.
    if (stored.empty()) return child(cell, "f") && type != "str" ? "#UNCALCULATED!" : "";
    if (type == "s") {
      const auto index = parse_integer(stored).value_or(-1);
      if (index < 0 || index >= std::ssize(strings_)) return refuse_damaged_workbook();
      return strings_[index];
    }
    if (type == "b") return stored == "0" ? "FALSE" : "TRUE";
    if (!type.empty() && type != "n") return on_one_line(stored);
    const std::size_t style = cell.attribute("s").as_uint();
    return on_one_line(
        text_of(stored, style < formats_.size() ? formats_[style] : NumberFormat{}, from_1904_));
  }

  struct Line {
    std::string text;
    std::size_t width = 0;
  };

  /// A file leaves out empty cells, and may leave out where the others are.
  Outcome<Line> line_of(Node row, std::int64_t number) {
    Line line;
    std::size_t next = 0;
    for (const Node cell : children(row, "c")) {
      const std::size_t column = column_of(attribute(cell, "r")).value_or(next);
      if (column < next) return refuse_damaged_workbook();
      next = column + 1;
      const auto text = text_of_cell(cell);
      if (!text) return refusal_of(text);
      if (text->empty()) continue;
      if (column >= most_fields) {
        return refuse_line(number, Cause::too_large,
                           "has too many cells. Delete the unused columns.", most_fields);
      }
      line.text.append(next - std::max<std::size_t>(line.width, 1), ',');
      append_quoted(line.text, *text);
      line.width = next;
      if (!has_room_for(text->size())) return refuse_large_workbook();
    }
    return line;
  }

  Outcome<std::string> text_of_sheet(Node data) {
    std::map<std::int64_t, Line> lines;
    std::size_t width = 0;
    std::int64_t number = 0;
    for (const Node row : children(data, "row")) {
      const auto given = parse_integer(attribute(row, "r")).value_or(number + 1);
      if (given <= number || given > most_sheet_rows) return refuse_damaged_workbook();
      number = given;
      auto line = line_of(row, number);
      if (!line) return refusal_of(line);
      width = std::max(width, line->width);
      if (line->width > 0) lines[number] = std::move(*line);
    }
    if (!has_room_for((lines.size() * width) + static_cast<std::size_t>(number)))
      return refuse_large_workbook();

    std::string text;
    number = 1;
    for (const auto& [its_number, line] : lines) {
      text.append(static_cast<std::size_t>(its_number - std::exchange(number, its_number)), '\n');
      text.append(line.text).append(width - line.width, ',');
    }
    return text;
  }

  /// One shared string, or one far cell, can stand for much more text than the file holds.
  bool has_room_for(std::size_t bytes) {
    written_ += bytes;
    return written_ <= most_unpacked_bytes;
  }

  Archive archive_;
  std::vector<std::string> strings_;
  /// By a cell's style.
  std::vector<NumberFormat> formats_;
  bool from_1904_ = false;
  std::size_t written_ = 0;
};

}  // namespace

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with(zip_signature) || bytes.starts_with(compound_signature);
}

Outcome<std::vector<Sheet>> read_workbook(std::string_view bytes) {
  if (bytes.starts_with(compound_signature)) {
    // An encrypted .xlsx is wrapped in the container of an .xls, as a stream of this name.
    if (bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv) != std::string_view::npos)
      return refuse_locked_workbook();
    return refuse_file(
        Cause::not_a_table,
        "The file is an old Excel workbook (.xls). Save it as .xlsx or \"CSV UTF-8\".");
  }
  auto archive = Archive::open(bytes);
  if (!archive) return refusal_of(archive);
  return Workbook(std::move(*archive)).read();
}

}  // namespace baize::gateway::table
