#pragma once

#include <cstdint>
#include <initializer_list>

#include "schemas/staff.h"

namespace baize::gateway {

using staff::Role;

/// Who may use a route.
class Access {
 public:
  constexpr Access(std::initializer_list<Role> roles) {
    for (const Role role : roles) roles_ |= bit(role);
  }

  /// With no credential at all.
  static constexpr Access open() { return Access(open_bit); }
  /// With any credential but a feed's, a shared link too.
  static constexpr Access any_credential() {
    return Access(static_cast<std::uint16_t>(~(open_bit | bit(Role::feed))));
  }

  [[nodiscard]] constexpr bool is_open() const { return roles_ == open_bit; }
  [[nodiscard]] constexpr bool allows(Role role) const { return (roles_ & bit(role)) != 0; }
  friend constexpr bool operator==(Access, Access) = default;
  friend constexpr Access operator|(Access left, Access right) {
    return Access(static_cast<std::uint16_t>(left.roles_ | right.roles_));
  }

 private:
  static constexpr std::uint16_t open_bit = 1 << 15;

  constexpr explicit Access(std::uint16_t roles) : roles_(roles) {}
  static constexpr std::uint16_t bit(Role role) { return 1 << static_cast<int>(role); }

  std::uint16_t roles_ = 0;
};

inline constexpr Access owners{Role::owner};
inline constexpr Access managers{Role::owner, Role::manager};
inline constexpr Access operators{Role::owner, Role::manager, Role::operator_};
inline constexpr Access readers{Role::owner, Role::manager, Role::operator_, Role::auditor,
                                Role::support};
/// A signed-in player.
inline constexpr Access members{Role::member};
/// May see what hangs on the lobby's wall.
inline constexpr Access onlookers = readers | Access{Role::member, Role::display};
/// May see who has access, and run the checks that change nothing.
inline constexpr Access inspectors{Role::owner, Role::auditor, Role::support};
/// May see what a drawer should hold before it is counted.
inline constexpr Access overseers = managers | inspectors;
inline constexpr Access maintainers{Role::owner, Role::support};

}  // namespace baize::gateway
