#pragma once

// What generated sources use to fill in a Type.

#include <cstddef>

#include "events/type.h"

namespace baize {

template <class Item>
inline constexpr Box vector_box{
    .stride = sizeof(Item),
    .size = [](const void* box) { return static_cast<const std::vector<Item>*>(box)->size(); },
    .data = [](const void* box) -> const void* {
      return static_cast<const std::vector<Item>*>(box)->data();
    },
    .resize = [](void* box, std::size_t size) -> void* {
      auto& items = *static_cast<std::vector<Item>*>(box);
      items.resize(size);
      return items.data();
    },
};

template <class Item>
inline constexpr Box optional_box{
    .stride = sizeof(Item),
    .size = [](const void* box) -> std::size_t {
      return static_cast<const std::optional<Item>*>(box)->has_value() ? 1 : 0;
    },
    .data = [](const void* box) -> const void* {
      const auto& item = *static_cast<const std::optional<Item>*>(box);
      return item ? &*item : nullptr;
    },
    .resize = [](void* box, std::size_t size) -> void* {
      auto& item = *static_cast<std::optional<Item>*>(box);
      if (size > 0) return item ? &*item : &item.emplace();
      item.reset();
      return nullptr;
    },
};

template <class Struct>
inline constexpr Life life_of{
    .create = []() -> void* { return new Struct(); },
    .clone = [](const void* object) -> void* {
      return new Struct(*static_cast<const Struct*>(object));
    },
    .destroy = [](void* object) { delete static_cast<Struct*>(object); },
    .equal =
        [](const void* left, const void* right) {
          return *static_cast<const Struct*>(left) == *static_cast<const Struct*>(right);
        },
};

}  // namespace baize
