#include <fmt/core.h>

#include <bit>

#include "engine/base64.h"
#include "events/flat.h"
#include "events/json_reader.h"
#include "events/text.h"
#include "replay/exports/bundle.h"
#include "replay/exports/veil.h"

namespace baize::exports {
namespace {

using closes::BundlePage;
using closes::DayClosed;

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw Damage("the bundle " + std::string(otherwise));
}

struct Line {
  explicit Line(std::string_view text)
      : signature(from_base64(text.substr(0, text.find(' '))).value_or("")),
        json(trimmed(text.substr(text.find(' ') + 1))) {}

  [[nodiscard]] std::optional<BundlePage> page() const {
    auto read = read_reply(BundlePage::schema, json);
    return read ? std::optional(std::move(read->as<BundlePage>())) : std::nullopt;
  }

  std::string signature;
  std::string_view json;
};

merkle::Frontier tree_before(const closes::BundleHeading& heading) {
  const auto size = static_cast<std::uint64_t>(heading.first - 1);
  require(heading.first > 0 && std::popcount(size) == std::ssize(heading.peaks),
          "lacks the hashes of what came before it");
  auto peak = heading.peaks.begin();
  return {size, [&](int, std::uint64_t) {
            return merkle::hash_from(from_base64(*peak++).value_or("")).value_or(merkle::Hash{});
          }};
}

class Reader {
 public:
  Reader(Bundle& bundle, const Catalogue& catalogue)
      : bundle_(bundle), catalogue_(catalogue), tree_(tree_before(bundle.heading)) {}

  void add(const BundlePage& page) {
    for (const std::string& row : page.rows) {
      require(bundle_.heading.first > 1 && !begun_ && bundle_.ledgers.add_row(row),
              "has an opening row that is out of place");
    }
    for (const std::string& event : page.events) add_event(from_base64(event).value_or(""));
    for (const auto& [id, label] : page.labels) bundle_.labels[id] = label;
  }

  void finish() const {
    const auto size = static_cast<Position>(tree_.size());
    require(size == bundle_.checkpoint.position,
            fmt::format("ends at position {}, and its checkpoint is of {}", size,
                        bundle_.checkpoint.position));
    require(tree_.root() == bundle_.checkpoint.root,
            "does not hold the events that its checkpoint was signed for");
    const auto* close =
        bundle_.events.empty() ? nullptr : bundle_.events.back().event.ref().get_if<DayClosed>();
    require(close && close->day == bundle_.heading.day &&
                close->events == std::ssize(bundle_.events) - 1,
            "does not end with the close of its day");
    require(close->rows_hash == bundle_.ledgers.hash(),
            "has postings that do not lead to the rows of its close");
  }

 private:
  void add_event(const std::string& bytes) {
    tree_.append(merkle::leaf_hash(bytes));
    auto envelope = decode<Envelope>(bytes);
    require(envelope.position == static_cast<Position>(tree_.size()),
            fmt::format("lacks the event at position {}", tree_.size()));
    const Type* type = catalogue_.event(envelope.kind);
    require(type != nullptr, "has a kind of event that only a newer Baize could know");
    Value event = decode(envelope.body, *type);

    if (!std::exchange(begun_, true) && envelope.position > 1) {
      const auto* earlier = event.ref().get_if<DayClosed>();
      return require(earlier && earlier->rows_hash == bundle_.ledgers.hash(),
                     "has opening rows that the earlier close does not vouch for");
    }
    require(are_balanced(envelope.postings), "has postings that do not sum to zero");
    bundle_.ledgers.post(envelope.postings, {bundle_.heading.currency});
    bundle_.events.push_back({std::move(envelope), std::move(event)});
  }

  Bundle& bundle_;
  const Catalogue& catalogue_;
  merkle::Frontier tree_;
  bool begun_ = false;
};

}  // namespace

Outcome<Bundle> Bundle::open(std::string_view file, std::optional<VerifierKey> key,
                             const Catalogue& catalogue) {
  const auto lines = split(trimmed(file), '\n');
  const auto front = lines.empty() ? std::nullopt : Line(lines.front()).page();
  if (!front || !front->heading)
    return refuse(Refusal::invalid_file, {},
                  "It is not a bundle, as `baize export night` writes one.");
  Bundle bundle{*front->heading};
  if (!key) key = VerifierKey::parse(bundle.heading.key);
  const auto checkpoint = Checkpoint::parse(bundle.heading.checkpoint);
  require(key && checkpoint, "has a heading that is damaged");
  require(checkpoint->is_signed_by(*key), "is not signed by " + key->name());
  bundle.checkpoint = checkpoint->head();

  Reader reader(bundle, catalogue);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line line(lines[index]);
    const auto page = key->verifies(std::string(page_context).append(line.json), line.signature)
                          ? line.page()
                          : std::nullopt;
    require(page.has_value(), fmt::format("has been changed on line {}", index + 1));
    reader.add(*page);
  }
  reader.finish();
  return bundle;
}

Glossary Bundle::glossary(const Catalogue& catalogue) const {
  static const Veil no_keys([](const Sealed&) { return std::string(withheld); });
  const auto label = [this](std::string_view, AnyId id) {
    const auto found = labels.find(id);
    return found == labels.end() ? std::nullopt : std::optional(found->second);
  };
  return {catalogue, no_keys, {heading.currency, static_cast<int>(heading.exponent)}, label};
}

}  // namespace baize::exports
