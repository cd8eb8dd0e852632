#include "gateway/printing/escpos.h"

#include <algorithm>
#include <span>
#include <utility>

#include "gateway/printing/glyphs.h"

namespace baize::gateway {
namespace {

using outbox::Look;

constexpr char esc = 0x1b;
constexpr char fs = 0x1c;
constexpr char gs = 0x1d;

/// With more, the two bytes of its length could read as a real-time command, which a printer obeys
/// even inside another.
constexpr std::size_t longest_qr_code = 700;

struct Typeface {
  bool centred = false;
  bool bold = false;
  /// Twice as wide and as high.
  bool doubled = false;
  bool reversed = false;
  /// The columns before its first line, and before each that it runs on to.
  std::size_t indent = 0;
  std::size_t hang = 0;
};

Typeface typeface_of(Look look) {
  switch (look) {
    case Look::detail:
      return {.indent = 2, .hang = 4};
    case Look::strong:
      return {.bold = true};
    case Look::large:
      return {.bold = true, .doubled = true, .hang = 2};
    case Look::centred:
    case Look::link:
      return {.centred = true};
    case Look::title:
      return {.centred = true, .bold = true};
    case Look::banner:
      return {.centred = true, .bold = true, .doubled = true, .reversed = true};
    case Look::plain:
    case Look::rule:
      break;
  }
  return {};
}

const Glyph blank{" "};

std::size_t width_of(std::span<const Glyph> glyphs) {
  std::size_t width = 0;
  for (const Glyph& glyph : glyphs) width += glyph.width();
  return width;
}

/// How many go on a line: up to the last space or Chinese character, or else all that fit.
std::size_t count_that_fit(std::span<const Glyph> glyphs, std::size_t room) {
  std::size_t at_a_break = 0;
  for (std::size_t count = 0; count < glyphs.size(); ++count) {
    if (glyphs[count] == blank || glyphs[count].width() == 2) at_a_break = count;
    if (glyphs[count].width() > room) return at_a_break > 0 ? at_a_break : count;
    room -= glyphs[count].width();
  }
  return glyphs.size();
}

/// At least one line.
std::vector<Glyphs> wrapped(std::span<const Glyph> rest, std::size_t columns,
                            const Typeface& face) {
  std::vector<Glyphs> lines;
  const auto drop_blanks = [&] {
    while (!rest.empty() && rest.front() == blank) rest = rest.subspan(1);
  };
  for (drop_blanks(); !rest.empty() || lines.empty(); drop_blanks()) {
    Glyphs line(lines.empty() ? face.indent : face.hang, blank);
    const auto taken = rest.first(count_that_fit(rest, columns - line.size()));
    line.insert(line.end(), taken.begin(), taken.end());
    lines.push_back(std::move(line));
    rest = rest.subspan(taken.size());
  }
  return lines;
}

/// On the last line if there is room, and otherwise under it.
void add_figure(std::vector<Glyphs>& lines, const Glyphs& figure, std::size_t columns) {
  if (width_of(lines.back()) + 1 + width_of(figure) > columns) lines.emplace_back();
  Glyphs& last = lines.back();
  last.insert(last.end(), columns - std::min(columns, width_of(last) + width_of(figure)), blank);
  last.insert(last.end(), figure.begin(), figure.end());
}

class Roll {
 public:
  explicit Roll(const printing::Setup& printer)
      : typecase_(printer.charset), columns_(printer.columns) {
    send({esc, '@'});
    // A Chinese printer starts in Kanji mode, where an accent would swallow the byte after it.
    send({fs, '.'});
    send({esc, 'R', 0});
    send({esc, 't', typecase_.page()});
  }

  void print(const outbox::SheetLine& line) {
    const Typeface face = typeface_of(line.look);
    choose(face);
    if (line.look == Look::link) return print_qr_code(line.text);
    if (line.look == Look::rule) return print_glyphs(Glyphs(columns_, {"-"}));

    const std::size_t columns = face.doubled ? columns_ / 2 : columns_;
    auto lines = wrapped(typecase_.set(line.text), columns, face);
    if (!line.figure.empty()) add_figure(lines, typecase_.set(line.figure), columns);
    for (const Glyphs& each : lines) print_glyphs(each);
  }

  std::string cut() {
    choose({});
    // Feeds the paper to the cutter first.
    send({'\n', gs, 'V', 66, 0});
    return std::move(bytes_);
  }

 private:
  void send(std::initializer_list<char> command) { bytes_.append(command); }

  void choose(const Typeface& face) {
    const auto flag = [](bool on, char value = 1) { return on ? value : '\0'; };
    if (face.centred != face_.centred) send({esc, 'a', flag(face.centred)});
    if (face.bold != face_.bold) send({esc, 'E', flag(face.bold)});
    if (face.doubled != face_.doubled) send({gs, '!', flag(face.doubled, 0x11)});
    if (face.reversed != face_.reversed) send({gs, 'B', flag(face.reversed)});
    face_ = face;
  }

  /// Kanji mode is on only for runs of wide characters.
  void print_glyphs(const Glyphs& glyphs) {
    bool in_kanji = false;
    for (const Glyph& glyph : glyphs) {
      const bool is_wide = glyph.width() == 2;
      if (is_wide != std::exchange(in_kanji, is_wide)) send({fs, is_wide ? '&' : '.'});
      bytes_ += glyph.bytes;
    }
    if (in_kanji) send({fs, '.'});
    send({'\n'});
  }

  void send_to_qr_code(std::initializer_list<char> function, std::string_view data = "") {
    const std::size_t size = 1 + function.size() + data.size();
    send({gs, '(', 'k', static_cast<char>(size % 256), static_cast<char>(size / 256), 49});
    send(function);
    bytes_ += data;
  }

  void print_qr_code(std::string_view url) {
    const auto is_visible = [](char each) { return each > ' ' && each < 0x7f; };
    if (url.size() > longest_qr_code || !std::ranges::all_of(url, is_visible)) return;
    // Either way it fits the 384 dots of 58 mm paper.
    const char dots_to_a_square = url.size() <= 200 ? 5 : 3;
    send({'\n'});
    send_to_qr_code({65, 50, 0});  // Model 2.
    send_to_qr_code({67, dots_to_a_square});
    send_to_qr_code({69, 49});       // Error correction M.
    send_to_qr_code({80, 48}, url);  // Store.
    send_to_qr_code({81, 48});       // Print.
    send({'\n'});
  }

  Typecase typecase_;
  std::size_t columns_;
  Typeface face_;
  std::string bytes_;
};

}  // namespace

std::string as_escpos(const outbox::Sheet& sheet, const printing::Setup& printer) {
  Roll roll(printer);
  for (const outbox::SheetLine& line : sheet.lines) roll.print(line);
  return roll.cut();
}

}  // namespace baize::gateway
