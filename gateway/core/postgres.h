#pragma once

// The little of libpq that is used, with ownership. Every value travels in binary and apart from
// its statement, so no text is ever read as SQL.

#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "events/type.h"

// NOLINTBEGIN(*-identifier-naming): libpq's own names.
struct pg_conn;
struct pg_result;
// NOLINTEND(*-identifier-naming)

namespace baize::pg {

/// The transaction is lost, and perhaps the connection.
class Trouble : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A `bytea`, where a string is `text`.
struct Bytes {
  std::string_view of;
};

/// A list of values, as the parameters of a statement or the fields of a COPY.
class Values {
 public:
  void add(bool flag);
  /// An `integer`. The next is a `bigint`.
  void add(std::int32_t number);
  void add(std::int64_t number);
  void add(Money amount) { add(amount.minor()); }
  void add(Instant at);
  void add(Day day);
  void add(std::string_view text);
  void add(const char* text) { add(std::string_view(text)); }
  void add(Bytes bytes);
  void add(const std::vector<std::int64_t>& numbers);
  void add(const std::vector<std::string>& texts);
  template <class Kind>
  void add(Id<Kind> id) {
    add(to_text(id));
  }
  template <class Value>
  void add(const std::optional<Value>& value) {
    const std::size_t start = framed_.size();
    add(value.value_or(Value{}));
    if (!value) make_null(start);
  }

 protected:
  /// Each is a length, or -1 for null, and its bytes.
  std::string framed_;

 private:
  friend class Connection;
  void add_typed(unsigned type, std::string_view bytes);
  void make_null(std::size_t start);

  std::vector<unsigned> types_;
};

/// Rows on their way into one table.
class Copy : Values {
 public:
  /// Such as "baize.rake (id, amount)". A `bigint` takes no narrower number.
  explicit Copy(const char* target) : target_(target) {}

  template <class... Fields>
  void row(const Fields&... fields) {
    framed_ += {'\0', static_cast<char>(sizeof...(fields))};
    (add(fields), ...);
  }

 private:
  friend class Connection;
  const char* target_;
};

/// Valid while its result is.
class Cell {
 public:
  explicit Cell(std::optional<std::string_view> bytes) : bytes_(bytes) {}

  [[nodiscard]] bool is_null() const { return !bytes_; }
  /// A null reads as empty, zero or false.
  [[nodiscard]] std::string_view view() const { return bytes_.value_or(""); }
  [[nodiscard]] std::string text() const { return std::string(view()); }
  [[nodiscard]] std::int64_t number() const;
  [[nodiscard]] std::int32_t integer() const { return static_cast<std::int32_t>(number()); }
  [[nodiscard]] bool flag() const { return number() != 0; }
  [[nodiscard]] Money money() const { return Money{number()}; }
  [[nodiscard]] Instant instant() const;
  [[nodiscard]] Day day() const;
  template <class Id>
  [[nodiscard]] Id id() const {
    return id_cast<Id>(parse_id(view()).value_or(AnyId{}));
  }
  /// By its name.
  template <class Enum>
  [[nodiscard]] Enum choice() const {
    const Choice* found = choices_of(Enum{}).find(view());
    if (!found) throw Trouble("the database holds a choice that this release does not know");
    return static_cast<Enum>(found->value);
  }

  /// As in `cell.maybe(&Cell::day)`.
  template <class Value>
  [[nodiscard]] std::optional<Value> maybe(Value (Cell::*read)() const) const {
    return is_null() ? std::nullopt : std::optional((this->*read)());
  }

 private:
  std::optional<std::string_view> bytes_;
};

class Row {
 public:
  Row(std::shared_ptr<pg_result> result, int index) : result_(std::move(result)), index_(index) {}

  /// By its column's name.
  Cell operator[](const char* column) const;

 private:
  std::shared_ptr<pg_result> result_;
  int index_;
};

/// For one thread at a time.
class Connection {
 public:
  explicit Connection(const std::string& url);

  /// `sql` lasts as long as the program, and is prepared once.
  template <class... Parameters>
  std::vector<Row> run(const char* sql, const Parameters&... parameters) {
    Values values;
    (values.add(parameters), ...);
    return execute(sql, values);
  }
  /// The first row, if there is one.
  template <class... Parameters>
  std::optional<Row> find(const char* sql, const Parameters&... parameters) {
    const auto rows = run(sql, parameters...);
    return rows.empty() ? std::nullopt : std::optional(rows.front());
  }
  template <class... Parameters>
  Row get(const char* sql, const Parameters&... parameters) {
    return run(sql, parameters...).at(0);
  }

  /// Any number of statements, with no parameters.
  void script(const std::string& sql);
  /// Leaves `rows` empty.
  void copy(Copy& rows);
  /// For the one kind of name that no parameter can stand for.
  std::string quoted_name(const std::string& name);

  /// As far as is known. The next makes a round trip.
  [[nodiscard]] bool is_sound() const;
  bool answers();

 private:
  std::vector<Row> execute(const char* sql, const Values& values);
  std::shared_ptr<pg_result> checked(pg_result* result);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  std::map<std::pair<const char*, std::vector<unsigned>>, std::string> prepared_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Connection& connection, const char* begin = "BEGIN");
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Connection* connection_;
};

}  // namespace baize::pg
