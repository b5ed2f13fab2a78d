#pragma once

#include <rostrum/tilemap/Properties.h>

#include "files/tiled/Sources.h"

namespace rostrum::tiled {

/// The custom properties of `owner`, over those of the template that it is made from, if any.
[[nodiscard]] Properties ReadProperties(const Element& owner, const Sources& sources, const Element& base = {});

/// About how much memory a copy takes.
[[nodiscard]] std::size_t MeasureProperties(const Properties& properties);

/// Tiled 1.9 calls it "class", and on objects and tiles all other versions call it "type".
[[nodiscard]] std::string ReadClass(const Element& owner);

}  // namespace rostrum::tiled
