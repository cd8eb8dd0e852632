#pragma once

// Workbooks written part by part, for the tests and the fuzzer.

#include <fmt/core.h>
#include <zip.h>

#include <map>
#include <string>
#include <vector>

namespace baize::testing {

using Parts = std::map<std::string, std::string>;

inline std::string zipped(const Parts& parts, const char* password = nullptr) {
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : parts) {
    const auto index = zip_file_add(archive, name.c_str(),
                                    zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    if (password) zip_file_set_encryption(archive, index, ZIP_EM_AES_256, password);
  }
  zip_close(archive);

  zip_stat_t written;
  zip_source_stat(buffer, &written);
  std::string file(written.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, file.data(), file.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return file;
}

struct Worksheet {
  std::string name;
  /// What is inside `sheetData`.
  std::string rows;
  std::string state = "visible";
};

/// Its cell styles are 1: a date, 2: a date and time, 3: a time, 4: a percentage, 5: `00000000`,
/// and 6: money with a quoted sign.
inline Parts workbook_parts(const std::vector<Worksheet>& sheets, const std::string& strings = "",
                            bool from_1904 = false) {
  const auto relation = [](const std::string& id, const char* type, const std::string& target) {
    return fmt::format(R"(<Relationship Id="{}" Type="relationships/{}" Target="{}"/>)", id, type,
                       target);
  };
  Parts parts{
      {"_rels/.rels",
       "<Relationships>" + relation("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
      {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
      {"xl/styles.xml",
       R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-809]dd/mm/yy\ hh:mm;@"/>)"
       R"(<numFmt numFmtId="165" formatCode="00000000"/>)"
       R"(<numFmt numFmtId="166" formatCode="[Red]&quot;USD&quot;\ 0.00"/></numFmts><cellXfs>)"
       R"(<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="20"/>)"
       R"(<xf numFmtId="10"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>)"}};
  std::string related = relation("s", "sharedStrings", "sharedStrings.xml") +
                        relation("t", "styles", "/xl/styles.xml");
  std::string listed;
  for (const Worksheet& sheet : sheets) {
    const std::string id = std::to_string(parts.size());
    parts["xl/worksheets/" + id + ".xml"] =
        "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>";
    related += relation(id, "worksheet", "worksheets/" + id + ".xml");
    listed +=
        fmt::format(R"(<sheet name="{}" state="{}" r:id="{}"/>)", sheet.name, sheet.state, id);
  }
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + related + "</Relationships>";
  parts["xl/workbook.xml"] = fmt::format(
      R"(<workbook><workbookPr date1904="{}"/><sheets>{}</sheets></workbook>)", from_1904, listed);
  return parts;
}

inline std::string text_cell(const std::string& text) {
  return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
}

inline std::string number_cell(const std::string& stored, int style = 0) {
  return fmt::format(R"(<c s="{}"><v>{}</v></c>)", style, stored);
}

inline std::string text_row(const std::vector<std::string>& texts) {
  std::string row = "<row>";
  for (const std::string& text : texts) row += text_cell(text);
  return row + "</row>";
}

}  // namespace baize::testing
